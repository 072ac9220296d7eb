"""Hints and bots in a game that they know only by its rules."""

import random

import pytest

import game
from game.coach.claim import rest_are_mine
from game.engine.cards import parse_cards
from game.engine.options import Options
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import opening
from tests.toy_game import Duck

DEALS = 12


def tricks_taken(choose):
    """By seat 0 in all, against random play."""
    total = 0
    for seed in range(DEALS):
        state, rng = opening(Setup.by_lot(Duck(), Options(), 3, seed))[-1], random.Random(seed)
        while state.decision:
            action = rng.choice(state.legal_actions())
            state = state.apply(action if state.decision.seat else choose(state.view(0)) or action)[-1]
        total += state.board.taken[0]
    return total


def hinted(view):
    hint = game.hint(view)
    words = hint.text.lower().replace("win the match", "").replace(".", "").split()
    assert not {"win", "wins", "save", "keep", "trump"} & set(words), hint.text
    return hint.action


@pytest.mark.parametrize("choose", [hinted, game.new_bot("master").choose], ids=["hints", "master"])
def test_they_take_far_fewer_tricks_than_random_play(choose):
    assert tricks_taken(choose) < tricks_taken(lambda view: None) - DEALS / 2


def test_nobody_is_offered_the_rest_of_the_tricks():
    hands = tuple(map(parse_cards, ("AH KH", "QH JH", "TH 9H")))
    assert rest_are_mine(opening(Setup(Duck(), Options(), 3, 0, 0, (Position(hands),)))[-1].view(0)) is None
