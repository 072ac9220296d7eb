"""The player's side of a sitting: each turn, and what may come between a choice and its being made."""

from collections import deque

from game.coach.claim import rest_are_mine
from game.coach.warnings import costly
from game.controller.jobs import Job
from game.controller.sitting import Sitting
from game.controller.turn import Turn
from game.engine.actions import Action, Kind, Play
from game.engine.history import Aid
from game.storage.settings import Settings


class Player:
    """Lasts until the sitting jumps. Claims, warnings and lone cards are for a real match only."""

    def __init__(self, sitting: Sitting, is_match: bool, after_undo: bool = False) -> None:
        self._sitting = sitting
        self._is_match = is_match
        self._after_undo = after_undo  # a lone card then waits, or it would be played again at once
        self._claimed: deque[Play] = deque()
        self.turn: Turn | None = None
        self.wants_hint = False

    @property
    def is_claiming(self) -> bool:
        return bool(self._claimed)

    def open_turn(self, now: float) -> None:
        """For whenever the table is at rest."""
        if self.turn is None and (decision := self._sitting.decision):
            may_claim = self._is_match and decision.kind == Kind.PLAY
            self.turn = Turn(decision, now, rest_are_mine(self._sitting.view) if may_claim else None)

    def ask_hint(self) -> None:
        self.wants_hint = not self._sitting.is_watching

    def submit(self, actions: tuple[Action, ...], settings: Settings) -> None:
        """The whole decision. One that the player has been warned of, or was advised to make, is not questioned."""
        turn, view = self.turn, self._sitting.view
        if turn is None or turn.checking:
            return
        warned = turn.warning and turn.warning[0] == actions
        careful = settings.warn_costly and self._is_match and len(view.legal) > 1
        if careful and not warned and not turn.is_advised(actions):
            turn.checking = (actions, Job(costly(view, actions)))
        else:
            self._act(*actions)

    def claim(self) -> None:
        if self.turn and self.turn.claim:
            self._claimed = deque(self.turn.claim)

    def work(self) -> bool:
        """One slice of the coach's thinking or the sitting's, and whether there was any."""
        return bool(self.turn and self.turn.checking and self.turn.checking[1].run()) or self._sitting.work()

    def attend(self, settings: Settings) -> bool:
        """Moves the turn on where it needs no input. Says whether a hint or a warning has just arrived."""
        turn, sitting = self.turn, self._sitting
        if turn is None:
            return False
        if self._claimed:
            self._act(self._claimed.popleft())
        elif turn.checking and turn.checking[1].done:
            (actions, job), turn.checking = turn.checking, None
            if job.result:
                turn.warning, turn.refused = (actions, job.result), None
                sitting.note(Aid.HINT)  # the warning names a better move
                return True
            self._act(*actions)
        elif self.wants_hint:
            sitting.ask_advice()
            if sitting.advice:
                turn.take_advice(sitting.advice)
                self.wants_hint = False
                return True
        elif settings.play_lone_card and self._has_lone_card(turn):
            self._act(*sitting.view.legal)
        return False

    def _has_lone_card(self, turn: Turn) -> bool:
        is_lone = turn.decision.kind == Kind.PLAY and len(self._sitting.view.legal) == 1
        return is_lone and self._is_match and not self._after_undo

    def _act(self, *actions: Action) -> None:
        self.turn, self.wants_hint, self._after_undo = None, False, False
        self._sitting.act(actions)
