"""What the networks are shown: columns of small integers. Any change in this package needs new weights.

Everything is relative to the cards still out and to the seat, so suits and seats need not be learnt one by one.
Only the critic reads other hands, and it is only ever shown training deals and imagined ones.
"""

from game.ai.batch.bits import Array
from game.ai.batch.inputs import open_points, open_tricks, points, tricks
from game.ai.batch.table import Table


def card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    """For a policy. `seat` is the one who looks, in every deal of the table; `deals` and `cards` name the columns."""
    return (tricks.card_features if table.pack.trick_value else points.card_features)(table, seat, deals, cards)


def hidden_card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    """For the belief network: cards that the seat cannot see."""
    features = tricks.hidden_card_features if table.pack.trick_value else points.hidden_card_features
    return features(table, seat, deals, cards)


def open_features(table: Table) -> Array:
    """For the critic: a whole deal between two tricks, every card open."""
    return (open_tricks.open_features if table.pack.trick_value else open_points.open_features)(table)
