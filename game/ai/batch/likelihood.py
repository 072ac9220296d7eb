"""How likely a seat is to hold a card of 55, from the suits that it failed to follow and its draws since.

A likelihood is kept for each seat and card: 1 where nothing speaks against the seat holding it, near 0 where it
cannot.
"""

import numpy as np

from game.ai.batch.bits import SKAT_PACK, Array, flags

SEEN = 1000  # the likelihood of the turn-up, in the hand that drew it
FRESH = np.float32(1 / 5)  # the share of a hand that a draw renews
FLOOR = np.float32(1e-4)  # keeps every hand fillable
BITS = len(SKAT_PACK.points)


def after_failing(likelihoods: Array, asked: Array) -> Array:
    """After a seat did not follow the suit `asked`."""
    return np.where(flags(asked, BITS), FLOOR, likelihoods)


def after_drawing(likelihoods: Array) -> Array:
    renewed: Array = likelihoods + (1 - likelihoods) * FRESH
    return renewed
