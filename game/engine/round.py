"""The full state of the current round, as the rules read it."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct

from game.engine.board import Board
from game.engine.cards import Cards
from game.engine.events import Event
from game.engine.piles import Piles, hand_of

E = TypeVar("E", bound=Event)


class Round(Struct, frozen=True):
    board: Board
    piles: Piles
    events: tuple[Event, ...]  # the last one led here

    def hand(self, seat: int) -> Cards:
        return self.piles.cards(hand_of(seat))

    def happened(self, kind: type[E]) -> Iterator[E]:
        """This round's events of that kind, in order."""
        return (event for event in self.events if isinstance(event, kind))
