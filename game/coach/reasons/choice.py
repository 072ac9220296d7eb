"""One card to play, seen beside the cards that could be played in its place."""

from collections.abc import Iterable

from game.coach.hand_analysis import HandAnalysis
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS

HIGH_POINTS = 10  # a ten or an ace


class Choice:
    def __init__(self, sight: HandAnalysis, card: Card, instead: Card | None = None) -> None:
        """`instead` is the card that the player had in mind, which a reason speaks of where it can."""
        self.sight = sight
        self.card = card
        self.group = sight.order.group(card)
        self.is_trump = self.group == TRUMPS
        self.worth = sight.worth(card)
        self.legal = sight.order.playable(sight.hand, sight.board.trick)
        # Dearest first.
        self.rivals: Cards = tuple(
            other for other in sorted(self.legal, key=sight.cost, reverse=True) if not sight.are_equal(card, other)
        )
        alike = sight.among(self.rivals, self.group)
        self.higher = tuple(other for other in alike if sight.order.beats(other, card))
        self.lower = tuple(other for other in alike if other not in self.higher)
        self._instead = instead

    def pick(self, cards: Iterable[Card]) -> Card | None:
        """The one among them to speak of."""
        cards = tuple(cards)
        return self._instead if self._instead in cards else next(iter(cards), None)

    def richer(self) -> Cards:
        """The rivals worth more points, richest first."""
        worth = self.sight.worth
        return tuple(sorted((card for card in self.rivals if worth(card) > self.worth), key=worth, reverse=True))

    @property
    def opens_trumping(self) -> bool:
        """Whether being rid of this suit would let the player trump it."""
        sight = self.sight
        return not self.is_trump and bool(sight.mine(TRUMPS)) and sight.anybody_may_hold(self.group)
