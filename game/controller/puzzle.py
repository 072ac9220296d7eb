"""A puzzle being played: the defence, the hint, the outcome and the stars."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.coach.hints import Advice
from game.coach.puzzles import Puzzle, all_puzzles
from game.coach.puzzles.book import SEAT, missing
from game.coach.puzzles.defence import defend
from game.coach.puzzles.prover import Prover
from game.coach.reasons import Reason, Why
from game.controller.jobs import Job
from game.controller.sitting import Sitting
from game.engine.actions import Action, Play
from game.engine.cards import Card
from game.engine.history import History
from game.engine.order import Played, Trick
from game.engine.view import View
from game.storage.profiles import Profile
from game.thinking import Thinking

MOST_STARS = 3


class Slip(NamedTuple):
    """The card after which the goal could no longer be forced."""

    actions_before: int
    card: Card


@dataclass
class Effort:
    """What the player needed, over all tries at one puzzle."""

    slipped: bool = False
    hinted: bool = False

    @property
    def stars(self) -> int:
        return 1 if self.hinted else 2 if self.slipped else MOST_STARS


class PuzzleSitting(Sitting):
    """It moves for the other seats itself, as it may have to lay their hidden cards anew."""

    def __init__(self, puzzle: Puzzle, effort: Effort) -> None:
        self.puzzle = puzzle
        self.effort = effort
        self.slip: Slip | None = None
        self.slipped_trick: Trick | None = None  # once the table has gone back to the slip
        self.has_given_up = False
        self._prover = Prover(puzzle.start.state, puzzle.is_open)
        self._check: Job[None] | None = None
        others = {seat: self for seat in range(puzzle.board.players) if seat != SEAT}
        super().__init__(puzzle.start, SEAT, others, adviser=self._advise)

    @property
    def is_solved(self) -> bool:
        """As far as the table has shown."""
        return missing(self.view.board) <= 0

    @property
    def is_failed(self) -> bool:
        view, board = self.view, self.view.board
        if self.has_given_up or self.is_solved or board.trick:
            return self.has_given_up
        if board.targets or not view.hand:
            return missing(board) > len(view.hand)
        gone = sum(trick.points for trick in board.tricks)
        return missing(board) > sum(map(board.rules.worth, board.pack)) - gone

    def go_back_to_slip(self) -> None:
        """Ends a failed try with the cards lying as they did before the wrong one."""
        assert self.slip is not None
        played = Played(SEAT, self.slip.card)
        self.slipped_trick = next(trick for trick in self.history.state.board.tricks if played in trick.plays)
        super().jump(self.history.rewound(self.slip.actions_before))
        self.has_given_up = True

    def think(self, view: View) -> Thinking[Action]:
        self.history, action = yield from defend(self._prover, self.history)
        return action

    def act(self, actions: Sequence[Action]) -> None:
        before = self.history
        super().act(actions)
        (action,) = actions
        assert isinstance(action, Play)
        if self.slip is None:
            self._check = Job(self._examine(before, action.card))

    def work(self) -> bool:
        return bool(self._check and self._check.run()) or super().work()

    def jump(self, history: History) -> None:
        super().jump(history)
        self.slip, self.has_given_up = None, False
        self._check = Job(self._examine_all(history))

    def _examine_all(self, history: History) -> Thinking[None]:
        for index, action in enumerate(history.actions):
            if self.slip is None and history.seat_of(index) == SEAT and isinstance(action, Play):
                yield from self._examine(history.rewound(index), action.card)

    def _examine(self, before: History, card: Card) -> Thinking[None]:
        if card not in (yield from self._prover.winning_cards(self._prover.node(before.state))):
            self.slip = Slip(len(before.actions), card)
            self.effort.slipped = True

    def _advise(self, view: View) -> Thinking[Advice]:
        self.effort.hinted = True
        cards = yield from self._prover.winning_cards(self._prover.node(self.history.state))
        if not cards:
            self.has_given_up = True
            return Advice(view.legal[:1])
        return Advice((Play(cards[-1]),), Reason(Why.PROVED))


def stars_of(profile: Profile, puzzle: Puzzle) -> int:
    return profile.stars.get(puzzle.key, 0)


def rewarded(profile: Profile, puzzle: Puzzle, stars: int) -> Profile:
    """The best result stands."""
    return replace(profile, stars={**profile.stars, puzzle.key: max(stars, stars_of(profile, puzzle))})


def next_unsolved(profile: Profile, after: int = -1) -> int | None:
    """A place in `all_puzzles`, looking on from `after` and then from the start."""
    puzzles = all_puzzles()
    places = [*range(after + 1, len(puzzles)), *range(after)]
    return next((place for place in places if not stars_of(profile, puzzles[place])), None)
