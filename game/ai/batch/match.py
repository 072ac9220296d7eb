"""Matches of 3-5-8 between two rounds, many at once: the scoring, and the inputs of the match network."""

from dataclasses import dataclass

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.network import Network, softmax
from game.engine.games.three_five_eight import HouseRules
from game.engine.options import Until

TIE_BREAK_RANGE = 10_000  # more than the tricks of any match


def splits(tricks: int) -> Array:
    """Every way to share the tricks among three seats, one in each column."""
    first, second = np.nonzero(np.add.outer(np.arange(tricks + 1), np.arange(tricks + 1)) <= tricks)
    return np.stack([first, second, tricks - first - second])


def shares(standings: Array) -> Array:
    """The share of the win, by seat and column: the highest standings divide it."""
    best = standings == standings.max(axis=0)
    share: Array = best / best.sum(axis=0)
    return share


@dataclass(frozen=True)
class Matches:
    """Arrays are by seat and match, the seats clockwise from the declarer of the coming round."""

    house: HouseRules
    rounds: int  # played so far
    scores: Array
    tricks: Array  # of all rounds
    margins: Array  # which the coming exchange evens out

    def after(self, taken: Array, targets: Array) -> tuple["Matches", Array]:
        """The matches a round later, and the shares of the win in the same new order: zeros where play goes on."""
        house, margins = self.house, taken - targets
        scores = self.scores + (margins if house.scoring == "tricks" else margins >= 0)
        tricks, (until, limit) = self.tricks + taken, house.ending
        match until:
            case Until.ROUNDS:
                won = shares(scores * TIE_BREAK_RANGE + tricks) * (self.rounds + 1 >= limit)
            case Until.POINTS:
                won = shares(scores) * (scores.max(axis=0) >= limit)
            case Until.TRICKS:
                won = shares(taken) * (taken.max(axis=0) >= limit)
        exchanged = margins * (house.exchange & (margins.sum(axis=0) == 0))
        scores, tricks, exchanged, won = (np.roll(each, -1, axis=0) for each in (scores, tricks, exchanged, won))
        return Matches(house, self.rounds + 1, scores, tricks, exchanged), won

    def take(self, columns: Array) -> "Matches":
        return Matches(self.house, self.rounds, *(x[:, columns] for x in (self.scores, self.tricks, self.margins)))

    def win_chances(self, network: Network) -> Array:
        return softmax(network(self.features()))

    def features(self) -> Array:
        house, (until, limit) = self.house, self.house.ending
        by_tricks, hand = house.scoring == "tricks", sum(house.targets)
        to_points, to_rounds = until == Until.POINTS, until == Until.ROUNDS
        step = hand**0.5 if by_tricks else 1  # roughly what a good round adds to a score
        needs = np.maximum(limit - self.scores, 1) / step
        left = np.full(needs.shape[1], max(limit - self.rounds, 1)) if to_rounds else needs.min(axis=0)
        behind = (self.scores.max(axis=0) - self.scores) / step * (until != Until.TRICKS)
        ahead_in_tricks = (self.tricks - self.tricks.mean(axis=0)) / np.sqrt(hand * left) * to_rounds
        by_seat = [np.minimum(behind / np.sqrt(left), 6), behind == 0, np.clip(ahead_in_tricks, -3, 3)]
        by_seat += [to_points * (needs <= 1), to_points * (needs <= 2), to_points / np.maximum(needs, 0.5)]
        by_seat += [self.margins / hand**0.5 * 2, np.abs(self.margins) / hand**0.5 * 2]
        whole: list[Array | float] = [to_points, to_rounds, by_tricks, house.exchange, house.talon == "discard-first"]
        whole += [8 / hand, 16 * house.targets[0] / hand - 8, hand == 6, *(to_rounds & (left % 3 == n) for n in (1, 2))]
        whole += [(until != Until.TRICKS) * each for each in (np.log(left), left <= 1, left <= 2)]
        return np.concatenate([*by_seat, np.broadcast_arrays(*whole)], dtype=np.float32)
