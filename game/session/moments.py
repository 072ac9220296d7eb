"""Moments: the pauses between two events in which the player has something to read or to hand over."""

from msgspec import Struct

from game.engine.events import Closed, Event, Returned, RoundScored, Shown, TalonTaken, TrickWon
from game.engine.order import Trick
from game.engine.piles import Pile
from game.engine.view import View
from game.session.pace import READ_EXCHANGE, READ_RESULTS, READ_TALON, READ_TRICK, Pace


class FinishedTrick(Struct, frozen=True):
    trick: Trick


class OpenTalon(Struct, frozen=True):
    cards: Pile


class MustReturn(Struct, frozen=True):
    event: Returned


class GotBack(Struct, frozen=True):
    events: tuple[Returned, ...]


class MustShow(Struct, frozen=True):
    event: Shown


class WasShown(Struct, frozen=True):
    event: Shown


class RoundOver(Struct, frozen=True):
    pass


Moment = FinishedTrick | OpenTalon | MustReturn | GotBack | MustShow | WasShown | RoundOver


def moment_between(view: View, following: Event | None) -> Moment | None:
    """The moment between the view's latest event and the following one, if there is one."""
    seat, event = view.seat, view.events[-1]
    match event:
        case RoundScored() | Closed():
            return RoundOver()
        case Shown() if event.witness == seat:
            return WasShown(event)
        case Returned() if event.giver == seat and not _same_pair(event, following):
            return GotBack(tuple(other for other in view.seen(Returned) if _same_pair(event, other)))
    match following:
        case TrickWon():
            return FinishedTrick(following.trick)
        case TalonTaken() if following.seat == seat:
            return OpenTalon(following.cards)
        case Returned() if following.receiver == seat:
            return MustReturn(following)
        case Shown() if following.seat == seat:
            return MustShow(following)
    return None


def _same_pair(event: Returned, other: Event | None) -> bool:
    return isinstance(other, Returned) and (other.giver, other.receiver) == (event.giver, event.receiver)


def reading_time(moment: Moment, pace: Pace, watching: bool) -> float | None:
    """In seconds, or None if the table waits for the player."""
    factor = pace.motion if watching else pace.reading
    match moment:
        case FinishedTrick():
            return READ_TRICK * factor
        case OpenTalon():
            return READ_TALON * factor
        case RoundOver():
            return READ_RESULTS * factor if watching else None
    return None if pace.waits and not watching else READ_EXCHANGE * factor
