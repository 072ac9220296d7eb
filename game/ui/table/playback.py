"""Shows a sitting's steps one after another, at the player's pace."""

import math
from collections.abc import Callable

from game.controller.sitting import Sitting
from game.engine.actions import Kind
from game.engine.events import (
    Closed,
    Dealt,
    Discarded,
    Event,
    Gave,
    Received,
    Returned,
    RoundScored,
    Shown,
    TalonTaken,
    TrumpNamed,
)
from game.ui import theme
from game.ui.table.moments import FinishedTrick, Moment, MustReturn, OpenTalon, moment_between, reading_time

_PHASE_OF_EVENT: dict[type[Event], str] = {
    Dealt: "deal",
    **dict.fromkeys((Gave, Received, Returned), "exchange"),
    **dict.fromkeys((TrumpNamed, TalonTaken, Shown, Discarded), "talon"),
    **dict.fromkeys((RoundScored, Closed), "results"),
}
_PHASE_OF_DECISION = {Kind.GIVE: "exchange", Kind.TRUMP: "talon", Kind.DISCARD: "talon", Kind.PLAY: "play"}
_PHASE_OF_MOMENT: dict[type[Moment], str] = {OpenTalon: "talon", MustReturn: "exchange", FinishedTrick: "play"}


class Playback:
    """Each step is animated, then read if it holds a moment, and then done."""

    def __init__(self, sitting: Sitting, animate: Callable[[bool], float]) -> None:
        """`animate(hurried)` sets the current step in motion and returns how long it takes."""
        self.sitting = sitting
        self._animate = animate
        self.moment: Moment | None = None
        self.is_animating = False
        self.hurried = False
        self._left = 0.0
        self._is_unseen = True

    @property
    def phase(self) -> str:
        """The name of the scene for what the table shows."""
        step = self.sitting.step
        if self.moment and type(self.moment) in _PHASE_OF_MOMENT:
            return _PHASE_OF_MOMENT[type(self.moment)]
        if step.view.decision and not self.is_animating and not self.moment:
            return _PHASE_OF_DECISION[step.view.decision.kind]
        return _PHASE_OF_EVENT.get(type(step.event), "play")

    @property
    def awaits_player(self) -> bool:
        """A moment lasts until the player goes on."""
        return self._left == math.inf

    @property
    def is_over(self) -> bool:
        """The last results have had their time."""
        return bool(self.sitting.view.board.winners) and not self.is_animating and self._left <= 0

    @property
    def is_settled(self) -> bool:
        return not self.is_animating and self.moment is None

    def begin(self, animated: bool) -> None:
        """Starts on the sitting's current step."""
        self.moment, self.is_animating = None, True
        self._left = self._animate(self.hurried or not animated)

    def hurry(self) -> None:
        """On to the next thing that must be read."""
        if not self.awaits_player:
            self.hurried, self._left = True, 0.0

    def go_on(self) -> None:
        if self.moment:
            self._left = 0.0

    def update(self, seconds: float, pace: theme.Pace, held: Callable[[], bool]) -> None:
        self._left -= seconds
        # The very first step has not been drawn yet either.
        phase, self._is_unseen = "" if self._is_unseen else self.phase, False
        # Every scene and every moment is drawn at least once, however fast the table runs.
        # The results have no animation to wait for, and must take an Enter in their first frame.
        while self._left <= 0 and (self.phase == phase or (self.is_animating and self.phase == "results")):
            if self.is_animating:
                self.is_animating = False
                self.moment = moment_between(self.sitting.step, self.sitting.upcoming)
                if self.moment:
                    time = reading_time(self.moment, pace, self.sitting.is_watching)
                    self.hurried, self._left = False, math.inf if time is None else time
                    return
            elif held():
                self.hurried = False
                return
            elif self.sitting.upcoming:
                self.sitting.advance()
                self.begin(animated=True)
            else:
                self.hurried &= self.sitting.decision is None
                self.moment = self.moment if self.sitting.view.board.winners else None
                return
