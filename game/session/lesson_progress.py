"""What a profile remembers of the lessons."""

from dataclasses import replace

from game.coach.lessons.model import Lesson
from game.session.lesson_run import Bookmark, LessonRun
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
        return replace(profile.with_stars(key, run.stars), bookmarks=bookmarks)
    exercise, slips, moves = run.bookmark
    if exercise or moves:
        number = 1
        for move in moves:
            number = number * _BASE + move
        bookmarks |= {key: exercise, f"{key}:slips": slips, f"{key}:moves": number}
    return replace(profile, bookmarks=bookmarks)
