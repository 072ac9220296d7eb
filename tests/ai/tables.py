"""Seeded matches and positions for the bots' tests."""

import random

from game.engine.cards import parse_cards
from game.engine.games import GAMES
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import opening

TABLES = [("358", 3, rules) for rules in GAMES["358"].presets(3)]
TABLES += [("55", players, "standard") for players in range(2, 7)] + [("55", 3, "series")]


def start(game, players, rules="standard", seed=0, stacked=()):
    chosen = GAMES[game]
    return opening(Setup(chosen, chosen.presets(players)[rules], players, seed, 0, stacked))[-1]


def position(game, *hands, **more):
    return start(game, len(hands), stacked=(Position(tuple(map(parse_cards, hands)), **more),))


def random_states(game, players, rules="standard", seed=0, rounds=2):
    """Every state of a randomly played match that waits for a decision, with the action then taken."""
    state, rng = start(game, players, rules, seed), random.Random(seed)
    while state.decision and state.board.round <= rounds:
        action = rng.choice(state.legal_actions())
        yield state, action
        state = state.apply(action)[-1]


def mover(state):
    return state.view(state.decision.seat)
