"""A decision from the review, asked about or tried again at the table. Nothing is saved."""

from dataclasses import replace

from game import ai
from game.coach.verdict import Grade, Verdict, judge
from game.engine.actions import Action
from game.engine.events import CardPlayed, Discarded, Gave, RoundScored, TrumpNamed
from game.engine.history import History
from game.session.agents import bots_of
from game.session.intents import AskAbout, Command, Intent
from game.session.model import Bubble, Focus, Offer, TableModel
from game.session.review import OwnMove
from game.session.runner import MatchRunner
from game.session.table import TableSession
from game.session.turn import Choice, Turn
from game.session.user import User
from game.text import review as wording
from game.thinking import Job


class RetrySession(TableSession):
    """The others wait until the new decision has been judged and the player asks to play on."""

    def __init__(self, user: User, history: History, move: OwnMove, about: Choice | None = None) -> None:
        """With `about`, the table opens with the question about that card or suit."""
        super().__init__(user)
        self._match, self._seat, self._move = history, history.seat_of(move.index), move
        self._about = about
        self._try()

    def _try(self) -> None:
        self._verdict: Job[Verdict] | None = None
        self._plays_on = False
        match = self._match
        bots, stand_in = bots_of(match), ai.new_bot(match.metadata.level or self._user.settings.level)
        others = {seat: bots.get(seat, stand_in) for seat in range(match.setup.players) if seat != self._seat}
        self._start(MatchRunner(match.rewound(self._move.index), self._seat, others))

    def _handle(self, intent: Intent) -> None:
        if intent == Command.AGAIN:
            self._try()
        elif intent == Command.PLAY_ON and self._verdict:
            self._plays_on = True
            self._effects.append(Focus())
        else:
            super()._handle(intent)

    def _continue_turn(self, turn: Turn) -> None:
        if about := self._about:
            self._about = None
            self.handle(AskAbout(about))
            self._effects.append(Focus(Command.LEAVE))
        else:
            super()._continue_turn(turn)

    def _submit(self, actions: tuple[Action, ...]) -> None:
        self._verdict = self._verdict or Job(judge(self._runner.view, actions))
        super()._submit(actions)
        self._effects.append(Focus())

    def _work(self) -> bool:
        return self._verdict.run() if self._verdict and not self._plays_on else super()._work()

    @property
    def _may_ask(self) -> bool:
        return True

    @property
    def _is_held(self) -> bool:
        upcoming = self._runner.upcoming
        if self._plays_on:
            return isinstance(upcoming, RoundScored)
        # While the others wait, every such event is a part of the player's own decision.
        return bool(self._verdict) and not isinstance(upcoming, CardPlayed | Discarded | Gave | TrumpNamed)

    @property
    def _is_asking(self) -> bool:
        return bool(self._about or (self._turn and self._turn.question))

    def _bubble(self) -> Bubble | None:
        words, board = self._user.words, self._runner.view.board
        back, again = (
            Offer(Command.LEAVE, words.say("Review"), "back"),
            Offer(Command.AGAIN, words.say("Try again"), "repeat"),
        )
        if not self._verdict:
            text, offers = wording.invitation(self._move.grade == Grade.BEST, words), (back,) * self._is_asking
            return Bubble(text, offers=offers) if self._turn else None
        if self._plays_on:
            first_time = next(iter(self._match.state.board.results[board.round - 1 :]), None)
            text = wording.comparison(board, self._seat, first_time, words)
            return Bubble(text, offers=(again, back)) if self._is_held else None
        verdict = self._verdict.result
        text = wording.word_verdict(verdict, words)
        if verdict is None:
            return Bubble(text, "thinking")
        if verdict.better:
            return Bubble(text, "pointing", verdict.better.cards, offers=(back, again))
        return Bubble(text, "winning", offers=(Offer(Command.PLAY_ON, words.say("Play on"), "play"), back))

    def _describe(self) -> TableModel:
        words = self._user.words
        return replace(super()._describe(), title=words.say("Review") if self._is_asking else words.say("Second try"))
