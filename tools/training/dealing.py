"""Turns shuffled packs into tables. A pack is a column of bits, in the order that the engine deals."""

import numpy as np

from game.ai.batch.bits import FULL_PACK, SKAT_PACK, Array, Pack, joined
from game.ai.batch.opening import Opening
from game.ai.batch.table import Table


def shuffled(pack: Pack, size: int, rng: np.random.Generator) -> Array:
    return rng.permuted(np.tile(np.array(list(pack.names))[:, None], size), axis=0)


def deal_three_five_eight(packs: Array, targets: Array, margins: Array, discard_first: bool = False) -> Opening:
    """`targets` and the last round's `margins` are by seat and deal."""
    table = Table(FULL_PACK, np.stack([joined(packs[seat * 16 : seat * 16 + 16]) for seat in range(3)]))
    table.targets[:] = targets
    table.exchanged[:] = margins
    return Opening(table, joined(packs[48:]), int(table.targets[:, 0].argmax()), discard_first)


def deal_fifty_five(packs: Array, seats: int, leader: int = 0) -> Table:
    table = Table(SKAT_PACK, np.stack([joined(packs[seat * 5 : seat * 5 + 5]) for seat in range(seats)]))
    table.stock = np.roll(packs[seats * 5 :], -1, axis=0)
    table.turn_up = np.int64(1) << table.stock[-1]
    suit = SKAT_PACK.suits[SKAT_PACK.suit_of[table.stock[-1]]]
    table.name_trumps(SKAT_PACK.top_trumps | suit * (table.turn_up & SKAT_PACK.top_trumps == 0))
    table.lead_from(np.full(len(table), leader))
    return table
