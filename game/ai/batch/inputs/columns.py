"""Packs features into the rows of one array."""

from collections.abc import Sequence

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.table import Table

MOST_SEATS = 6


def seat_slots(table: Table) -> int:
    """The seats a network has room for: tables of three to six at 55 share one."""
    return MOST_SEATS if table.pack.counts_points and table.seats > 2 else table.seats


def stacked(features: Sequence[Array | int]) -> Array:
    """The first feature sets the shape, and the others are spread to it."""
    result = np.empty((len(features), *np.shape(features[0])), np.int8)
    for row, feature in enumerate(features):
        result[row] = feature
    return result


def by_slot(features: Sequence[Array], slots: int) -> Array:
    """Flattens features that have a leading axis of seats, leaving zeros for seats that are not there."""
    seats, size = features[0].shape
    result = np.zeros((len(features), slots, size), np.int8)
    for row, feature in enumerate(features):
        result[row, :seats] = feature
    return result.reshape(len(features) * slots, size)
