"""A whole deal between two tricks, every card open, as the input of the critic.

The critic is only ever shown training deals and imagined ones. Any change here needs new weights.
"""

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, count, joined, strongest
from game.ai.batch.features import by_slot, seat_slots, stacked, standing
from game.ai.batch.table import Table

NEXT_DRAWS = 6


def from_leader(table: Table) -> Array:
    seats: Array = (table.to_move + np.arange(table.seats)[:, None]) % table.seats
    return seats


def open_features(table: Table) -> Array:
    seats, slots, for_tricks = from_leader(table), seat_slots(table), bool(table.pack.trick_value)
    hands = table.hands[seats, table.deals]
    in_play = (hands.sum(axis=0) | joined(table.stock)) & table.unplayed

    # Side suits are interchangeable, so put them in a fixed order: the leader's longest first.
    sides = table.groups[:TRUMPS]
    lengths = count(hands[:2, None] & sides).astype(np.int64)
    order = np.argsort(
        -(lengths[0] * 256 + lengths[1] * 16 + count(in_play & sides) + (sides != 0)), axis=0, kind="stable"
    )
    groups = np.concatenate([table.trumps[None], sides[order[: 3 if for_tricks else 4], table.deals]])

    held = hands[:, None] & groups  # by seat, group and deal
    length = count(held)
    masters = count(held & strongest(in_play & groups & ~held) - 1)
    holdings = [length, length == 0, masters]
    holdings += [length == 1, length == 2, length >= 5] if for_tricks else [table.pack.points_in(held)]
    rest = in_play & groups
    for _ in range(7 if for_tricks else 4 if slots == 2 else 2):
        best = strongest(rest)
        holdings.append(held & best != 0)
        rest = rest ^ best
    by_group = by_slot([holding.reshape(table.seats, -1) for holding in holdings], slots).reshape(-1, len(table))

    can_trump = (length[:, 1:] == 0) & (length[:, :1] > 0) & (in_play & groups[1:] != 0)
    each = [*standing(table, seats), masters[:, 1:].sum(axis=1), can_trump.sum(axis=1)]
    whole = [table.at_stake(), table.for_target]
    if for_tricks:
        each.append(table.targets[seats, table.deals] >= 8)
    else:
        each += [count(hands), table.pack.points_in(hands), count(hands & table.pack.top_trumps)]
        each.append(count(in_play & table.trumps & strongest(held[:, 0]) - 1))
        whole += [*count(in_play & groups), *table.pack.points_in(in_play & groups), *_stock(table, in_play)]
    return np.concatenate([by_group, by_slot(each, slots), stacked(whole)])


def _stock(table: Table, in_play: Array) -> list[Array]:
    """The next cards to be drawn, and the last."""
    left = table.stock_left
    places = np.concatenate(
        [table.drawn + np.arange(NEXT_DRAWS)[:, None], [np.maximum(table.drawn, len(table.stock) - 1)]]
    )
    there = places < len(table.stock)
    padded = np.concatenate([table.stock, np.zeros((1, len(table)), np.int64)])
    cards = padded[np.minimum(places, len(table.stock)), table.deals]
    group = table.group_of(table.deals, cards)
    above = count(in_play & table.groups[group, table.deals] & (np.int64(1) << cards) - 1)
    trump = (group == TRUMPS) & there
    features = [trump, table.pack.points[cards] * there, (above == 0) & there, trump * (11 - above)]
    return [left, left == 0, *(row for feature in features for row in feature)]
