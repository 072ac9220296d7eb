"""Seeded matches for the coach's tests. No bot moves in them, so a change to the bots changes nothing here."""

import random
from dataclasses import replace
from functools import cache

from game.engine.actions import Kind, parse_action
from game.engine.cards import Suit, parse_cards
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.options import ANY_ROUNDS
from game.engine.position import Position
from game.engine.setup import Setup

TABLES = [("358", 3, preset) for preset in ("quick", "standard", "9-5-2", "sergeant-major")]
TABLES += [("55", players, "series") for players in (2, 3, 4, 5, 6)]


def sensible(state):
    """Names the longest suit, leads high, wins cheaply, and otherwise parts with the lowest card."""
    legal, order, trick = state.legal_actions(), state.board.order, state.board.trick
    if state.decision.kind == Kind.TRUMP:
        return max(legal, key=lambda action: sum(card.suit == action.suit for card in state.hand(state.decision.seat)))
    cheapest = sorted(legal, key=lambda action: (order.is_trump(action.card), order.strength(action.card)))
    if state.decision.kind == Kind.PLAY and not trick:
        return max(cheapest, key=lambda action: order.strength(action.card))
    winners = [action for action in cheapest if trick and order.beats(action.card, order.winning(trick).card)]
    return (winners or cheapest)[0]


@cache
def played(game, players, preset, seed, rounds=3):
    """Half the moves are sensible and half are random."""
    rules, dice = GAMES[game], random.Random(seed)
    history = History.begin(Setup.by_lot(rules, rules.presets(players)[preset], players, seed))
    while (state := history.state).decision and state.board.round <= rounds:
        history = history.after(dice.choice(state.legal_actions()) if dice.random() < 0.5 else sensible(state))
    return history


def decisions(seeds, tables=TABLES):
    for table in tables:
        for seed in seeds:
            yield from (state for state in played(*table, seed).states if state.decision)


def position(game, hands, *actions, trump=None, leader=0, stock="", turn_up="", **more):
    rules, hands = GAMES[game], tuple(map(parse_cards, hands.split("/")))
    options = replace(rules.presets(len(hands))["standard"], ending=ANY_ROUNDS["1 round"])
    up = next(iter(parse_cards(turn_up)), None)
    start = Position(hands, turn_up=up, stock=parse_cards(stock), trump=trump and Suit(trump), leader=leader, **more)
    history = History.begin(Setup(rules, options, len(hands), 0, 0, (start,)))
    for action in actions:
        history = history.after(parse_action(action if " " in action else f"play {action}"))
    return history
