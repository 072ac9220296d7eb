from itertools import groupby, pairwise

import pytest

from game.engine.cards import Suit, parse_cards
from game.engine.order import CardOrder


@pytest.mark.parametrize("trump", [None, *Suit])
def test_a_hand_is_arranged_with_trumps_first_and_colours_alternating(trump):
    hand = CardOrder(trump=trump).arrange(parse_cards("2C AC 3S KS 4H QH 5D JD"))
    suits = [suit for suit, _ in groupby(card.suit for card in hand)]
    assert len(suits) == 4
    assert trump in (None, suits[0])
    assert all(one.is_red != other.is_red for one, other in pairwise(suits))
    assert all(one.rank > other.rank for one, other in pairwise(hand) if one.suit == other.suit)


def test_three_suits_put_the_odd_colour_in_the_middle():
    assert CardOrder().arrange(parse_cards("2C 2H 2D")) == parse_cards("2H 2C 2D")


def test_suits_keep_their_places_when_one_runs_out():
    assert CardOrder().arrange(parse_cards("2S 2H 2C")) == parse_cards("2C 2H 2S")
    assert CardOrder().arrange(parse_cards("2S 2H")) == parse_cards("2H 2S")
