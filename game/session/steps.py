"""A finished round cut into the pictures that the review steps through."""

from dataclasses import dataclass
from itertools import groupby

from game.engine.actions import Kind
from game.engine.board import Board
from game.engine.events import TrickWon
from game.engine.history import History
from game.engine.order import Trick
from game.engine.state import State


@dataclass(frozen=True)
class Step:
    """One picture of the review: the deal, the exchange, the trump, the discard or a trick."""

    kind: Kind | None  # None for the deal
    indices: range  # of its actions in the history
    state: State  # the cards as they are shown
    outcome: Board  # the trump and the counts as they are shown
    after: State  # when its actions are done
    trick: Trick | None = None  # if it was finished

    @property
    def trick_number(self) -> int:
        return sum(self.state.board.taken) + 1


def open_rounds(history: History) -> range:
    """The rounds that can be reviewed: all but one that is still being played."""
    board = history.state.board
    return range(1, (board.round if history.is_over else len(board.results)) + 1)


def steps_of(history: History, round_number: int) -> list[Step]:
    def step_key(index: int) -> tuple[Kind, int]:
        return history.actions[index].kind, len(history.states[index].board.tricks)

    indices = [index for index in range(len(history.actions)) if history.states[index].board.round == round_number]
    dealt = history.states[indices[0]] if indices else history.state
    steps = [Step(None, range(0), dealt, dealt.board, dealt)]
    for (kind, _), group in groupby(indices, step_key):
        span = list(group)
        before, states = history.states[span[0]], history.states[span[-1]].apply(history.actions[span[-1]])
        won = next((state for state in states if isinstance(state.events[-1], TrickWon)), None)
        shown = {Kind.PLAY: states[0], Kind.DISCARD: states[-1]}.get(kind, before)
        trick = won.board.tricks[-1] if won else None
        steps.append(Step(kind, range(span[0], span[-1] + 1), shown, (won or states[0]).board, states[-1], trick))
    return steps
