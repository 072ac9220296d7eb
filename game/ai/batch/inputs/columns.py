"""Packs features into the rows of one array."""

from collections.abc import Sequence

import numpy as np

from game.ai.batch.bits import Array


def stacked(features: Sequence[Array | int]) -> Array:
    """The first feature sets the shape, and the others are spread to it."""
    result = np.empty((len(features), *np.shape(features[0])), np.int8)
    for row, feature in enumerate(features):
        result[row] = feature
    return result


def by_seat(features: Sequence[Array]) -> Array:
    """Flattens features that have a leading axis of seats."""
    return stacked(features).reshape(len(features) * len(features[0]), -1)
