"""The moments at which a lesson can stop the table. Each is known by the player's view and the event to come."""

from collections.abc import Callable

from game.engine.events import (
    Drew,
    Event,
    PlayBegan,
    Received,
    Returned,
    RoundScored,
    Shown,
    TalonTaken,
    TrickWon,
    TrumpNamed,
)
from game.engine.view import View

Trigger = Callable[[View, Event | None], bool]


def _before(kind: type[Event]) -> Trigger:
    return lambda view, coming: isinstance(coming, kind)


def _after(kind: type[Event]) -> Trigger:
    return lambda view, coming: isinstance(view.events[-1], kind)


def _after_the_last(kind: type[Event]) -> Trigger:
    return lambda view, coming: isinstance(view.events[-1], kind) and not isinstance(coming, kind)


TRIGGERS: dict[str, Trigger] = {
    "turn": lambda view, coming: bool(view.legal) and coming is None,
    "received": _after(Received),
    "returned": _after(Returned),
    "exchanged": _after_the_last(Returned),
    "named": _after(TrumpNamed),
    "taken": _after(TalonTaken),
    "shown": _after(Shown),
    "discarded": _before(PlayBegan),
    "trick": _before(TrickWon),  # complete, and still on the table
    "swept": _after(TrickWon),
    "drawn": _after_the_last(Drew),
    "end": _before(RoundScored),
    "scored": _after(RoundScored),
}
