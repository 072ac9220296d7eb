"""Where cards lie, both in the full state and in one seat's view."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Card, Cards


class Zone(StrEnum):
    PACK = "pack"  # before the deal
    HAND = "hand"
    TALON = "talon"
    DISCARDS = "discards"
    STOCK = "stock"
    TURN_UP = "turn-up"
    GIFTS = "gifts"  # on their way to this seat
    TRICK = "trick"
    WON = "won"


class Place(NamedTuple):
    zone: Zone
    seat: int = -1  # -1 where the place belongs to nobody


PACK, TALON, STOCK, TURN_UP = Place(Zone.PACK), Place(Zone.TALON), Place(Zone.STOCK), Place(Zone.TURN_UP)


def hand_of(seat: int) -> Place:
    return Place(Zone.HAND, seat)


class Move(NamedTuple):
    card: Card | None  # None for a card that is not seen
    source: Place
    target: Place
    face_down: bool = False  # seen on its way, but not where it lands


Pile = tuple[Card | None, ...]


class Piles:
    """An immutable map from places to their cards, in the order in which they arrived."""

    __slots__ = ("_piles",)

    def __init__(self, piles: dict[Place, Pile] | None = None) -> None:
        self._piles = piles or {}

    def __getitem__(self, place: Place) -> Pile:
        return self._piles.get(place, ())

    def __iter__(self) -> Iterator[tuple[Place, Pile]]:
        return iter(sorted(item for item in self._piles.items() if item[1]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piles) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Piles({dict(iter(self))})"

    def cards(self, place: Place) -> Cards:
        """The known cards of a place."""
        return tuple(filter(None, self[place]))

    def after(self, moves: Iterable[Move]) -> "Piles":
        piles = self._piles.copy()
        for card, source, target, face_down in moves:
            if source != PACK:
                pile = piles[source]
                at = pile.index(card if card in pile else None)
                piles[source] = pile[:at] + pile[at + 1 :]
            piles[target] = (*piles.get(target, ()), None if face_down else card)
        return Piles(piles)
