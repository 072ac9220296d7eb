"""The luck of the draw in 55: how much better the cards drawn were than the rest of the stock.

Luck averages zero whatever the weights, so taking it off a result removes noise and adds no bias.
"""

from dataclasses import dataclass

import numpy as np

from game.ai.batch.bits import BIG_CARDS, SKAT_PACK, TRUMPS, Array, count, joined, strongest
from game.ai.batch.network import Network
from game.ai.batch.table import Table

ACES, TENS, COURTS, JACKS = (
    SKAT_PACK.mask(card for card in SKAT_PACK.index if card[0] in ranks) for ranks in ("A", "T", "KQ", "J")
)
HAND_SIZE = 5
SUCCESS_SLOPE = 1.2  # what a unit of luck adds to the log odds of winning


@dataclass(frozen=True)
class Draws:
    """The face-down cards drawn after one trick."""

    seats: Array  # by draw and deal
    deviations: Array  # by kind of card, then draw and deal: whether it was one, less the chance of that

    def luck(self, network: Network, table: Table) -> Array:
        """By seat and deal, in the pack's units. One seat's gain is the others' loss."""
        gains = np.zeros((table.seats, len(table)))
        gains[self.seats, table.deals] = (network.layers[0][0, :-1] @ self.deviations).reshape(self.seats.shape)
        luck: Array = (gains - gains.mean(axis=0)) * table.seats / (table.seats - 1)
        return luck


def as_estimate(luck: Array, success: Array) -> Array:
    """`success` is the chance of winning, judged without the cards drawn."""
    return np.stack([luck, luck * SUCCESS_SLOPE * success * (1 - success)])


def draws_since(table: Table, first: int) -> Draws | None:
    """Right after a trick, before which `first` cards had been drawn. None where nothing was left to chance."""
    last = min(int(table.drawn[0]), len(table.stock) - 1)
    if last <= first or first >= len(table.stock) - 2:
        return None
    seats = table.clockwise_from(table.winner)[: last - first]
    cards = np.int64(1) << table.stock[first:last]
    pools = joined(table.stock[first:-1]) - np.cumsum(cards, axis=0) + cards
    kinds = _kinds(table, table.hands & ~pools[0], seats)
    masks = np.empty((len(kinds), *pools.shape), np.int64)
    for row, kind in enumerate(kinds):
        masks[row] = kind & pools
    deviations = ((masks & cards != 0) - count(masks) / count(pools).astype(np.float32)).reshape(len(kinds), -1)
    gone = 1 - (len(table.stock) - first) / (len(SKAT_PACK.names) - HAND_SIZE * table.seats)
    trends = [1, gone - 0.5] + ([(table.seats - 4) / 3] if table.seats > 2 else [])
    return Draws(seats, np.concatenate([deviations * trend for trend in trends]))


def _kinds(table: Table, hands: Array, seats: Array) -> list[Array | int]:
    """Sets of cards that are worth more or less to the seat that draws, given the hands before the draw."""
    trumps, sides, own = table.trumps, table.groups[:TRUMPS], hands[seats, table.deals]
    theirs = hands.sum(axis=0) ^ own

    def suits(where: Array) -> Array:
        masks: Array = (sides * where).sum(axis=-2)
        return masks

    held, own_trumps = own[:, None] & sides, count(own & trumps)
    voids = suits(held == 0)
    trumping = (hands[:, None] & sides == 0) & (hands & trumps != 0)[:, None]
    trumped = suits(trumping.sum(axis=0) > trumping[seats, :, table.deals].swapaxes(1, 2))
    tops = strongest(table.groups & table.unplayed).sum(axis=0)
    above_theirs = trumps & strongest(theirs & trumps) - 1
    aces, tens = ACES & ~trumps, TENS & ~trumps
    kinds: list[Array | int] = [1, JACKS, trumps, ACES & trumps, TENS & trumps, COURTS & trumps, aces, tens]
    kinds += [COURTS & ~trumps, tops & ~trumps, tops & tens, tops & trumps, above_theirs, above_theirs & BIG_CARDS]
    kinds += [trumps * (own_trumps == 0), trumps * (own_trumps >= 3), trumps * (trumps == JACKS)]
    kinds += [trumps * (theirs & trumps & BIG_CARDS != 0), voids * (own_trumps > 0), voids & BIG_CARDS]
    kinds += [trumped & BIG_CARDS, trumped]
    # An ace lies one bit below its ten.
    kinds += [aces & theirs >> 1, aces & own >> 1, tens & theirs << 1, tens & theirs << 1 & voids]
    kinds.append(suits(held == tens & sides) & ~ACES)
    return [*kinds, voids * (own_trumps > 0) & suits(theirs[:, None] & sides & BIG_CARDS != 0)]
