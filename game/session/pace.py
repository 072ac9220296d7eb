"""The speeds, and how long things take at the table."""

from typing import NamedTuple


class Pace(NamedTuple):
    """Factors on the durations below."""

    motion: float
    reading: float
    waits: bool  # whether the table waits for the player to hand a card over


PACES = {
    "slow": Pace(1.5, 1.7, True),
    "normal": Pace(1.0, 1.0, True),
    "fast": Pace(0.5, 0.55, False),
    "instant": Pace(0.0, 0.3, False),
}

# Seconds at normal speed.
FLIGHT = 0.34
DEAL_STAGGER = 0.028
STAGGER = 0.05
BETWEEN_CARDS = 0.24
TURN_TABLE = 0.7
FIND_YOUR_CARDS = 0.7  # after a hand-over, before the table moves
READ_TRICK = 1.05
READ_TRUMP = 1.1
READ_TALON = 1.6
READ_EXCHANGE = 2.6
READ_RESULTS = 3.5  # in the demo
