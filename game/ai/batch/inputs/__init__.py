"""The networks' input features: columns of small integers. Any change in this package needs new weights.

Everything is relative to the cards still out and to the seat, so suits and seats need not be learnt one by one.
Only the critic reads other hands, and it is only ever shown training deals and sampled ones.
"""

from game.ai.batch.bits import Array
from game.ai.batch.inputs import open_points, open_tricks, points, tricks
from game.ai.batch.table import Table


def card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    """For a policy. `seat` is the one who looks, in every deal of the table; `deals` and `cards` name the columns."""
    return (points.card_features if table.pack.counts_points else tricks.card_features)(table, seat, deals, cards)


def open_features(table: Table) -> Array:
    """For the critic: a whole deal between two tricks, every card open."""
    return (open_points.open_features if table.pack.counts_points else open_tricks.open_features)(table)
