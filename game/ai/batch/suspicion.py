"""What a card played in 55 suggests about the rest of that hand.

A suspicion is kept for each seat and card: 1 where nothing speaks against the seat holding it, 0 where it cannot.
These are rules of thumb. They only feed the networks, which learn how far to trust them.
"""

import numpy as np

from game.ai.batch.bits import FAT, FATS, SKAT_PACK, Array, flags

SEEN = 1000  # for the turn-up, in the hand that drew it
FRESH = np.float32(1 / 5)  # the share of a hand that a draw renews
UNLIKELY, DOUBTFUL = np.float32(0.9), np.float32(0.5)  # how much of a suspicion each takes away
NEVER_QUITE = np.float32(1e-4)  # keeps every hand fillable, whatever the rules of thumb say
BITS = len(SKAT_PACK.points)
CHEAPER = np.array([sum(1 << b for b in SKAT_PACK.names if SKAT_PACK.points[b] < own) for own in SKAT_PACK.points])


def likelihood(
    cards: Array, suit: Array, asked: Array, trumps: Array, beaters: Array, pot: Array, last: Array
) -> Array:
    """By play and card, the factor for the player's suspicions. `asked` is the suit led; all is as before the play."""
    points, cheaper = SKAT_PACK.points[cards], CHEAPER[cards]
    follows, lost, fat = suit == asked, beaters >> cards & 1 == 0, points >= FAT
    thriftier = cheaper & np.where(follows, suit, ~trumps) * lost
    winners = beaters & np.where(follows, suit, trumps)
    impossible = asked * ~follows
    unlikely = thriftier & (suit | -1 * fat) | winners * (lost & (pot + points >= FAT))
    doubtful = thriftier | (winners & (FATS | -1 * follows)) * lost | (winners & FATS) * ((last != 0) & ~fat)
    grades = flags(np.stack([impossible, unlikely & ~impossible, doubtful & ~unlikely & ~impossible]), BITS)
    factors: Array = 1 + NEVER_QUITE - (grades[0] + UNLIKELY * grades[1] + DOUBTFUL * grades[2])
    return factors


def after_drawing(suspicions: Array) -> Array:
    renewed: Array = suspicions + (1 - suspicions) * FRESH
    return renewed
