"""By how much one move beats another, and when that is enough to speak of."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game import ai
from game.engine.actions import Action

# A gap is clear when it is large in tricks or in chance, and more than this many standard errors.
CLEAR_TRICKS, CLEAR_CHANCE, ERRORS = 0.4, 0.2, 2.5
COSTLY, TRIFLE = 0.25, 0.02  # tricks. A mark on a card takes less than a warning, which interrupts.


class Gap(NamedTuple):
    """By how much one decision beats another."""

    tricks: float  # what the difference in value comes to; card points count in `trick_size`
    chance: float
    error: float  # of the tricks
    amount: float = 0  # the plain difference in tricks or card points

    @classmethod
    def of(cls, high: ai.Evaluation, low: ai.Evaluation) -> "Gap":
        trick, error = high.trick_value, math.hypot(high.value_error, low.value_error)
        tricks = (high.value - low.value) / trick
        return cls(tricks, high.chance - low.chance, error / trick, high.expected - low.expected)

    @property
    def is_real(self) -> bool:
        return self.tricks > max(ERRORS * self.error, TRIFLE)

    @property
    def is_large(self) -> bool:
        return self.tricks >= CLEAR_TRICKS or self.chance >= CLEAR_CHANCE

    @property
    def is_clear(self) -> bool:
        return self.is_real and self.is_large

    @property
    def is_costly(self) -> bool:
        return self.is_clear or (self.is_real and self.tricks >= COSTLY)

    @property
    def weight(self) -> float:
        return self.tricks / CLEAR_TRICKS + self.chance / CLEAR_CHANCE


def gap_between(evaluations: Sequence[ai.Evaluation], better: Action, worse: Action) -> Gap:
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    return Gap.of(by_action[better], by_action[worse])
