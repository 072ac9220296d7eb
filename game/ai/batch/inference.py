"""What a card played in 55 suggests about the rest of that hand.

A likelihood is kept for each seat and card: 1 where nothing speaks against the seat holding it, 0 where it cannot.
These are heuristics. They only feed the networks, which learn how far to trust them.
"""

import numpy as np

from game.ai.batch.bits import BIG, BIG_CARDS, SKAT_PACK, Array, flags

SEEN = 1000  # the likelihood of the turn-up, in the hand that drew it
FRESH = np.float32(1 / 5)  # the share of a hand that a draw renews
UNLIKELY, DOUBTFUL = np.float32(0.9), np.float32(0.5)  # how much of a likelihood each takes away
FLOOR = np.float32(1e-4)  # keeps every hand fillable, whatever the heuristics say
BITS = len(SKAT_PACK.points)
CHEAPER = np.array([sum(1 << b for b in SKAT_PACK.names if SKAT_PACK.points[b] < own) for own in SKAT_PACK.points])


def play_factors(
    cards: Array, suit: Array, asked: Array, trumps: Array, beaters: Array, pot: Array, last: Array
) -> Array:
    """By play and card, the factor for the player's likelihoods. `asked` is the suit led; all is as before the play."""
    points, cheaper = SKAT_PACK.points[cards], CHEAPER[cards]
    follows, lost, big = suit == asked, beaters >> cards & 1 == 0, points >= BIG
    savings = cheaper & np.where(follows, suit, ~trumps) * lost
    winners = beaters & np.where(follows, suit, trumps)
    impossible = asked * ~follows
    unlikely = savings & (suit | -1 * big) | winners * (lost & (pot + points >= BIG))
    doubtful = savings | (winners & (BIG_CARDS | -1 * follows)) * lost | (winners & BIG_CARDS) * ((last != 0) & ~big)
    grades = flags(np.stack([impossible, unlikely & ~impossible, doubtful & ~unlikely & ~impossible]), BITS)
    factors: Array = 1 + FLOOR - (grades[0] + UNLIKELY * grades[1] + DOUBTFUL * grades[2])
    return factors


def after_drawing(likelihoods: Array) -> Array:
    renewed: Array = likelihoods + (1 - likelihoods) * FRESH
    return renewed
