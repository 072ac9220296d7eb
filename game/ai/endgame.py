"""Solves endings with every card open: each seat plays what gives it the best chance of winning the match."""

from typing import NamedTuple

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, bits_of, count, members
from game.ai.batch.table import NOTHING_LED, Table, first_seat
from game.ai.match_value import MatchValue
from game.thinking import Thinking

POSITIONS_A_STEP = 2500  # so that no step takes more than 2 ms
# A hand of n cards offers about n to this power different plays. Card points make fewer cards equal.
BRANCHING_FOR_TRICKS, BRANCHING_FOR_POINTS = 0.72, 0.8
SAME_VALUE = 1e-6


def tree_size(hand_sizes: tuple[int, ...], counts_points: bool) -> float:
    """Roughly how many ways there are to play out one deal."""
    power = BRANCHING_FOR_POINTS if counts_points else BRANCHING_FOR_TRICKS
    return float(np.prod([held**power for size in hand_sizes for held in range(1, size + 1)]))


class _Positions(NamedTuple):
    """The little of a `Table` that a solver needs. The last axis is the position."""

    hands: Array
    taken: Array
    to_move: Array
    waiting: Array
    asked: Array  # the cards of the suit led, or none
    beaters: Array
    winner: Array
    pot: Array

    def take(self, columns: Array) -> "_Positions":
        return _Positions(*(each.take(columns, axis=-1) for each in self))


class Solver:
    """Expands the trees of many deals at once, a card at a time. It serves one set of trumps, and no stock.

    Where a seat has several equally good cards, each is taken to be as likely as the others.
    """

    def __init__(self, table: Table, match: MatchValue, seat: int) -> None:
        self._match, self._seat, self._pack = match, seat, table.pack
        self._suit, self._beaters = np.zeros((2, 64), np.int64)  # by card
        for group, suit in enumerate(table.groups[:, 0].tolist()):
            for bit in bits_of(suit):
                self._suit[bit] = suit
                self._beaters[bit] = suit & (1 << bit) - 1 | table.trumps[0] * (group != TRUMPS)
        self._worthless = sum(1 << bit for bit in self._pack.names if not self._pack.points[bit])
        self._seat_bits = 1 << np.arange(table.seats)

    def outcomes(self, table: Table) -> Thinking[Array]:
        """The seat's `MatchValue.outcomes` in every deal of the table."""
        asked = table.groups[table.group_led, table.deals] * (table.group_led != NOTHING_LED)
        positions = _Positions(
            table.hands, table.taken, table.to_move, table.waiting, asked, table.beaters, table.winner, table.pot
        )
        _, distinct, copies = np.unique(np.vstack(positions), return_index=True, return_inverse=True, axis=1)
        solved = yield from self._solve(positions.take(distinct), int(count(table.hands[:, 0]).sum()))
        return solved[table.seats :, copies.reshape(-1)]

    def _solve(self, positions: _Positions, plays_left: int) -> Thinking[Array]:
        """By position: every seat's value, and then the outcomes of the solver's own seat."""
        size = len(positions.pot)
        if size > POSITIONS_A_STEP:
            parts = []
            for columns in np.array_split(np.arange(size), -(-size // POSITIONS_A_STEP)):
                parts.append((yield from self._solve(positions.take(columns), plays_left)))
            return np.concatenate(parts, axis=1)
        if not plays_left:
            outcomes = self._match.outcomes(positions.taken)
            return np.concatenate([self._match.values(outcomes), outcomes[:, self._seat]])

        parents, cards = members(self._choices(positions))
        children = self._play(positions.take(parents), cards)
        yield
        solved = yield from self._solve(children, plays_left - 1)
        if len(parents) == size:
            return solved
        starts = np.searchsorted(parents, np.arange(size))
        own = solved[positions.to_move[parents], np.arange(len(parents))]
        best = own >= np.maximum.reduceat(own, starts)[parents] - SAME_VALUE
        chosen: Array = np.stack([np.bincount(parents, row * best) for row in solved]) / np.bincount(parents, best)
        yield
        return chosen

    def _choices(self, positions: _Positions) -> Array:
        """The legal cards. Of those that are as good as each other, only one."""
        hand = positions.hands[positions.to_move, np.arange(len(positions.pot))]
        following = hand & positions.asked
        legal = np.where(following, following, hand)
        # The carry runs from each card through the cards that are gone, to the next one in play.
        gone, plain = self._pack.cards & ~positions.hands.sum(axis=0), legal & self._worthless
        winners, losers = plain & positions.beaters, plain & ~positions.beaters
        choices: Array = legal & ~((gone + (winners << 1)) & winners | (gone + (losers << 1)) & losers)
        return choices

    def _play(self, positions: _Positions, cards: Array) -> _Positions:
        """Changes the hands and the amounts taken in place."""
        hands, taken, seat, waiting, asked, beaters, winner, pot = positions
        size, card = len(cards), np.int64(1) << cards
        columns, wins = np.arange(size), beaters & card != 0
        hands.reshape(-1)[seat * size + columns] ^= card
        asked, beaters = np.where(asked, asked, self._suit[cards]), np.where(wins, self._beaters[cards], beaters)
        winner, pot, waiting = np.where(wins, seat, winner), pot + self._pack.points[cards], waiting & ~(1 << seat)
        if not waiting.all():
            ends = waiting == 0
            taken.reshape(-1)[winner * size + columns] += ends * pot if self._pack.counts_points else ends
            waiting = np.where(ends, self._seat_bits @ (hands != 0), waiting)
            seat, asked, pot = np.where(ends, winner, seat), asked * ~ends, pot * ~ends
            beaters = np.where(ends, self._pack.cards, beaters)
        return _Positions(hands, taken, first_seat(len(hands))[seat, waiting], waiting, asked, beaters, winner, pot)
