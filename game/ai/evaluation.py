"""What an action is worth, as far as the seat can tell."""

from dataclasses import dataclass

from game.engine.actions import Action


@dataclass(frozen=True)
class Evaluation:
    action: Action
    chance: float  # of reaching the target, or of winning this deal
    expected: float  # the seat's tricks or card points at the end of this round
    error: float  # the standard error of the difference in `expected` to the recommended action
