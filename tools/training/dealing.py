"""Turns shuffled packs into tables. A pack is a column of bits, in the order that the engine deals."""

from dataclasses import dataclass

import numpy as np

from game.ai.batch.bits import FULL_PACK, SKAT_PACK, Array, bits_of, joined
from game.ai.batch.opening import Opening
from game.ai.batch.table import Table


@dataclass(frozen=True)
class Variant:
    """A form of 3-5-8. The targets add up to the size of a hand, and the cards left over are the talon."""

    targets: tuple[int, ...]
    ranks: str = "AKQJT98765432"
    suits: str = "CSHD"
    has_trump: bool = True
    has_exchange: bool = True
    discard_first: bool = False

    @property
    def cards(self) -> int:
        return FULL_PACK.mask(rank + suit for rank in self.ranks for suit in self.suits)


STANDARD = Variant((8, 5, 3))
VARIANTS = {  # each with its share of the training
    STANDARD: 0.72,
    Variant((9, 5, 2)): 0.07,
    Variant((8, 5, 3), discard_first=True): 0.07,
    Variant((9, 5, 2), discard_first=True): 0.02,
    Variant((5, 3, 2), "AKQJT987"): 0.07,
    Variant((3, 2, 1), "AKQJT9", "CSH", has_exchange=False): 0.035,
    Variant((2, 1, 1), "765432", "SH", has_trump=False, has_exchange=False): 0.015,
}


def any_variant(rng: np.random.Generator) -> Variant:
    return list(VARIANTS)[rng.choice(len(VARIANTS), p=list(VARIANTS.values()))]


def shuffled(cards: int, size: int, rng: np.random.Generator) -> Array:
    return rng.permuted(np.tile(np.array(bits_of(cards))[:, None], size), axis=0)


def deal_three_five_eight(packs: Array, variant: Variant, margins: Array) -> Opening:
    """Seat 0 declares. The last round's `margins` are by seat and deal."""
    size = sum(variant.targets)
    table = Table(FULL_PACK, np.stack([joined(packs[seat * size :][:size]) for seat in range(3)]))
    table.unplayed[:] = variant.cards
    table.targets[:] = np.array(variant.targets)[:, None]
    table.exchanged[:] = margins
    opening = Opening(table, joined(packs[3 * size :]), 0, variant.discard_first, variant.has_trump)
    opening.advance()
    return opening


def deal_fifty_five(packs: Array, seats: int, leader: int = 0) -> Table:
    table = Table(SKAT_PACK, np.stack([joined(packs[seat * 5 : seat * 5 + 5]) for seat in range(seats)]))
    table.stock = np.roll(packs[seats * 5 :], -1, axis=0)
    table.turn_up = np.int64(1) << table.stock[-1]
    suit = SKAT_PACK.suits[SKAT_PACK.suit_of[table.stock[-1]]]
    table.name_trumps(SKAT_PACK.top_trumps | suit * (table.turn_up & SKAT_PACK.top_trumps == 0))
    table.lead_from(np.full(len(table), leader))
    return table
