"""A game of the journey."""

from game.coach.journey import GameStop, games
from game.engine.history import History
from game.session import journey
from game.session.intents import Command, Intent
from game.session.journey_result import settle
from game.session.match import MatchSession
from game.session.model import Bubble, Outcome
from game.session.user import User
from game.thinking import Job


class JourneyMatchSession(MatchSession):
    """Stores what the match earned as soon as it is over, and leads back to the map."""

    stop: GameStop

    def __init__(self, user: User, history: History, stop: GameStop) -> None:
        self.stop = stop
        self._settling: Job[Outcome] | None = None
        self._is_leaving = False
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
        return super()._warns and not journey.is_last(self.stop)

    def _bubble(self) -> Bubble | None:
        board = self._runner.view.board
        if self._turn and self.stop == games()[0] and board.round == 1 and not board.tricks:
            text = self._user.words.say("Your turn: press a bright card. If you want my help, press the light bulb.")
            return Bubble(text, "pointing")
        return super()._bubble()

    def _work(self) -> bool:
        return bool(self._settling and self._settling.run()) or super()._work()
