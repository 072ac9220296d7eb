"""One order per deal decides following, winning and sorting."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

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


@dataclass(frozen=True, slots=True)
class CardOrder:
    ranks: tuple[Rank, ...] = tuple(Rank)  # lowest first
    trump: Suit | None = None
    top_trumps: Cards = ()  # trumps whatever their printed suit, lowest first

    def is_trump(self, card: Card) -> bool:
        return card.suit == self.trump or card in self.top_trumps

    def group(self, card: Card) -> Group:
        return TRUMPS if self.is_trump(card) else card.suit

    def strength(self, card: Card) -> int:
        """Compares cards of one group."""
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
        if not trick:
            return hand
        led = self.group(trick[0].card)
        return tuple(card for card in hand if self.group(card) == led) or hand

    def arrange(self, hand: Iterable[Card]) -> Cards:
        """Trumps first, then suits in alternating colours, each from high to low."""
        cards = sorted(hand, key=self.strength, reverse=True)
        arranged = [card for card in cards if self.is_trump(card)]
        suits = [suit for suit in Suit if any(self.group(card) == suit for card in cards)]
        reds = sum(suit.is_red for suit in suits)
        want_red = not arranged[-1].suit.is_red if arranged else 2 * reds > len(suits)
        while suits:
            suit = next((suit for suit in suits if suit.is_red == want_red), suits[0])
            suits.remove(suit)
            arranged += [card for card in cards if self.group(card) == suit]
            want_red = not suit.is_red
        return tuple(arranged)
