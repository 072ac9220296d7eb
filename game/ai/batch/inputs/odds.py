"""The chance that each other seat holds each card of 55, and what follows from it for a trick."""

import numpy as np

from game.ai.batch.bits import BIG, SKAT_PACK, TRUMPS, Array, count, flags
from game.ai.batch.likelihood import BITS
from game.ai.batch.table import NOTHING_LED, Table

CERTAIN = 24  # a chance of one, as a small integer
BALANCING_ROUNDS = 2
TINY = np.float32(1e-9)
AFTER_JACKS = 4  # an unused bit, whose "higher cards" are all the jacks

_SUITS = flags(np.array([*SKAT_PACK.suits, SKAT_PACK.top_trumps]), BITS).astype(np.float32)  # and then the jacks
_SUITS_AND_LOW_CARDS = np.concatenate([_SUITS, _SUITS * (SKAT_PACK.points < BIG)])
_POINTS = (_SUITS * SKAT_PACK.points).astype(np.float32)
_HIGHER = np.tril(_SUITS.T @ _SUITS, -1)  # by card: the higher ones of its printed suit
_HIGHER[AFTER_JACKS, :AFTER_JACKS] = 1


class Odds:
    """Arrays are by other seat, then card or group, then deal. Cards are taken to lie independently."""

    def __init__(self, table: Table, others: Array, out: Array) -> None:
        self._table = table
        hidden = out & ~(table.turn_up * (table.stock_left > 0))
        sizes = count(table.hands[others, table.deals]).astype(np.float32)[:, None]
        chance = np.ascontiguousarray((table.likelihoods[others, :, table.deals] * flags(hidden, BITS)).swapaxes(1, 2))
        in_stock = np.maximum(table.stock_left - 1, 0).astype(np.float32) / np.maximum(count(hidden), 1) + TINY
        for _ in range(BALANCING_ROUNDS):  # every hand has its size, and every card lies in one place
            chance *= sizes / (chance.sum(axis=1, keepdims=True) + TINY)
            chance /= chance.sum(axis=0) + in_stock
        self.chance = chance
        lacks = np.log(np.float32(1.001) - chance)
        self._lacks_higher = _HIGHER @ lacks
        lacks_all = _SUITS_AND_LOW_CARDS @ lacks
        self.void = np.exp(self._by_group(lacks_all[:, : TRUMPS + 1]))
        self._only_big = np.exp(self._by_group(lacks_all[:, TRUMPS + 1 :])) - self.void
        self._points = self._by_group(_POINTS @ chance)

    def _by_group(self, by_suit: Array) -> Array:
        """Adds the trump suit to the jacks."""
        moved = by_suit[:, :TRUMPS] * (self._table.groups[:TRUMPS] == 0)
        by_suit[:, TRUMPS] += moved.sum(axis=1)
        by_suit[:, :TRUMPS] -= moved
        return by_suit

    def groups(self, waiting: Array) -> list[Array]:
        """What to expect of the others in each group. `waiting` are those yet to play to this trick."""
        behind = waiting[:, None].astype(np.float32)
        trumping = self.void * (1 - self.void[:, TRUMPS:])
        return [
            CERTAIN * (1 - trumping * behind).prod(axis=0),
            CERTAIN * (1 - trumping).prod(axis=0),
            CERTAIN * self.void.mean(axis=0),
            CERTAIN * (self._only_big * behind).sum(axis=0),
            2 * (self._points * behind).sum(axis=0),
            2 * self._points.sum(axis=0),
        ]

    def cards(self, deals: Array, cards: Array, group: Array, wins: Array, waiting: Array) -> list[Array]:
        """The chances of each card to take this trick, and to take one that it leads."""
        table = self._table

        def at(values: Array, rows: Array | int) -> Array:
            return values.reshape(len(values), -1).take(rows * len(table) + deals, axis=1)

        led = np.where(table.group_led[deals] == NOTHING_LED, group, table.group_led[deals])
        under_jacks = (group == TRUMPS) & (cards > AFTER_JACKS)
        higher = 1 - np.exp(at(self._lacks_higher, cards) + at(self._lacks_higher, AFTER_JACKS) * under_jacks)
        beaten_if_led = higher + at(self.void, group) * (1 - at(self.void, TRUMPS)) * (group != TRUMPS)
        beaten_now = np.where(group == led, beaten_if_led, at(self.void, led) * higher)
        now = (1 - beaten_now * waiting.take(deals, axis=1)).prod(axis=0) * wins
        if_led = (1 - beaten_if_led).prod(axis=0)
        points = table.pack.points[cards]
        chances = [CERTAIN * now, CERTAIN * if_led, CERTAIN * (1 - higher).prod(axis=0)]
        return [*chances, now * (points + table.pot[deals]), (1 - now) * points * 4, if_led * points * 4]
