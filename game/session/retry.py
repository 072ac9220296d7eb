"""A key move of the review, tried again at the table. Nothing is saved."""

from dataclasses import replace

from game import ai
from game.coach.review import KeyMove
from game.coach.verdict import Verdict, judge
from game.engine.actions import Action
from game.engine.events import CardPlayed, Discarded, Gave, RoundScored, TrumpNamed
from game.engine.history import History
from game.session.agents import bots_of
from game.session.intents import Command, Intent
from game.session.model import Bubble, Focus, Offer, TableModel
from game.session.runner import MatchRunner
from game.session.table import TableSession
from game.session.user import User
from game.text import review as wording
from game.thinking import Job


class RetrySession(TableSession):
    """The others wait until the new decision has been judged and the player asks to play on."""

    def __init__(self, user: User, history: History, seat: int, key_move: KeyMove) -> None:
        super().__init__(user)
        self._match, self._seat, self._key_move = history, seat, key_move
        self._try()

    def _try(self) -> None:
        self._verdict: Job[Verdict] | None = None
        self._plays_on = False
        match = self._match
        bots, stand_in = bots_of(match), ai.new_bot(match.metadata.level or self._user.settings.level)
        others = {seat: bots.get(seat, stand_in) for seat in range(match.setup.players) if seat != self._seat}
        self._start(MatchRunner(match.rewound(self._key_move.index), self._seat, others))

    def _handle(self, intent: Intent) -> None:
        if intent == Command.AGAIN:
            self._try()
        elif intent == Command.PLAY_ON and self._verdict:
            self._plays_on = True
            self._effects.append(Focus())
        else:
            super()._handle(intent)

    def _submit(self, actions: tuple[Action, ...]) -> None:
        self._verdict = self._verdict or Job(judge(self._runner.view, actions))
        super()._submit(actions)
        self._effects.append(Focus())

    def _work(self) -> bool:
        return self._verdict.run() if self._verdict and not self._plays_on else super()._work()

    @property
    def _is_held(self) -> bool:
        upcoming = self._runner.upcoming
        if self._plays_on:
            return isinstance(upcoming, RoundScored)
        # While the others wait, every such event is a part of the player's own decision.
        return bool(self._verdict) and not isinstance(upcoming, CardPlayed | Discarded | Gave | TrumpNamed)

    def _bubble(self) -> Bubble | None:
        words, board = self._user.words, self._runner.view.board
        back, again = Offer(Command.LEAVE, words.say("Review")), Offer(Command.AGAIN, words.say("Try again"))
        if not self._verdict:
            return Bubble(wording.invitation(self._key_move, words)) if self._turn else None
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
        return Bubble(text, "winning", offers=(Offer(Command.PLAY_ON, words.say("Play on")), back))

    def _describe(self) -> TableModel:
        return replace(super()._describe(), title=self._user.words.say("Second try"))
