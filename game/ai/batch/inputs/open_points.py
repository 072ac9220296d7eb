"""A deal of 55 with every hand open: one column for each seat and deal, the seats in order from the leader.

The order of the stock stays hidden. What it brings is counted apart, as luck.
"""

import numpy as np

from game.ai.batch.bits import BIG_CARDS, TRUMPS, ZERO_CARDS, Array, count, strongest
from game.ai.batch.inputs.columns import stacked
from game.ai.batch.inputs.points import standing
from game.ai.batch.table import Table

TOP_TRUMPS = 4


def open_features(table: Table) -> Array:
    seats, pack, left = table.clockwise_from(table.to_move), table.pack, table.stock_left
    hands = table.hands[seats, table.deals]
    place = np.arange(table.seats)[:, None]
    turn_up = table.turn_up * (left > 0)
    features = [count(hands), count(hands) - count(hands).min(axis=0), place == 0, place, place == table.seats - 1]
    features += [*standing(table, table.needs()[seats, table.deals]), table.for_target, table.at_stake()]
    features += [left, left == 0, left <= table.seats, left <= 2 * table.seats, pack.points_in(turn_up)]
    features += [(left > 0) * (11 - count(table.unplayed & table.trumps & turn_up - 1))]
    features += [np.array(table.seats == size) for size in range(3, 7) if table.seats > 2]
    features += [*_holdings(table, hands), *_trumps(table, hands)]
    return stacked(features).reshape(len(features), -1)


def _holdings(table: Table, hands: Array) -> list[Array]:
    """Each hand against the others, group by group: once for the trumps, and once summed over the side suits."""
    pack = table.pack
    own = table.groups[:, None] & hands  # by group, seat and deal
    theirs = own.sum(axis=1, keepdims=True) ^ own
    out = (table.groups & table.unplayed)[:, None] ^ own
    length, their_length = count(own), count(theirs)
    points, forced = pack.points_in(own), pack.cheapest_points(own)
    their_forced = forced.sum(axis=1, keepdims=True, dtype=np.uint8) - forced
    trumping = (length == 0) & (length[TRUMPS] > 0)
    safe = trumping.sum(axis=1, keepdims=True, dtype=np.uint8) == trumping
    tops = own & strongest(theirs) - 1
    top_points, their_points, out_points = pack.points_in(tops), pack.points_in(theirs), pack.points_in(out)
    cashes, at_risk = (tops != 0) & safe, points - top_points
    cash_points = cashes * (pack.points[count(strongest(own) - 1) % len(pack.points)] + their_forced)
    features = [length, length == 1, points, forced, count(tops), top_points, cashes, cash_points, cashes * top_points]
    features += [pack.points_in(own & strongest(out) - 1), at_risk * (length == 1), at_risk * (length == 2)]
    features += [their_length, their_points, out_points - their_points, (tops != 0) * their_points]
    also_for_trumps = len(features)
    features += [trumping * their_points, trumping * their_forced, trumping * out_points, trumping & (out != 0)]
    features += [~safe * points, ~safe * forced, own & ZERO_CARDS != 0, count(own & BIG_CARDS & ~tops)]
    by_group = stacked(features)
    sides = by_group[:, :TRUMPS].sum(axis=1, dtype=np.int8)
    return [*sides, *by_group[:also_for_trumps, TRUMPS], cash_points[:TRUMPS].max(axis=0), length[:TRUMPS].max(axis=0)]


def _trumps(table: Table, hands: Array) -> list[Array]:
    rest, length = table.unplayed & table.trumps, count(hands & table.trumps)
    features = [length == 0, length.max(axis=0) - length, count(rest), count(hands & table.pack.top_trumps)]
    features.append(count(rest & strongest(hands & table.trumps) - 1))
    for _ in range(TOP_TRUMPS):
        features.append(hands & strongest(rest) != 0)
        rest = rest & rest - 1
    return features
