"""Where a profile stands on the journey, and its next step: what the large button does. Nothing is locked."""

from datetime import date

from game.ai.skills import SKILLS
from game.coach.journey import Chapter, GameStop, LessonStop, PracticeStop, PuzzleStop, Stop, chapters, games, stops
from game.coach.puzzles import all_puzzles
from game.engine.history import LEVELS
from game.session import mastery
from game.session.user import User
from game.storage.profiles import Profile
from game.storage.results import Result

UNAIDED_WIN, HELPED_WIN, PLAYED = 3, 2, 1  # a game's stars
PUZZLES_NEEDED = 2  # of a stop's
REFRESHER = "refresher"  # the key of the practice that brings missed skills back; it is not on the map
_MIXED_SKILLS = 3


def stars_of(profile: Profile, stop: Stop) -> int:
    stars = profile.stars.get(stop.key, 0)
    if isinstance(stop, PuzzleStop):
        solved = sorted(profile.stars.get(all_puzzles()[place].key, 0) for place in stop.places)
        return max(stars, solved[-PUZZLES_NEEDED])
    return stars


def with_stars(profile: Profile, stop: Stop, stars: int) -> Profile:
    """Keeps the best result."""
    return profile.with_stars(stop.key, max(stars, stars_of(profile, stop)))


def is_last(stop: Stop) -> bool:
    return stop.key == chapters()[-1].stops[-1].key


def is_optional(stop: Stop) -> bool:
    return isinstance(stop, LessonStop) and stop.is_optional


def is_done(profile: Profile, stop: Stop) -> bool:
    """The last game is done only by a win without help."""
    return stars_of(profile, stop) >= (UNAIDED_WIN if is_last(stop) else 1)


def is_finished(profile: Profile, chapter: Chapter) -> bool:
    """Whether its last stop, which is always a game, is done."""
    return is_done(profile, chapter.stops[-1])


def place(profile: Profile) -> Stop:
    """The first open stop after the start and after the furthest game that was won without help."""
    ordered = list(stops().values())
    shown = [ordered.index(stop) + 1 for stop in games() if stars_of(profile, stop) == UNAIDED_WIN]
    start = next((index for index, stop in enumerate(ordered) if stop.key == profile.progress.start), 0)
    ahead = (stop for stop in ordered[max([start, *shown]) :] if not is_optional(stop))
    return next((stop for stop in ahead if not is_done(profile, stop)), ordered[-1])


def next_step(profile: Profile, today: date) -> Stop:
    here, progress = place(profile), profile.progress
    if progress.extra in stops():
        return stops()[progress.extra]
    if progress.refreshed != today and set(mastery.due_skills(profile, today)) & SKILLS.keys():
        return PracticeStop(REFRESHER, here.chapter)
    return here


def skills_to_mix(profile: Profile, stop: PracticeStop, today: date) -> tuple[str, ...]:
    """Those that are due, then those furthest from mastery. Before any was practised, the most valuable."""
    due = [key for key in mastery.due_skills(profile, today) if key in SKILLS]
    met = [key for key in SKILLS if mastery.record_of(profile, key).practice] or list(SKILLS)
    weakest = sorted(met, key=lambda key: mastery.score(mastery.record_of(profile, key).practice))
    return tuple(dict.fromkeys(due if due and stop.key == REFRESHER else due + weakest))[:_MIXED_SKILLS]


def begin(user: User) -> None:
    """Sets where the journey starts, the first time that it is opened. Earlier matches and lessons move that on."""
    profile = user.profile
    if not profile.progress.start:
        start = _fitting_stop(profile, user.store.matches.recent_results())
        user.store.update(profile.with_progress(start=start.key))


def _fitting_stop(profile: Profile, results: list[Result]) -> Stop:
    """The stop after the furthest game that the profile has outgrown, in either full game."""

    def has_won(stop: GameStop) -> bool:
        level = LEVELS.index(stop.opponents[0].level)
        wins = (each for each in results if each.is_win and not each.aids and each.level in LEVELS)
        return any(each.title == stop.setup(0).rules.title and LEVELS.index(each.level) >= level for each in wins)

    ordered = list(stops().values())
    first_full = next(stop for stop in games() if not stop.setup(0).rules.variant)
    # The lesson on the talon was the last one before a first match of the full game.
    knows_the_rules = "lesson:talon" in profile.stars or any(each.title == "3-5-8" for each in results)
    reached = [ordered.index(stop) + 1 for stop in games() if has_won(stop) and (knows_the_rules or stop.game == "358")]
    if knows_the_rules:
        reached.append(next(index for index, stop in enumerate(ordered) if stop.chapter == first_full.chapter))
    return ordered[min(max(reached, default=0), len(ordered) - 1)]
