"""The ranking of cards in a deal: following suit, winning a trick and sorting a hand."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, permutations
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from game.engine.cards import Card, Cards, Rank, Suit

TRUMPS: Final = "trumps"
# What a card counts as when following suit.
Group = Suit | Literal["trumps"]


class Played(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Played, ...]
    winner: int
    points: int


class CardOrder(Struct, frozen=True):
    ranks: tuple[Rank, ...] = tuple(Rank)  # lowest first
    trump: Suit | None = None
    top_trumps: Cards = ()  # trumps whatever their printed suit, lowest first

    def is_trump(self, card: Card) -> bool:
        return card.suit == self.trump or card in self.top_trumps

    def group(self, card: Card) -> Group:
        return TRUMPS if self.is_trump(card) else card.suit

    def strength(self, card: Card) -> int:
        """The card's rank within its group; higher wins."""
        if card in self.top_trumps:
            return len(self.ranks) + self.top_trumps.index(card)
        return self.ranks.index(card.rank)

    def beats(self, card: Card, best: Card) -> bool:
        """Whether the card takes the trick from the one now winning it."""
        if self.group(card) == self.group(best):
            return self.strength(card) > self.strength(best)
        return self.is_trump(card)

    def winning(self, trick: Sequence[Played]) -> Played:
        best = trick[0]
        for played in trick[1:]:
            if self.beats(played.card, best.card):
                best = played
        return best

    def playable(self, hand: Cards, trick: Sequence[Played]) -> Cards:
        """The cards of the hand that may be played to the trick."""
        if not trick:
            return hand
        led = self.group(trick[0].card)
        return tuple(card for card in hand if self.group(card) == led) or hand

    def arrange(self, hand: Iterable[Card]) -> Cards:
        """The hand sorted for display: trumps, then suits in alternating colours, each from high to low."""
        cards = sorted(hand, key=self.strength, reverse=True)
        trumps = [card for card in cards if self.is_trump(card)]
        held = frozenset(card.suit for card in cards if not self.is_trump(card))
        suits = _suit_order(held, self.trump, beside_trumps=bool(trumps))
        return (*trumps, *(card for suit in suits for card in cards if self.group(card) == suit))


@cache
def _suit_order(held: frozenset[Suit], trump: Suit | None, beside_trumps: bool) -> tuple[Suit, ...]:
    """Suits keep their places through a round, unless that would put more of one colour side by side."""
    circle = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)
    start = circle.index(trump) if trump else 0
    usual = [suit for suit in circle[start:] + circle[:start] if suit in held]
    first = [trump] if trump and beside_trumps else []
    return min(permutations(usual), key=lambda suits: sum(a.is_red == b.is_red for a, b in pairwise([*first, *suits])))
