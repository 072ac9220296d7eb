"""Which badges a finished match earns."""

from collections.abc import Iterator

from game.engine.board import RoundResult
from game.engine.cards import Rank
from game.engine.events import RoundScored
from game.engine.history import History
from game.engine.objective import Objective

BADGES = (
    "first-win",
    "on-target",
    "big-declarer",
    "clean-sheet",
    "comeback",
    "twelve-tricks",
    "high-count",
    "four-jacks",
    "full-table",
    "beat-strong",
    "beat-master",
    "hat-trick",  # spans matches, so statistics.py awards it
)
_IN_LITTLE_GAMES = {"first-win", "clean-sheet"}


def badges_in(history: History, seat: int, helped: bool) -> tuple[str, ...]:
    """The badges that the seat earned in this match. Only "first-win" allows help."""
    board = history.state.board
    won = seat in board.winners and not history.closing
    earned = {"first-win"} if won else set()
    if not helped:
        for index, result in enumerate(board.results):
            earned.update(
                _in_round(board.objective, result, seat, (history.setup.first + index) % board.players == seat)
            )
        if _caught_four_jacks(history, seat):
            earned.add("four-jacks")
        met = [board.objective.is_met(result, seat) for result in board.results]
        if board.objective.has_targets and len(met) >= 3 and all(met) and not history.closing:
            earned.add("clean-sheet")
        if won:
            earned.update(_for_winning(history, seat))
    if board.rules.variant:
        earned &= _IN_LITTLE_GAMES
    return tuple(badge for badge in BADGES if badge in earned)


def _in_round(objective: Objective, result: RoundResult, seat: int, declared: bool) -> Iterator[str]:
    if objective.counts_points and result.points[seat] >= 80:
        yield "high-count"
    if objective.has_targets:
        if result.margins[seat] == 0:
            yield "on-target"
        if declared and result.margins[seat] >= 2:
            yield "big-declarer"
        if result.taken[seat] >= 12:
            yield "twelve-tricks"


def _for_winning(history: History, seat: int) -> Iterator[str]:
    board = history.state.board
    # With other people at the table, the bots were not beaten single-handed.
    level = history.metadata.level if len(history.metadata.people) == 1 else ""
    furthest_behind = max(max(state.board.scores) - state.board.scores[seat] for state in history.states)
    if furthest_behind >= (30 if board.objective.counts_points else 2):
        yield "comeback"
    if board.players == 6:
        yield "full-table"
    if level in ("strong", "master"):
        yield "beat-strong"
    if level == "master":
        yield "beat-master"


def _caught_four_jacks(history: History, seat: int) -> bool:
    if not history.state.board.objective.counts_points:
        return False
    # A round's last trick is in no state of the history, because the same action deals the next round.
    boards = [history.state.board]
    for index, action in enumerate(history.actions):
        if history.states[index].board.round != history.states[index + 1].board.round:
            passed = history.states[index].apply(action)
            boards += [state.board for state in passed if isinstance(state.events[-1], RoundScored)]
    return any(
        sum(card.rank == Rank.JACK for trick in board.tricks if trick.winner == seat for _, card in trick.plays) == 4
        for board in boards
    )
