"""Seeded matches for the coach's tests. No learned bot moves in them, so new weights change nothing here."""

import random
from dataclasses import replace
from functools import cache

from game import ai
from game.engine.actions import parse_action
from game.engine.cards import Suit, parse_cards
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.options import ANY_ROUNDS
from game.engine.position import Position
from game.engine.setup import Setup

TABLES = [("358", 3, preset) for preset in ("quick", "standard", "9-5-2", "sergeant-major")]
TABLES += [("55", players, "series") for players in (2, 3, 4, 5, 6)]


@cache
def played(game, players, preset, seed, rounds=3):
    """Half the moves are sensible and half are random."""
    rules, dice, bot = GAMES[game], random.Random(seed), ai.new_bot("casual", seed)
    history = History.begin(Setup.by_lot(rules, rules.presets(players)[preset], players, seed))
    while (decision := history.state.decision) and history.state.board.round <= rounds:
        view = history.state.view(decision.seat)
        history = history.after(dice.choice(view.legal) if dice.random() < 0.5 else bot.choose(view))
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
