"""Matches of random legal actions, as raw material."""

import random
from dataclasses import replace

from game.engine.games import GAMES
from game.engine.history import GUEST, Aid, History, Person
from game.engine.setup import Setup, preset
from game.session.seating import seated


def new_match(seed: int, game: str = "55", players: int = 3, rules: str = "standard", level: str = "casual") -> History:
    setup = Setup.by_lot(GAMES[game], preset(GAMES[game], players, rules), players, seed)
    history = seated(setup, level, "Jürgen")
    return replace(history, metadata=replace(history.metadata, id=f"{game}-{seed}"))


def together(history: History, *profiles: str) -> History:
    """The match with these profiles or guests in the first seats."""
    people = tuple(Person(f"Player {seat}", profile, "pig") for seat, profile in enumerate(profiles))
    return replace(history, metadata=replace(history.metadata, seats=people + history.metadata.seats[len(people) :]))


def with_head_start(history: History, *scores: int) -> History:
    return History.begin(replace(history.setup, head_start=scores), history.metadata)


def any_match(seed: int) -> History:
    rng = random.Random(seed)
    rules = rng.choice(list(GAMES.values()))
    players = rng.choice(rules.table_sizes)
    history = new_match(seed, rules.key, players, rng.choice(list(rules.presets(players))))
    if rng.random() < 0.3:
        history = with_head_start(history, *rng.choices(rules.head_starts(history.setup.options), k=players))
        return together(history, "0", GUEST).with_aid(Aid.HINT, 1)
    return history


def one_more(history: History) -> History:
    """Depends on the match alone, so a match that is resumed goes on as it would have."""
    rng = random.Random(history.setup.seed * 10_000 + len(history.actions))
    return history.after(rng.choice(history.state.legal_actions()))


def played(history: History, actions: int = 2000) -> History:
    for _ in range(actions):
        if history.is_over:
            break
        history = one_more(history)
    return history
