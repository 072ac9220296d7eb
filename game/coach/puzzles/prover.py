"""Decides exactly whether a goal can be forced in an ending with no stock.

A plan must work in every deal that fits what is shown. That is the same as playing against one defence that settles
who holds a card only when it plays it, and may do so in any way that still leaves a possible deal. The player's
choices then depend only on the cards played, so no plan can peek.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.ai.skills import Situation
from game.coach.puzzles.book import SEAT, missing
from game.engine.cards import Card
from game.engine.state import State
from game.thinking import Thinking

NODES_IN_A_SLICE = 20


class Node(NamedTuple):
    """Cards are numbered by their place in the pack, and sets of them are bits."""

    may_hold: tuple[int, ...]  # by seat
    sizes: tuple[int, ...]
    seat: int  # to move
    trick: tuple[tuple[int, int], ...]  # seat and card
    need: int  # tricks or card points


def members(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


@lru_cache(maxsize=4096)
def can_be_dealt(may_hold: tuple[int, ...], sizes: tuple[int, ...]) -> bool:
    """Hall's condition: every set of hands has enough cards to choose from."""
    seats = [seat for seat, size in enumerate(sizes) if size and seat != SEAT]
    for count in range(1, len(seats) + 1):
        for some in combinations(seats, count):
            pool = 0
            for seat in some:
                pool |= may_hold[seat]
            if pool.bit_count() < sum(sizes[seat] for seat in some):
                return False
    return True


class Prover:
    def __init__(self, start: State, is_open: bool) -> None:
        board, order = start.board, start.board.order
        self.cards = order.arrange(board.pack)
        self._is_open = is_open
        self._counts_tricks = not board.objective.counts_points
        self._worth = [board.rules.worth(card) for card in self.cards]
        self._group = [
            self._bits(*(other for other in self.cards if order.group(other) == order.group(card)))
            for card in self.cards
        ]
        self._beaten_by = [
            self._bits(*(other for other in self.cards if order.beats(other, card))) for card in self.cards
        ]
        self._known: dict[Node, bool] = {}
        self.visited = 0

    def _bits(self, *cards: Card) -> int:
        return sum(1 << self.cards.index(card) for card in cards)

    def node(self, state: State) -> Node:
        """What the player knows of the state."""
        assert state.decision is not None
        view = state.view(SEAT)
        situation, groups = Situation.of(view), {state.board.order.group(card) for card in self.cards}
        may_hold = tuple(
            self._bits(*state.hand(seat))
            if self._is_open or seat not in situation.others
            else self._bits(*(card for group in groups for card in situation.may_hold(seat, group)))
            for seat in range(state.board.players)
        )
        trick = tuple((seat, self.cards.index(card)) for seat, card in state.board.trick)
        return Node(may_hold, view.hand_sizes, state.decision.seat, trick, missing(state.board))

    def _equivalent_cards(self, node: Node) -> int:
        """The cards that are no different from the next higher one, which is in the same hand."""
        in_play = sum(1 << card for _, card in node.trick)
        for cards in node.may_hold:
            in_play |= cards
        equivalent, higher = 0, -1
        for card in members(in_play):
            pair = 1 << card | 1 << max(higher, 0)
            alike = higher >= 0 and self._group[card] & pair == pair and self._worth[card] == self._worth[higher]
            # Two cards that may lie in different hands could meet in a trick, where their order does matter.
            if alike and [cards & pair for cards in node.may_hold if cards & pair] == [pair]:
                equivalent |= 1 << card
            higher = card
        return equivalent

    def moves(self, node: Node, skipping: int = 0) -> Iterator[tuple[int, Node]]:
        """Each card that the seat to move might play, and what follows."""
        seat, held = node.seat, node.may_hold[node.seat]
        led = self._group[node.trick[0][1]] if node.trick else -1
        # Whoever holds every card they may hold has no way to be out of the suit.
        playable = (held & led or held) if held.bit_count() == node.sizes[seat] else held
        sizes = (*node.sizes[:seat], node.sizes[seat] - 1, *node.sizes[seat + 1 :])
        for card in members(playable & ~skipping):
            bit = 1 << card
            may_hold = [cards & ~bit for cards in node.may_hold]
            if not bit & led:
                may_hold[seat] &= ~led
            if not sizes[seat]:
                may_hold[seat] = 0
            if seat == SEAT or can_be_dealt(tuple(may_hold), sizes):
                yield card, self._after(node, card, tuple(may_hold), sizes)

    def _after(self, node: Node, card: int, may_hold: tuple[int, ...], sizes: tuple[int, ...]) -> Node:
        trick, players = (*node.trick, (node.seat, card)), len(sizes)
        seat = (node.seat + 1) % players
        while seat != trick[0][0]:
            if sizes[seat]:
                return Node(may_hold, sizes, seat, trick, node.need)
            seat = (seat + 1) % players
        winner, best = trick[0]
        for seat, card in trick[1:]:
            if self._beaten_by[best] >> card & 1:
                winner, best = seat, card
        gain = 0 if winner != SEAT else 1 if self._counts_tricks else sum(self._worth[card] for _, card in trick)
        leaders = (seat % players for seat in range(winner, winner + players) if sizes[seat % players])
        return Node(may_hold, sizes, next(leaders, winner), (), node.need - gain)

    def within_reach(self, node: Node) -> bool:
        """Whether enough tricks or points are left at all."""
        tricks = node.sizes[SEAT] + any(seat == SEAT for seat, _ in node.trick)
        if self._counts_tricks or not tricks:
            return node.need <= tricks
        left = sum(1 << card for _, card in node.trick)
        for cards in node.may_hold:
            left |= cards
        return node.need <= sum(self._worth[card] for card in members(left))

    def wins(self, node: Node) -> Thinking[bool]:
        if node.need <= 0:
            return True
        if (known := self._known.get(node)) is not None:
            return known
        self.visited += 1
        if self.visited % NODES_IN_A_SLICE == 0:
            yield
        result = False
        if self.within_reach(node):
            # The player needs one card that wins; the defence one that does not let them.
            wanted = node.seat == SEAT
            result = not wanted
            for _, following in self.moves(node, self._equivalent_cards(node)):
                if (yield from self.wins(following)) == wanted:
                    result = wanted
                    break
        self._known[node] = result
        return result

    def winning_cards(self, node: Node) -> Thinking[tuple[Card, ...]]:
        """The cards of the seat to move after which the player can still force the goal."""
        found = []
        for card, following in self.moves(node):
            if (yield from self.wins(following)):
                found.append(self.cards[card])
        return tuple(found)
