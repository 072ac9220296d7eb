"""Shows a match's events one after another, at the player's pace."""

import math
from collections.abc import Callable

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
from game.session import pace
from game.session.animation import Animation, animation_of, duration_of, sound_of
from game.session.moments import FinishedTrick, Moment, MustReturn, OpenTalon, moment_between, reading_time
from game.session.runner import MatchRunner
from game.session.user import User

_PHASE_OF_EVENT: dict[type[Event], str] = {
    Dealt: "deal",
    **dict.fromkeys((Gave, Received, Returned), "exchange"),
    **dict.fromkeys((TrumpNamed, TalonTaken, Shown, Discarded), "talon"),
    **dict.fromkeys((RoundScored, Closed), "results"),
}
_PHASE_OF_DECISION = {Kind.GIVE: "exchange", Kind.TRUMP: "talon", Kind.DISCARD: "talon", Kind.PLAY: "play"}
_PHASE_OF_MOMENT: dict[type[Moment], str] = {OpenTalon: "talon", MustReturn: "exchange", FinishedTrick: "play"}


class Playback:
    """Each event is animated; then, if a moment follows it, that is given time to be read."""

    moment: Moment | None
    animation: Animation
    is_animating: bool
    _left: float  # seconds of the animation or the moment

    def __init__(self, runner: MatchRunner, user: User, play_sound: Callable[[str], None], animated: bool) -> None:
        self._runner, self._user, self._play_sound = runner, user, play_sound
        self.is_brisk = False  # halves the time between events
        self._is_hurried = False
        self._is_unseen = True
        self._begin(animated)

    @property
    def phase(self) -> str:
        """The name of the scene for what is shown: deal, exchange, talon, play or results."""
        view = self._runner.view
        if self.moment and type(self.moment) in _PHASE_OF_MOMENT:
            return _PHASE_OF_MOMENT[type(self.moment)]
        if view.decision and self.is_settled:
            return _PHASE_OF_DECISION[view.decision.kind]
        return _PHASE_OF_EVENT.get(type(view.events[-1]), "play")

    @property
    def awaits_player(self) -> bool:
        """Whether the moment lasts until `go_on` is called."""
        return self._left == math.inf

    @property
    def is_over(self) -> bool:
        """Whether the last results have been shown for their time."""
        return bool(self._runner.view.board.winners) and self.is_due

    @property
    def is_settled(self) -> bool:
        return not self.is_animating and self.moment is None

    @property
    def is_due(self) -> bool:
        """Whether the event and its moment have had their time."""
        return not self.is_animating and self._left <= 0

    def rest(self, seconds: float) -> None:
        """Shows the table as it stands, and leaves out the moment after an event that has been seen before."""
        self.is_animating, self._left = False, seconds

    def hurry(self) -> None:
        """Skips to the next moment or decision."""
        if self.animation.flight:
            self.animation = Animation()
        self._is_hurried, self._left = True, 0.0

    def go_on(self) -> None:
        """Ends the moment."""
        if self.moment:
            self._left = 0.0

    def update(self, seconds: float, is_held: Callable[[], bool]) -> None:
        """Lets time pass. `is_held` is asked before each further event."""
        runner = self._runner
        self._left -= seconds
        phase, self._is_unseen = "" if self._is_unseen else self.phase, False
        # Every phase and every moment lasts one update at least, however fast the table runs.
        # The results have no animation to wait for, and must take an Enter in their first frame.
        while self._left <= 0 and (self.phase == phase or (self.is_animating and self.phase == "results")):
            if self.is_animating:
                self.is_animating = False
                self.moment = moment_between(runner.view, runner.upcoming)
                if self.moment:
                    time = reading_time(self.moment, self._user.pace, runner.is_watching)
                    self._is_hurried, self._left = False, math.inf if time is None else time
                    return
            elif is_held():
                self._is_hurried = False
                return
            elif runner.upcoming:
                runner.advance()
                self._begin(animated=not self._is_hurried)
            else:
                self._is_hurried &= runner.decision is None
                self.moment = self.moment if runner.view.board.winners else None
                return

    def _begin(self, animated: bool) -> None:
        view, user = self._runner.view, self._user
        self.moment, self.is_animating, self._left = None, True, 0.0
        self.animation = animation_of(view.events[-1], user.motion if animated else 0)
        if animated:
            self._play_sound(sound_of(view))
            snaps_deal = isinstance(view.events[-1], Dealt) and not user.motion
            seconds = pace.FLIGHT if snaps_deal else duration_of(view, self._runner.decision is not None)
            self._left = seconds * user.pace.motion * (0.5 if self.is_brisk else 1)
