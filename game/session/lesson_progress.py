"""What a profile remembers of the lessons, and where "Teach me" leads."""

from collections.abc import Iterable
from dataclasses import replace

from game.coach.lessons.library import first_steps, lessons
from game.coach.lessons.model import Lesson
from game.engine.history import LEVELS, History
from game.engine.setup import Setup
from game.session.lesson_run import Bookmark, LessonRun
from game.session.seating import fresh_seed, seated
from game.storage.profiles import Profile

_LESSON = "lesson:"
# A bookmark holds whole numbers, so a round's moves are the digits of one, behind a leading 1.
_BASE = 100
_MOST_MOVES = 100


def _key(lesson: Lesson) -> str:
    return _LESSON + lesson.key


def stars_of(profile: Profile, lesson: Lesson) -> int:
    return profile.stars.get(_key(lesson), 0)


def has_begun(profile: Profile) -> bool:
    return any(name.startswith(_LESSON) for name in (*profile.stars, *profile.bookmarks))


def bookmark_of(profile: Profile, lesson: Lesson) -> Bookmark | None:
    key = _key(lesson)
    if key not in profile.bookmarks:
        return None
    number, moves = profile.bookmarks.get(f"{key}:moves", 1), list[int]()
    while number >= _BASE and len(moves) < _MOST_MOVES:
        number, move = divmod(number, _BASE)
        moves.insert(0, move)
    return Bookmark(profile.bookmarks[key], profile.bookmarks.get(f"{key}:slips", 0), tuple(moves))


def with_run(profile: Profile, run: LessonRun) -> Profile:
    """Keeps the best stars of a finished lesson, or the place in an unfinished one."""
    key = _key(run.lesson)
    bookmarks = {name: value for name, value in profile.bookmarks.items() if not f"{name}:".startswith(f"{key}:")}
    if run.is_over:
        stars = {**profile.stars, key: max(run.stars, stars_of(profile, run.lesson))}
        return replace(profile, stars=stars, bookmarks=bookmarks)
    exercise, slips, moves = run.bookmark
    if exercise or moves:
        number = 1
        for move in moves:
            number = number * _BASE + move
        bookmarks |= {key: exercise, f"{key}:slips": slips, f"{key}:moves": number}
    return replace(profile, bookmarks=bookmarks)


def first_open(profile: Profile, among: Iterable[Lesson]) -> Lesson | None:
    return next((lesson for lesson in among if not stars_of(profile, lesson)), None)


def lesson_after(lesson: Lesson) -> Lesson | None:
    path = lessons()
    return next(iter(path[path.index(lesson) + 1 :]), None)


def as_learner(profile: Profile) -> Profile:
    """With the aids that "Teach me" switches on, and the menu set to the match that it leads to."""
    settings, game = profile.settings, first_steps()[-1].exercises[0].setup.rules.key
    presets = {**settings.presets, game: "quick"}
    aided = replace(settings, read_aloud=True, warn_costly=True, game=game, level=LEVELS[0], presets=presets)
    return replace(profile, settings=aided)


def first_match(profile: Profile) -> History:
    """A real Quick match against Beginners, in the game of the first steps."""
    rules = first_steps()[-1].exercises[0].setup.rules
    players = rules.default_players
    return seated(Setup.by_lot(rules, rules.presets(players)["quick"], players, fresh_seed()), LEVELS[0], profile.name)
