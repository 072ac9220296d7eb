"""Card play between playbooks, ten times as fast as on the engine: no events, no views, one shared tracker."""

import random
from dataclasses import dataclass, replace

from game.ai.skills.playbook import Playbook
from game.ai.skills.situation import Situation
from game.ai.tracker import Holding
from game.engine.actions import Decision, Kind, Play
from game.engine.board import Board
from game.engine.cards import Card, Cards
from game.engine.events import CardPlayed, TrickWon
from game.engine.order import Trick
from game.engine.piles import STOCK, TURN_UP, Place, Zone
from game.engine.state import State


@dataclass
class Playout:
    """A round from its first lead on. Nobody remembers the exchange."""

    board: Board
    hands: list[Cards]
    stock: Cards  # the turn-up last
    out: list[Cards]  # by seat, the cards that it has not seen
    holdings: list[Holding]  # by seat, what the others know of its hand

    @classmethod
    def of(cls, state: State) -> "Playout":
        board, piles = state.board, state.piles
        hands = [board.order.arrange(state.hand(seat)) for seat in range(board.players)]
        own = [{*hand, *piles.cards(Place(Zone.DISCARDS, seat))} for seat, hand in enumerate(hands)]
        out = [board.order.arrange(card for card in board.pack if card not in cards) for cards in own]
        holdings = [Holding(unknown=[frozenset()] * len(hand)) for hand in hands]
        return cls(board, hands, piles.cards(STOCK) + piles.cards(TURN_UP), out, holdings)

    def copy(self) -> "Playout":
        holdings = [Holding(list(holding.known), list(holding.unknown)) for holding in self.holdings]
        return replace(self, hands=list(self.hands), out=list(self.out), holdings=holdings)

    @property
    def to_move(self) -> int | None:
        assert self.board.leader is not None
        done = [played.seat for played in self.board.trick]
        seats = self.board.clockwise(self.board.leader)
        return next((seat for seat in seats if self.hands[seat] and seat not in done), None)

    def situation(self, seat: int) -> Situation:
        others = {other: holding for other, holding in enumerate(self.holdings) if other != seat}
        turn_up = self.stock[-1] if self.stock else None
        decision = Decision(Kind.PLAY, seat)
        return Situation(self.board, decision, self.hands[seat], self.out[seat], others, len(self.stock), turn_up)

    def choose(self, seat: int, playbook: Playbook, rng: random.Random) -> Card:
        legal = self.board.order.playable(self.hands[seat], self.board.trick)
        if len(legal) == 1:
            return legal[0]
        action = playbook.choose(self.situation(seat), rng)
        assert isinstance(action, Play)
        return action.card

    def play(self, seat: int, card: Card) -> None:
        order = self.board.order
        self.board = CardPlayed(seat, card).onto(self.board)
        self.hands[seat] = _without(self.hands[seat], card)
        self.out = [_without(cards, card) for cards in self.out]
        self.holdings[seat].loses(card, order)
        if (led := order.group(self.board.trick[0].card)) != order.group(card):
            self.holdings[seat].lacks(led)
        if self.to_move is None:
            self._finish_trick()

    def _finish_trick(self) -> None:
        board = self.board
        winner = board.order.winning(board.trick).seat
        points = sum(board.rules.worth(played.card) for played in board.trick)
        self.board = TrickWon(Trick(board.trick, winner, points)).onto(board)
        for seat, card in zip(board.clockwise(winner), self.stock, strict=False):
            self.hands[seat] = board.order.arrange((*self.hands[seat], card))
            self.out[seat] = _without(self.out[seat], card)
            self.holdings[seat].gains(card if card == board.turn_up else None)
        self.stock = self.stock[board.players :]

    def finish(self, playbooks: list[Playbook], rng: random.Random) -> Board:
        while (seat := self.to_move) is not None:
            self.play(seat, self.choose(seat, playbooks[seat], rng))
        return self.board


def _without(cards: Cards, card: Card) -> Cards:
    if card not in cards:
        return cards
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
