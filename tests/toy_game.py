"""A game that the product does not know: no trump, and the fewest tricks win. This file is all that it takes."""

from game.engine.cards import FULL_PACK, Rank, Suit
from game.engine.objective import Objective
from game.engine.rules import Rules


class FewestTricks(Objective):
    def value(self, tally, seat):
        return -tally.taken[seat]


class Duck(Rules):
    key = "duck"
    title = "Duck"
    objective = FewestTricks()
    pack = tuple(card for card in FULL_PACK if card.rank >= Rank.NINE and card.suit != Suit.DIAMONDS)
    table_sizes = range(3, 4)
    hand_size = 6
