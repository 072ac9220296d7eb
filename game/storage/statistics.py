"""Win counts, trends, badges and a suggested level, each computed from results in order of date."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.history import LEVELS
from game.storage.results import Outcome, Result

_TREND_SPAN = 10  # matches
_FEWEST_TO_JUDGE, _MOST_TO_JUDGE = 5, 8


class Tally(NamedTuple):
    played: int = 0
    won: int = 0


def rated(results: Iterable[Result], game: str, level: str | None = None, variant: str = "") -> list[Result]:
    """The results that count, for one game and optionally one level. Each little game counts by itself."""
    return [
        result
        for result in results
        if (result.game, result.variant) == (game, variant)
        and level in (None, result.level)
        and result.outcome != Outcome.UNRATED
    ]


def tally(results: Iterable[Result], *, helped: bool) -> Tally:
    """Matches played and won, either with aids or without."""
    wins = [result.is_win for result in results if bool(result.aids) == helped]
    return Tally(len(wins), sum(wins))


def trend(results: Sequence[Result], most_points: int) -> list[tuple[Result, float]]:
    """The share of wins among the last few matches, after evenly spaced ones. A long list is averaged further."""
    span = max(_TREND_SPAN, len(results) // most_points)
    # One match alone says 0 or 100 per cent, which is worth showing only while there is little else.
    first = span if len(results) >= 2 * span else 1
    points = min(len(results) - first + 1, most_points)
    ends = [first + index * (len(results) - first) // max(1, points - 1) for index in range(points)]
    stretches = (results[max(0, end - span) : end] for end in ends)
    return [(stretch[-1], sum(result.is_win for result in stretch) / len(stretch)) for stretch in stretches]


def earned_badges(results: Iterable[Result]) -> dict[str, Result]:
    """For each badge, the match that earned it first."""
    earned: dict[str, Result] = {}
    streak = 0
    for result in results:
        for badge in result.badges:
            earned.setdefault(badge, result)
        if result.outcome != Outcome.UNRATED or result.is_stopped:
            streak = streak + 1 if "first-win" in result.badges and not result.aids else 0
        if streak == 3:
            earned.setdefault("hat-trick", result)
    return earned


def suggest_level(results: Sequence[Result], game: str, level: str) -> str | None:
    """The level above or below, if the latest unbroken run of matches at this level calls for it."""
    run: list[Result] = []
    for result in reversed([result for result in rated(results, game) if not result.profiles]):
        if result.level != level or len(run) == _MOST_TO_JUDGE:
            break
        run.append(result)
    if len(run) < _FEWEST_TO_JUDGE or level not in LEVELS:
        return None
    place = LEVELS.index(level)
    # Among equals each player wins their share, which at a table of six is rarely.
    fair_wins = sum(1 / len(result.scores) for result in run)
    if tally(run, helped=False).won >= fair_wins + 0.4 * (len(run) - fair_wins):
        return LEVELS[place + 1] if place + 1 < len(LEVELS) else None
    if sum(result.is_win for result in run) <= fair_wins / 4 and fair_wins > 1.3:
        return LEVELS[place - 1] if place else None
    return None
