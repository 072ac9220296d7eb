"""What a round is played for. Bots, coach, texts and table ask this, and never infer which game is played."""

from enum import StrEnum
from typing import ClassVar, Protocol

from msgspec import Struct

BySeat = tuple[int, ...]


class Measure(StrEnum):
    """What is counted."""

    TRICKS = "tricks"
    CARD_POINTS = "card-points"


class Tally(Protocol):
    """A round's counts by seat: a `Board` while it is played, a `RoundResult` afterwards."""

    @property
    def taken(self) -> BySeat: ...

    @property
    def points(self) -> BySeat: ...

    @property
    def targets(self) -> BySeat: ...


class Objective(Struct, frozen=True):
    """To take the most tricks. A subclass overrides what differs, often `value` alone."""

    measure: ClassVar[Measure] = Measure.TRICKS
    has_targets: ClassVar[bool] = False  # whether each seat has its own number to reach
    trick_size: ClassVar[int] = 1  # how much of the measure weighs about as much as one trick

    @property
    def counts_points(self) -> bool:
        return self.measure == Measure.CARD_POINTS

    def amounts(self, tally: Tally) -> BySeat:
        """What each seat has taken, in the measure."""
        return tally.points if self.counts_points else tally.taken

    def value(self, tally: Tally, seat: int) -> int:
        """What the outcome is worth to the seat, in the measure. More is better."""
        return self.amounts(tally)[seat]

    def is_met(self, tally: Tally, seat: int) -> bool:
        """Whether the seat succeeds if the round ends like this."""
        return self.value(tally, seat) == max(self.value(tally, other) for other in range(len(tally.taken)))

    def goal(self, tally: Tally, seat: int) -> int | None:
        """The amount that makes success certain, if there is one."""
        return None


class ReachTarget(Objective, frozen=True):
    """To take at least one's own target of tricks."""

    has_targets = True

    def value(self, tally: Tally, seat: int) -> int:
        return tally.taken[seat] - tally.targets[seat]

    def is_met(self, tally: Tally, seat: int) -> bool:
        return self.value(tally, seat) >= 0

    def goal(self, tally: Tally, seat: int) -> int:
        return tally.targets[seat]


class MostCardPoints(Objective, frozen=True):
    """To take more card points than anybody else."""

    total: int  # in the whole pack

    measure = Measure.CARD_POINTS
    trick_size = 10

    def goal(self, tally: Tally, seat: int) -> int:
        return self.total // 2 + 1
