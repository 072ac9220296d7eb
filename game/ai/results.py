"""What a search found, and which action that makes the best."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from game.ai.batch.bits import Array
from game.ai.endgame import SAME_VALUE
from game.ai.evaluation import TIE_BREAK
from game.ai.match_value import SUCCESS, TAKEN, WIN_CHANCE

# In tricks: what it takes to overrule the policy for each point of its score, and a gain too small to look for.
POLICY_WEIGHT, NEGLIGIBLE = 0.003, 0.01
SUCCESS_WEIGHT = 0.7  # in tricks: where sampled values are close, a player goes for the round's own target
# In standard errors: the lead that it takes to overrule the policy, and how far behind an action is given up.
OVERRULING, GIVING_UP = 0.25, 1.5


@dataclass(frozen=True)
class Results:
    """The seat's results by action and deal. The actions are in the policy's order.

    An action that was given up has no results in the later deals. It is compared on the deals that it has.
    """

    outcomes: Array  # with the rows of `MatchValue.outcomes` as a first axis
    weights: Array  # how much each deal counts for each action
    gaps: Array  # by action: how far its score is below that of the policy's favourite
    unit: int  # the tricks or card points that count as one trick
    estimated: bool = False  # whether the critic was asked
    exact: bool = False  # whether these are all deals, solved

    @cached_property
    def values(self) -> Array:
        values: Array = self.outcomes[WIN_CHANCE] + TIE_BREAK / self.unit * self.outcomes[TAKEN]
        return values

    def means(self, amounts: Array) -> Array:
        """By action, over the deals."""
        first = self._finalists[0]
        own = np.average(amounts[first], weights=self.weights[first])
        means: Array = own + np.average(amounts - amounts[first], axis=1, weights=self.weights)
        return means

    def paired_error(self, amounts: Array, other: int) -> Array:
        """By action, the standard error of its difference to the other, which must not have been given up."""
        if self.exact:
            return np.zeros(len(amounts))
        differences = amounts - amounts[other]
        differences -= np.average(differences, axis=1, weights=self.weights, keepdims=True)
        variance = np.average(differences**2, axis=1, weights=self.weights)
        error: Array = np.sqrt(variance / (self.weights.sum(axis=1) - 1))
        return error

    @cached_property
    def trick_value(self) -> float:
        """The slope of the value over the tricks taken."""
        return max(TIE_BREAK, self._slope(self.values) * self.unit)

    def steadied(self) -> "Results":
        """With each chance moved halfway to what the amount taken suggests, which has far less noise."""
        outcomes = self.outcomes.copy()
        for chances in outcomes[:TAKEN]:
            suggested = np.average(chances, weights=self.weights) + self._slope(chances) * self._surplus
            chances[:] = (chances + suggested) / 2
        return replace(self, outcomes=outcomes)

    @cached_property
    def dominated(self) -> Array:
        """By action, whether another wins the match as often in every deal and more often in one.

        Between actions that are alike in that, the tricks or card points decide in the same way.
        """
        if not self.exact:
            return np.zeros(len(self.values), np.bool_)
        wins, more = ((x[:, None] > x + SAME_VALUE).any(axis=2) for x in self.outcomes[[WIN_CHANCE, TAKEN]])
        beaten: Array = (~wins.T & (wins | more & ~more.T)).any(axis=0)
        return beaten

    @cached_property
    def best(self) -> list[int]:
        """The best action. Only in a solved ending can there be several."""
        if self.exact:
            values = np.where(self.dominated, -np.inf, self.means(self.values))
            return [int(at) for at in np.flatnonzero(values >= values.max() - SAME_VALUE)]
        scores = self._scores - OVERRULING * self.paired_error(self.values, self._finalists[0])
        return [int(self._finalists[scores[self._finalists].argmax()])]

    def contenders(self) -> Array:
        """The best action, and those that more deals might still show to be better."""
        best = self.best[0]
        hopes = self._scores + GIVING_UP * self.paired_error(self.values, best) - NEGLIGIBLE * self.trick_value
        return np.array([at for at in self._finalists if at == best or hopes[at] > self._scores[best]])

    @cached_property
    def _surplus(self) -> Array:
        surplus: Array = self.outcomes[TAKEN] - np.average(self.outcomes[TAKEN], weights=self.weights)
        return surplus

    def _slope(self, amounts: Array) -> float:
        covariance, variance = (np.average(self._surplus * x, weights=self.weights) for x in (amounts, self._surplus))
        return float(covariance / (variance + 1e-9))

    @cached_property
    def _finalists(self) -> Array:
        return np.flatnonzero(self.weights[:, -1])

    @cached_property
    def _scores(self) -> Array:
        leanings = SUCCESS_WEIGHT * self.means(self.outcomes[SUCCESS]) - POLICY_WEIGHT * self.gaps
        scores: Array = self.means(self.values) + self.trick_value * leanings
        return scores
