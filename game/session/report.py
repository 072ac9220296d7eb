"""What a parent is told about one profile."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.talking_point import TalkingPoint, talking_point
from game.engine.history import History
from game.storage.profiles import Profile
from game.storage.progress import Progress, Week
from game.storage.store import Store
from game.thinking import Thinking

FEWEST_WEEKS, MOST_WEEKS = 8, 26  # in the chart
ENOUGH_CHANCES = 40  # at each end, before the two are compared
_CLEAR_AT = 2.0  # standard errors
_RECENT_MATCHES = 5


class WeekReport(NamedTuple):
    monday: date
    chances: int
    taken: int
    seconds: int


class Trend(NamedTuple):
    """The share of chances taken in the first weeks and in the latest ones."""

    first: float
    latest: float
    is_clear: bool  # whether they differ by more than chance would make them


def weeks_of(profile: Profile, seconds: Mapping[date, int], today: date) -> list[WeekReport]:
    """Every week from the first with any play up to this one, within the chart's limits."""
    this_week = _monday(today)
    mondays = [this_week - timedelta(weeks=back) for back in reversed(range(MOST_WEEKS))]
    weeks = []
    for monday in mondays:
        week = profile.progress.weeks.get(str(monday), Week())
        played = sum(seconds.get(monday + timedelta(day), 0) for day in range(7))
        weeks.append(WeekReport(monday, *_counts(week), played))
    while len(weeks) > FEWEST_WEEKS and not (weeks[0].chances or weeks[0].seconds):
        del weeks[0]
    return weeks


def trend_of(profile: Profile) -> Trend | None:
    """None until the two ends, which share no week, each have enough chances and a quarter of all."""
    weeks = [_counts(week) for _, week in sorted(profile.progress.weeks.items())]
    wanted = max(ENOUGH_CHANCES, sum(chances for chances, _ in weeks) // 4)
    early, early_taken, used = _pooled(weeks, wanted)
    late, late_taken, _ = _pooled(weeks[used:][::-1], wanted)
    if min(early, late) < ENOUGH_CHANCES:
        return None
    first, latest, both = early_taken / early, late_taken / late, (early_taken + late_taken) / (early + late)
    return Trend(first, latest, abs(latest - first) > _CLEAR_AT * math.sqrt(both * (1 - both) * (1 / early + 1 / late)))


def find_talking_point(store: Store, profile: Profile) -> Thinking[TalkingPoint | None]:
    """From the latest finished matches."""
    matches = store.matches_of(profile.id)

    def latest() -> Iterator[tuple[History, int]]:
        for result in matches.recent_results()[::-1][:_RECENT_MATCHES]:
            if history := matches.load(result.id):
                yield history, result.seat

    return talking_point(latest(), [key for key, record in profile.progress.skills.items() if record.practice])


def without_progress(profile: Profile, first_stop: str) -> Profile:
    """The journey begins again at that stop, whatever the matches that stay would suggest."""
    return replace(profile, stars={}, bookmarks={}, progress=Progress(start=first_stop))


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _counts(week: Week) -> tuple[int, int]:
    """The chances and those taken. A file that was edited may hold any numbers."""
    return max(week.chances, 0), max(min(week.taken, week.chances), 0)


def _pooled(weeks: Sequence[tuple[int, int]], wanted: int) -> tuple[int, int, int]:
    """The chances and those taken in as few of the first weeks as have that many, and the number of those weeks."""
    chances = taken = used = 0
    while used < len(weeks) and chances < wanted:
        chances, taken, used = chances + weeks[used][0], taken + weeks[used][1], used + 1
    return chances, taken, used
