"""The exact ending of two-player 55: once the stock is gone, each player knows the other's hand."""

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, bits_of
from game.ai.batch.critic import final_outlook
from game.ai.batch.table import Table
from game.thinking import Thinking

MOST_CARDS = 5


def is_open_ending(table: Table) -> bool:
    sizes = {int(hand).bit_count() for hand in table.hands[:, 0]}
    return table.seats == 2 and not table.stock_left.any() and len(sizes) == 1 and max(sizes) <= MOST_CARDS


class Solver:
    """Minimax over whole tricks. It remembers positions, and so serves one set of trumps."""

    def __init__(self, table: Table) -> None:
        groups = table.groups[:, 0].tolist()
        self._suit = {1 << bit: suit for suit in groups for bit in bits_of(suit)}
        self._points = {1 << bit: points for bit, points in enumerate(table.pack.points.tolist())}
        self._trumps: int = groups[TRUMPS]
        self._known: dict[tuple[int, int], int] = {}

    def outlook(self, table: Table) -> Thinking[Array]:
        """Finishes every deal of a table that is between tricks, with best play from both."""
        leaders, deals = table.to_move, table.deals
        leads = []
        for own, other in zip(
            table.hands[leaders, deals].tolist(), table.hands[1 - leaders, deals].tolist(), strict=True
        ):
            if (own, other) not in self._known:
                for bit in bits_of(own):  # fills the memory in short steps
                    self._after_leading(own, other, 1 << bit)
                    yield
            leads.append(self._lead(own, other))
        left = table.pack.points_in(table.hands.sum(axis=0))
        gain = (left + np.array(leads)) // 2
        table.taken[leaders, deals] += gain
        table.taken[1 - leaders, deals] += left - gain
        return final_outlook(table)

    def _lead(self, own: int, other: int) -> int:
        """The points that the leader takes from here on, less those of the other."""
        if (own, other) not in self._known:
            best, cards = -1000 if own else 0, own
            while cards:
                card = cards & -cards
                cards ^= card
                best = max(best, self._after_leading(own, other, card))
            self._known[own, other] = best
        return self._known[own, other]

    def _after_leading(self, own: int, other: int, card: int) -> int:
        suit = self._suit[card]
        beaters = suit & card - 1 | self._trumps & ~suit
        worst, replies = 1000, other & suit or other
        while replies:
            reply = replies & -replies
            replies ^= reply
            points = self._points[card] + self._points[reply]
            if reply & beaters:
                worst = min(worst, -points - self._lead(other ^ reply, own ^ card))
            else:
                worst = min(worst, points + self._lead(own ^ card, other ^ reply))
        return worst
