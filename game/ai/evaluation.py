"""What an action is worth, as far as the seat can tell."""

from dataclasses import dataclass

from game.engine.actions import Action

TIE_BREAK = 0.005  # what a trick, or `Objective.trick_size` card points, adds to a value


@dataclass(frozen=True)
class Evaluation:
    """The errors are standard errors of the difference to the recommended action."""

    action: Action
    win_chance: float  # of winning the match; a shared win counts in part
    chance: float  # of reaching the target, or of winning this deal
    expected: float  # the seat's tricks or card points at the end of this round
    error: float  # of `expected`
    value: float  # orders the actions: `win_chance`, and `TIE_BREAK` for each trick
    value_error: float
    trick_value: float  # what one more trick adds to `value` in this position, on average; at least `TIE_BREAK`
    exact: bool = False  # whether every deal that fits the view was solved
    dominated: bool = False  # whether another action is at least as good in each of those deals, and better in one
