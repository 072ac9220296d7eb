"""A puzzle at the table: the defence, the hint, the outcome and the stars."""

from dataclasses import replace
from typing import NamedTuple

from game.coach.hints import PROVED, Advice
from game.coach.journey import Stop
from game.coach.puzzles import all_puzzles
from game.coach.puzzles.book import SEAT, missing
from game.coach.puzzles.defence import defend
from game.coach.puzzles.prover import Prover
from game.coach.tracker import cards_out
from game.engine.actions import Action, Play
from game.engine.cards import Card
from game.engine.history import History
from game.engine.order import Played, Trick
from game.engine.view import View
from game.session import journey
from game.session.intents import Command, Intent
from game.session.model import Bubble, CardsOut, Celebrate, Focus, Offer, Outcome, Solved, TableModel
from game.session.puzzle_progress import MOST_STARS, next_unsolved
from game.session.runner import MatchRunner
from game.session.table import TableSession
from game.session.user import User
from game.text import puzzles as wording
from game.thinking import Job, Thinking

_TRIES = 3  # after so many failures, the journey offers to go on


class Slip(NamedTuple):
    """The card after which the goal could no longer be forced."""

    actions_before: int
    card: Card


class PuzzleSession(TableSession):
    """Also the agent of the other seats, as the best defence may lay their hidden cards anew."""

    def __init__(self, user: User, place: int) -> None:
        """`place` is an index into `all_puzzles`."""
        super().__init__(user)
        self._failures = 0
        self._open(place)

    def think(self, view: View) -> Thinking[Action]:
        self._runner.history, action = yield from defend(self._prover, self.history)
        return action

    def _open(self, place: int, worth: int = MOST_STARS) -> None:
        self._place, self.puzzle = place, all_puzzles()[place]
        self._worth = worth  # in stars, after the slips and hints of all tries
        self._stars = 0  # once solved
        self._lost_trick: Trick | None = None  # once failed: the one with the slip in it
        self._prover = Prover(self.puzzle.start.state, self.puzzle.is_open)
        self.can_undo = True
        self.hidden = frozenset({"roles"} if self.puzzle.board.objective.counts_points else {"roles", "score"})
        others = {seat: self for seat in range(self.puzzle.board.players) if seat != SEAT}
        self._start(MatchRunner(self.puzzle.start, SEAT, others), self.puzzle.is_open)

    def _reset(self, animated: bool = False) -> None:
        super()._reset(animated)
        self._slip: Slip | None = None
        self._is_hopeless = False  # a hint has found no way to the goal
        self._check = Job(self._find_slip(self.history))

    def _handle(self, intent: Intent) -> None:
        if intent == Command.AGAIN:
            self._open(self._place, self._worth)
        elif intent == Command.NEXT and self.stop:
            self._leave_for_the_map(self.stop)
        elif intent == Command.NEXT and (following := self._following) is not None:
            self._open(following)
        else:
            super()._handle(intent)

    def _leave_for_the_map(self, stop: Stop) -> None:
        words = self._user.words
        if self._stars:
            self.outcome = Outcome(self.model.title, self._stars, wording.success(self._stars, words))
        elif self._failures >= _TRIES:
            self._user.store.update(journey.with_stars(self._user.profile, stop, 1))
            self.outcome = Outcome(self.model.title, 0, words.say("That was a hard one! It will wait for you."))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._stars or self._lost_trick or self._playback.is_animating:
            return
        if self._is_solved:
            self._stars, self.can_undo = self._worth, False
            self._user.store.update(self._user.profile.with_stars(self.puzzle.key, self._stars))
            self._effects += [Focus(), Celebrate()]
            self._play_sound("win")
        elif self._is_failed and (slip := self._slip):
            played = Played(SEAT, slip.card)
            self._lost_trick = next(trick for trick in self.history.state.board.tricks if played in trick.plays)
            self._runner.jump(self.history.rewound(slip.actions_before))
            self._reset()
            self._slip, self._is_hopeless, self.can_undo = slip, True, False
            self._failures += 1
            self._play_sound("loss")

    @property
    def _following(self) -> int | None:
        return next_unsolved(self._user.profile, self._place)

    @property
    def _is_solved(self) -> bool:
        return missing(self._runner.view.board) <= 0

    @property
    def _is_failed(self) -> bool:
        view, board = self._runner.view, self._runner.view.board
        left = len(view.hand)
        if board.objective.counts_points and left:
            left = sum(map(board.rules.worth, board.pack)) - sum(trick.points for trick in board.tricks)
        return self._is_hopeless or (not board.trick and missing(board) > left)

    @property
    def _is_held(self) -> bool:
        return self._is_solved or self._is_failed

    def _submit(self, actions: tuple[Action, ...]) -> None:
        self._check = Job(self._find_slip(self.history.after(actions[0]), len(self.history.actions)))
        super()._submit(actions)

    def _work(self) -> bool:
        return self._check.run() or super()._work()

    def _find_slip(self, history: History, start: int = 0) -> Thinking[None]:
        for index, action in enumerate(history.actions[start:], start):
            if self._slip is None and history.seat_of(index) == SEAT and isinstance(action, Play):
                right = yield from self._prover.winning_cards(self._prover.node(history.states[index]))
                if action.card not in right:
                    self._slip, self._worth = Slip(index, action.card), min(self._worth, 2)

    def _advise(self, view: View) -> Thinking[Advice]:
        self._worth = 1
        cards = yield from self._prover.winning_cards(self._prover.node(self.history.state))
        self._is_hopeless = not cards
        return Advice((Play(cards[-1]),), PROVED) if cards else Advice(view.legal[:1])

    def _bubble(self) -> Bubble | None:
        words, board = self._user.words, self._runner.view.board
        leave = Offer(Command.LEAVE, *((words.say("Map"), "map") if self.stop else (words.say("Puzzles"), "puzzle")))
        if self._stars:
            if self.stop:
                offer = Offer(Command.NEXT, words.say("Go on"), "next")
                return Bubble(wording.success(self._stars, words), "winning", offers=(offer,))
            onward = [] if self._following is None else [Offer(Command.NEXT, words.say("Next"), "next")]
            return Bubble(wording.success(self._stars, words), "winning", offers=(leave, *onward))
        if self._slip and self._lost_trick:
            text, again = wording.failure(self._slip.card, self._lost_trick, words), words.say("Try again")
            offers = (leave, Offer(Command.AGAIN, again, "repeat"))
            if self.stop and self._failures >= _TRIES:
                offers = (offers[1], Offer(Command.NEXT, words.say("Go on"), "next"))
            return Bubble(text, "thinking", (self._slip.card,), offers=offers)
        if not board.tricks:
            return Bubble(wording.task(self.puzzle, words), "pointing")
        return Bubble(wording.progress(board, words)) if self._turn else None

    def _describe(self) -> TableModel:
        model = super()._describe()
        out = () if self.puzzle.is_open else cards_out(model.view)
        panel = Solved(self._stars) if self._stars else CardsOut(out) if out else None
        return replace(model, title=self._user.words.say("Puzzle {number}", number=self._place + 1), panel=panel)
