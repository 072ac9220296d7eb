"""The exact ending of two-player 55: once the stock is gone, each player knows the other's hand."""

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, bits_of, count
from game.ai.batch.critic import final_result
from game.ai.batch.table import Table
from game.thinking import Thinking

MOST_CARDS = 5
INFINITY = 1000


def is_open_ending(table: Table) -> bool:
    to_move, other = (count(table.hands[seat, table.deals]) for seat in (table.to_move, 1 - table.to_move))
    even = to_move == other + (not table.between_tricks)
    return not table.stock_left.any() and bool((even & (to_move <= MOST_CARDS)).all())


class Solver:
    """Minimax. A value is the points that a seat takes from here on, less those of the other.

    It caches positions, and so serves one set of trumps.
    """

    def __init__(self, table: Table) -> None:
        self._groups: list[int] = table.groups[:, 0].tolist()
        self._suit = {1 << bit: suit for suit in self._groups for bit in bits_of(suit)}
        self._points: dict[int, int] = {1 << bit: points for bit, points in enumerate(table.pack.points.tolist())}
        self._known: dict[tuple[int, int], int] = {}

    def estimate(self, table: Table) -> Thinking[Array]:
        """The results of every deal of the table, with best play from both."""
        seats, deals, leading = table.to_move, table.deals, table.between_tricks
        columns = table.hands[seats, deals], table.hands[1 - seats, deals], table.group_led, table.beaters, table.pot
        positions = [tuple(position) for position in np.stack(columns, axis=1).tolist()]
        values = {}
        for position in dict.fromkeys(positions):
            own, other, group, beaters, pot = position
            for bit in bits_of(own):  # fills the cache in short steps
                if leading:
                    self._after_leading(own, other, 1 << bit)
                else:
                    self._after_reply(own, other, 1 << bit, beaters, pot)
                yield
            values[position] = (
                self._lead(own, other) if leading else self._reply(own, other, self._groups[group], beaters, pot)
            )
        left = table.pack.points_in(table.hands.sum(axis=0)) + table.pot
        gain = (left + np.array([values[position] for position in positions])) // 2
        table.taken[seats, deals] += gain
        table.taken[1 - seats, deals] += left - gain
        return final_result(table)

    def _lead(self, own: int, other: int) -> int:
        if (own, other) not in self._known:
            best, cards = -INFINITY if own else 0, own
            while cards:
                card = cards & -cards
                cards ^= card
                best = max(best, self._after_leading(own, other, card))
            self._known[own, other] = best
        return self._known[own, other]

    def _after_leading(self, own: int, other: int, card: int) -> int:
        suit = self._suit[card]
        beaters = suit & card - 1 | self._groups[TRUMPS] & ~suit
        return -self._reply(other, own ^ card, suit, beaters, self._points[card])

    def _reply(self, own: int, other: int, suit: int, beaters: int, pot: int) -> int:
        best, cards = -INFINITY, own & suit or own
        while cards:
            card = cards & -cards
            cards ^= card
            best = max(best, self._after_reply(own, other, card, beaters, pot))
        return best

    def _after_reply(self, own: int, other: int, card: int, beaters: int, pot: int) -> int:
        pot += self._points[card]
        return pot + self._lead(own ^ card, other) if card & beaters else -pot - self._lead(other, own ^ card)
