"""A deal of 3-5-8 with every card open: one column for each deal, with the seats in order from the leader."""

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, count, strongest
from game.ai.batch.inputs.columns import by_seat, stacked
from game.ai.batch.inputs.tricks import standing
from game.ai.batch.table import Table

TOP_CARDS = 7


def open_features(table: Table) -> Array:
    seats = table.clockwise_from(table.to_move)
    hands = table.hands[seats, table.deals]
    in_play = hands.sum(axis=0)

    # Side suits are interchangeable, so put them in a fixed order: the leader's longest first.
    sides = table.groups[:TRUMPS]
    lengths = count(hands[:2, None] & sides).astype(np.int64)
    order = np.argsort(
        -(lengths[0] * 256 + lengths[1] * 16 + count(in_play & sides) + (sides != 0)), axis=0, kind="stable"
    )
    groups = np.concatenate([table.trumps[None], sides[order[:3], table.deals]])

    held = hands[:, None] & groups  # by seat, group and deal
    length = count(held)
    tops = count(held & strongest(in_play & groups & ~held) - 1)
    holdings = [length, length == 0, tops, length == 1, length == 2, length >= 5]
    rest = in_play & groups
    for _ in range(TOP_CARDS):
        best = strongest(rest)
        holdings.append(held & best != 0)
        rest = rest ^ best

    can_trump = (length[:, 1:] == 0) & (length[:, :1] > 0) & (in_play & groups[1:] != 0)
    each = [*standing(table, seats), tops[:, 1:].sum(axis=1), can_trump.sum(axis=1)]
    each.append(table.targets[seats, table.deals] == table.targets.max(axis=0))
    whole = [table.at_stake(), table.for_target]
    return np.concatenate([stacked(holdings).reshape(-1, len(table)), by_seat(each), stacked(whole)])
