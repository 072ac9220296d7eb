"""Sets of cards as 64-bit masks. Within a suit, a lower bit is a stronger card."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import parse_card
from game.engine.games import GAMES

Array = NDArray[Any]

SUITS = "CSHD"
TRUMPS = 4  # the group after the four suits
GROUPS = 5
HALF = 18  # card points are looked up for the low and the high bits of a mask apart
HALF_MASK = (1 << HALF) - 1

count = np.bitwise_count


class Pack:
    """A game's cards as bits, with their points and the objective that they are played for."""

    def __init__(self, game: str, ranks: str, top_trumps: tuple[str, ...] = ()) -> None:
        rules = GAMES[game]
        # An unused bit after each suit keeps runs of cards from crossing into the next.
        slots: list[str | None] = [*top_trumps, None]
        for suit in SUITS:
            slots += [*(rank + suit for rank in ranks), None]
        self.index = {name: bit for bit, name in enumerate(slots) if name}
        self.names = {bit: name for name, bit in self.index.items()}
        self.cards = self.mask(self.index)
        self.top_trumps = self.mask(top_trumps)
        self.suits = np.array([self.mask(rank + suit for rank in ranks) for suit in SUITS])
        self.suit_of = np.array([SUITS.index(name[1]) if name else 0 for name in slots])
        self.points = np.array([rules.worth(parse_card(name)) if name else 0 for name in slots])
        self._points_by_length = np.array([0, *self.points], np.uint8)
        self.counts_points = rules.objective.counts_points
        self.unit = rules.objective.trick_size  # tricks or card points that the networks count as one

    def mask(self, cards: Iterable[object]) -> int:
        return sum(1 << self.index[str(card)] for card in cards)

    @cached_property
    def _points_by_half(self) -> tuple[Array, Array]:
        def sums(points: Array) -> Array:
            totals = np.zeros(1, np.uint8)
            for value in points.tolist():
                totals = np.concatenate([totals, totals + value])
            return totals

        return sums(self.points[:HALF]), sums(self.points[HALF:])

    def points_in(self, masks: Array) -> Array:
        total: Array = self._points_by_half[0].take(masks & HALF_MASK) + self._points_by_half[1].take(masks >> HALF)
        return total

    def cheapest_points(self, masks: Array) -> Array:
        """The points of the last card of each mask, or none for an empty one. In a side suit that is the cheapest."""
        points: Array = self._points_by_length.take(np.frexp(masks)[1])
        return points


FULL_PACK = Pack("358", "AKQJT98765432")
SKAT_PACK = Pack("55", "ATKQ987", ("JC", "JS", "JH", "JD"))
PACKS = {"358": FULL_PACK, "55": SKAT_PACK}
BIG = 10  # the points from which a card counts as big: the tens and aces
BIG_CARDS = sum(1 << bit for bit in SKAT_PACK.names if SKAT_PACK.points[bit] >= BIG)
ZERO_CARDS = sum(1 << bit for bit in SKAT_PACK.names if not SKAT_PACK.points[bit])


def strongest(masks: Array) -> Array:
    """The best card of each mask, as a mask."""
    best: Array = masks & -masks
    return best


def weakest_index(masks: Array) -> Array:
    """The bit of the worst card of each mask, which must lie within one suit."""
    index: Array = np.frexp(masks)[1].astype(np.int64) - 1
    return index


def members(masks: Array) -> tuple[Array, Array]:
    """Every card of every mask, in order: the place of its mask, and its bit."""
    flags = np.unpackbits(np.ascontiguousarray(masks, "<i8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(flags.view(np.bool_))
    return found >> 6, found & 63


def flags(masks: Array, bits: int) -> Array:
    """Each mask as ones and zeros, along a new last axis."""
    return np.unpackbits(np.ascontiguousarray(masks, "<i8")[..., None].view(np.uint8), -1, bits, "little")


def joined(cards: Array) -> Array:
    """The masks of the cards along the first axis."""
    masks: Array = (np.int64(1) << cards).sum(axis=0)
    return masks


def bits_of(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
