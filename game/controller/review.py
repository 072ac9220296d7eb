"""Stepping through finished rounds, and trying a moment again."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from game import ai
from game.coach.review import Analysis, KeyMove, analyse
from game.coach.verdict import Verdict, judge
from game.controller.jobs import Job
from game.controller.movers import bots_of
from game.controller.sitting import Sitting
from game.engine.actions import Action, Kind
from game.engine.board import Board
from game.engine.events import TrickWon
from game.engine.history import History
from game.engine.order import Trick
from game.engine.state import State


@dataclass(frozen=True)
class Stop:
    """One picture of the review: the exchange, the trump, the discard or a trick."""

    kind: Kind | None  # None for a deal in which nothing was done
    indices: range  # of its actions in the history
    state: State  # the cards as they are shown
    outcome: Board  # the trump and the counts as they are shown
    after: State  # when its actions are done
    trick: Trick | None = None  # if it was finished

    @property
    def trick_number(self) -> int:
        return sum(self.state.board.taken) + 1


def open_rounds(history: History) -> range:
    """A round that is still being played keeps its secrets."""
    board = history.state.board
    return range(1, (board.round if history.is_over else len(board.results)) + 1)


def stops_of(history: History, round_number: int) -> list[Stop]:
    def chapter(index: int) -> tuple[Kind, int]:
        return history.actions[index].kind, len(history.states[index].board.tricks)

    indices = [index for index in range(len(history.actions)) if history.states[index].board.round == round_number]
    stops = []
    for (kind, _), group in groupby(indices, chapter):
        span = list(group)
        before, steps = history.states[span[0]], history.states[span[-1]].apply(history.actions[span[-1]])
        won = next((step for step in steps if isinstance(step.events[-1], TrickWon)), None)
        shown = {Kind.PLAY: steps[0], Kind.DISCARD: steps[-1]}.get(kind, before)
        trick = won.board.tricks[-1] if won else None
        stops.append(Stop(kind, range(span[0], span[-1] + 1), shown, (won or steps[0]).board, steps[-1], trick))
    last = history.state
    return stops or [Stop(None, range(0), last, last.board, last)]


class Review:
    def __init__(self, history: History, seat: int, round_number: int | None = None) -> None:
        self.history = history
        self.seat = seat
        self.rounds = open_rounds(history)
        self._analyses: dict[int, tuple[Analysis, Job[None]]] = {}
        self.open(round_number or 1)

    def open(self, round_number: int) -> None:
        self.round = min(max(round_number, 1), self.rounds[-1])
        self.stops = stops_of(self.history, self.round)
        self.place = 0
        if self.round not in self._analyses:
            analysis = Analysis()
            self._analyses[self.round] = (analysis, Job(analyse(self.history, self.seat, self.round, analysis)))

    def go(self, place: int) -> None:
        self.place = min(max(place, 0), len(self.stops) - 1)

    def work(self) -> bool:
        return self._analyses[self.round][1].run()

    @property
    def stop(self) -> Stop:
        return self.stops[self.place]

    @property
    def analysis(self) -> Analysis:
        return self._analyses[self.round][0]

    @property
    def key_move(self) -> KeyMove | None:
        return next((key_move for key_move in self.analysis.key_moves if key_move.index in self.stop.indices), None)

    def place_of(self, index: int) -> int:
        return next(place for place, stop in enumerate(self.stops) if index in stop.indices)

    @property
    def chances(self) -> dict[int, float]:
        """By place, as far as they are worked out."""
        return {self.place_of(index): chance for index, chance in self.analysis.chances.items()}


class Retry(Sitting):
    """A moment played again. Nothing is saved. The others wait until the new decision is judged and read."""

    def __init__(self, history: History, seat: int, key_move: KeyMove, default_level: str) -> None:
        self.key_move = key_move
        self.first_time = next(
            iter(history.state.board.results[history.states[key_move.index].board.round - 1 :]), None
        )
        self.tried: tuple[Action, ...] = ()
        self.plays_on = False
        self._judging: Job[Verdict] | None = None
        bots, stand_in = bots_of(history), ai.new_bot(history.metadata.level or default_level)
        others = {other: bots.get(other, stand_in) for other in range(history.setup.players) if other != seat}
        super().__init__(history.rewound(key_move.index), seat, others)

    @property
    def verdict(self) -> Verdict | None:
        return self._judging.result if self._judging else None

    def act(self, actions: Sequence[Action]) -> None:
        view = self.view
        super().act(actions)
        if not self.tried:
            self.tried = tuple(actions)
            self._judging = Job(judge(view, actions))

    def work(self) -> bool:
        if self._judging and not self._chosen and not self.plays_on:
            return self._judging.run()
        return super().work()
