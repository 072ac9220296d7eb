"""The chance of winning the match, from the result of the round in play or from the critic's estimate of it."""

from abc import ABC, abstractmethod

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.match import Matches, shares, splits
from game.ai.batch.network import Networks, softmax
from game.ai.evaluation import TIE_BREAK
from game.engine.board import Board
from game.engine.games.three_five_eight import house_rules

TRICK_VARIANCE = 0.035  # of a seat's tricks around the critic's estimate, for each trick still to play
LEAST_TRICK_VARIANCE = 0.1
# By table size: a lead of this many card points, with one deal to come, is worth odds of e to 1.
SERIES_SPREAD = {2: 26, 3: 20, 4: 17, 5: 15, 6: 13}
UNEXPLAINED = 0.6  # the share of a deal's variance that the critic does not foresee
WIN_CHANCE, SUCCESS, TAKEN = range(3)  # the rows of outcomes


class MatchValue(ABC):
    """Arrays are by seat and deal. `taken` is the round's tricks or card points."""

    def __init__(self, board: Board) -> None:
        self._unit = board.objective.trick_size

    def outcomes(self, taken: Array) -> Array:
        """When the round has ended like this: the chance of winning the match, the round's success, and `taken`."""
        return np.stack([self._win_chances(taken), self._successes(taken), taken])

    def estimated_outcomes(self, estimate: Array, at_stake: Array) -> Array:
        """The same from the critic's estimate, made when `at_stake` tricks or card points were still to be won."""
        taken, success = estimate[0] * self._unit, estimate[1]
        return np.stack([self._estimated_win_chances(taken, success, at_stake), success, taken])

    def values(self, outcomes: Array) -> Array:
        values: Array = outcomes[WIN_CHANCE] + TIE_BREAK / self._unit * outcomes[TAKEN]
        return values

    @abstractmethod
    def _successes(self, taken: Array) -> Array:
        """1 for reaching the target, or the share in winning the deal."""

    @abstractmethod
    def _win_chances(self, taken: Array) -> Array: ...

    @abstractmethod
    def _estimated_win_chances(self, taken: Array, success: Array, at_stake: Array) -> Array: ...


class TargetMatch(MatchValue):
    """3-5-8. A result that ends the match counts as the rules say, and the match network values the others."""

    def __init__(self, board: Board, networks: Networks, tricks_left: int) -> None:
        super().__init__(board)
        self._targets = np.array(board.targets)[:, None]
        self._results = np.array(board.taken)[:, None] + splits(tricks_left)
        roles = list(board.clockwise(board.first))
        tricks = [sum(result.taken[seat] for result in board.results) for seat in roles]
        scores = np.array(board.scores)[roles, None]
        before = Matches(house_rules(board), board.round - 1, scores, np.array(tricks)[:, None], 0 * scores)
        after, won = before.after(self._results[roles], self._targets[roles])
        self._chances = np.roll(np.where(won.any(axis=0), won, after.win_chances(networks["match"])), roles[1], axis=0)
        self._column = np.zeros(self._results.max(axis=1)[:2] + 1, np.int64)
        self._column[self._results[0], self._results[1]] = np.arange(self._results.shape[1])

    def _successes(self, taken: Array) -> Array:
        return taken >= self._targets

    def _win_chances(self, taken: Array) -> Array:
        chances: Array = self._chances.take(self._column[taken[0], taken[1]], axis=1)
        return chances

    def _estimated_win_chances(self, taken: Array, success: Array, at_stake: Array) -> Array:
        """Weights the results by a bell curve around the estimate, then tilts it to the chances of success."""
        results = self._results.astype(np.float32)
        closeness = results.T @ taken.astype(np.float32) - (results**2).sum(axis=0)[:, None] / 2
        variance = np.maximum(TRICK_VARIANCE * at_stake, LEAST_TRICK_VARIANCE).astype(np.float32)
        weights = softmax(closeness / (1.5 * variance))  # three squares that add up two degrees of freedom
        for reached, wanted in zip(self._successes(self._results), success, strict=True):
            now = reached @ weights
            up, down = (wanted + 0.01) / (now + 0.01), (1.01 - wanted) / (1.01 - now)
            weights *= np.where(reached[:, None], up, down)
            weights /= weights.sum(axis=0)
        chances: Array = self._chances @ weights
        return chances


class PointsMatch(MatchValue):
    """55. The deals still to come are taken as noise on the totals."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._earlier = np.subtract(board.scores, board.points)[:, None]
        self._deals, self._to_come = board.options.ending.limit, board.options.ending.limit - board.round
        self._spread, self._in_pack = SERIES_SPREAD[board.players], sum(map(board.rules.worth, board.rules.pack))

    def _successes(self, taken: Array) -> Array:
        return shares(taken)

    def _win_chances(self, taken: Array) -> Array:
        return self._with_noise(taken, self._to_come) if self._to_come else shares(self._earlier + taken)

    def _estimated_win_chances(self, taken: Array, success: Array, at_stake: Array) -> Array:
        if self._deals == 1:
            return success
        return self._with_noise(taken, self._to_come + UNEXPLAINED * np.maximum(at_stake, 1) / self._in_pack)

    def _with_noise(self, taken: Array, deals: Array | int) -> Array:
        return softmax((self._earlier + taken) / (self._spread * np.sqrt(deals)))
