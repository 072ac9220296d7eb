"""What comes before the card play of 3-5-8, for many deals at once: exchange, trump, talon and discard."""

from __future__ import annotations

import copy

import numpy as np

from game.ai.batch.bits import Array, count, strongest
from game.ai.batch.table import Table


class Opening:
    """Carries a table from the deal to the first lead. The declarer is the same seat in every deal."""

    def __init__(self, table: Table, talon: Array, declarer: int, discard_first: bool, awaits_trump: bool) -> None:
        self.table = table
        self.declarer = declarer
        self.discard_first = discard_first
        self.awaits_trump = awaits_trump
        self.talon = talon  # empty once picked up
        self.owed = table.exchanged.copy()  # by seat: cards still to give, or minus those still to receive
        self.pending = np.zeros_like(table.hands)  # by receiver: gifts that wait for the giver's last one
        self.to_show = np.zeros_like(table.hands)  # by giver: cards the declarer must show on finding them
        self.discards_left = int(count(talon[0]))

    def take(self, deals: Array) -> Opening:
        part = copy.copy(self)
        part.table, part.talon = self.table.take(deals), self.talon[deals]
        part.owed, part.pending, part.to_show = self.owed[:, deals], self.pending[:, deals], self.to_show[:, deals]
        return part

    @property
    def exchanging(self) -> bool:
        return bool(self.owed.any())

    @property
    def over(self) -> bool:
        return bool(self.table.waiting.any())

    def givers(self) -> Array:
        """Who gives next in each deal. Meaningless where the exchange is over."""
        seats: Array = ((self.owed > 0) * (1 + self.table.targets)).argmax(axis=0)
        return seats

    def give(self, deals: Array, cards: Array, receivers: Array) -> None:
        table, givers, card = self.table, self.givers()[deals], np.int64(1) << cards
        table.hands[givers, deals] ^= card
        table.holds[givers, receivers, deals] |= card
        self.pending[receivers, deals] |= card
        self.owed[givers, deals] -= 1
        self.owed[receivers, deals] += 1
        finished = self.owed[givers, deals] == 0
        for receiver in range(table.seats):
            due = finished & (self.pending[receiver, deals] != 0)
            if due.any():
                self._give_back(deals[due], givers[due], receiver)
        self.advance()

    def _give_back(self, deals: Array, givers: Array, receiver: int) -> None:
        table, suits = self.table, self.table.pack.suits[:, None]
        gifts = self.pending[receiver, deals]
        held = (table.hands[receiver, deals] | gifts) & suits
        due = count(gifts & suits)
        returned, above = np.zeros_like(held), np.zeros_like(held)
        for nth in range(due.max()):
            best = strongest(held & ~returned)
            returned |= best * (due > nth)
            above = np.where(due > nth, suits & best - 1, above)
        returned, above = returned.sum(axis=0), above.sum(axis=0)

        self.pending[receiver, deals] = 0
        table.hands[receiver, deals] = held.sum(axis=0) & ~returned
        table.hands[givers, deals] |= returned
        table.holds[givers, receiver, deals] &= ~returned
        table.lacks[givers, receiver, deals] |= above
        table.holds[receiver, givers, deals] |= returned
        if receiver == self.declarer:
            self.to_show[givers, deals] = above

    def name_trump(self, suits: Array) -> None:
        self.table.name_trumps(self.table.pack.suits[suits])
        self.awaits_trump = False
        self.advance()

    def discard(self, cards: Array) -> None:
        table, card = self.table, np.int64(1) << cards
        table.hands[self.declarer] ^= card
        table.discards[self.declarer] |= card
        self.discards_left -= 1
        self.advance()

    def advance(self) -> None:
        """Does what needs no decision."""
        table = self.table
        if self.exchanging or self.awaits_trump:
            return
        if not (self.discard_first and self.discards_left):
            self._pick_up()
        if not self.discards_left:
            table.lead_from(np.full(len(table), (self.declarer + 1) % table.seats))

    def _pick_up(self) -> None:
        table, shown = self.table, self.to_show & self.talon
        table.hands[self.declarer] |= self.talon
        table.holds[:, self.declarer] |= shown
        table.lacks[:, self.declarer] &= ~shown
        self.talon = np.zeros_like(self.talon)
