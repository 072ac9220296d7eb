"""A game of the journey."""

from game.coach.hints import Advice
from game.coach.journey import GameStop, games
from game.engine.actions import Action
from game.engine.history import History
from game.session import journey
from game.session.intents import Command, Intent
from game.session.journey_result import settle
from game.session.match import MatchSession
from game.session.model import Bubble, Outcome
from game.session.turn import Turn
from game.session.user import User
from game.thinking import Job

_LONG_LITTLE_GAME = "2-3-5"  # has one warning a round; with more, it would last over ten minutes


class JourneyMatchSession(MatchSession):
    """Stores what the match earned as soon as it is over, and leads back to the map."""

    stop: GameStop

    def __init__(self, user: User, history: History, stop: GameStop) -> None:
        self.stop = stop
        self._settling: Job[Outcome] | None = None
        self._is_leaving = False
        self._warned_in = 0  # the round
        super().__init__(user, history)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.history.is_over and not self._settling:
            self._settling = Job(settle(self._user, self.stop, self.history))
            self._settling.run()
        if self._is_leaving and self._settling:
            self.outcome = self._settling.result

    def _handle(self, intent: Intent) -> None:
        if intent == Command.GO_ON and self._runner.view.board.winners:
            self._is_leaving = True
        else:
            super()._handle(intent)

    @property
    def _warns(self) -> bool:
        """The last game has to be won without help, so there the owl does not speak up unasked."""
        board = self._runner.view.board
        has_said_enough = board.rules.variant == _LONG_LITTLE_GAME and self._warned_in == board.round
        return super()._warns and not journey.is_last(self.stop) and not has_said_enough

    def _finish_check(self, turn: Turn, actions: tuple[Action, ...], check: Job[Advice | None]) -> None:
        if check.result:
            self._warned_in = self._runner.view.board.round
        super()._finish_check(turn, actions, check)

    def _bubble(self) -> Bubble | None:
        board = self._runner.view.board
        if self._turn and self.stop == games()[0] and board.round == 1 and not board.tricks:
            text = self._user.words.say("Your turn: press a bright card. If you want my help, press the light bulb.")
            return Bubble(text, "pointing")
        return super()._bubble()

    def _work(self) -> bool:
        return bool(self._settling and self._settling.run()) or super()._work()
