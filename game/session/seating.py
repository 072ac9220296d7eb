"""Who sits where in a new match, and by which rules."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from game.engine.games import GAMES
from game.engine.history import Aid, BotSeat, History, MatchMetadata, Person
from game.engine.options import Options
from game.engine.rules import Rules
from game.engine.setup import Setup, stable_hash
from game.messages import UserError
from game.storage.settings import HOUSE, Settings


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6), "big")


def seated(setup: Setup, level: str, name: str | None, seat: int = 0) -> History:
    """A new match with the named player in `seat` and bots in the others; with no name, bots all round."""
    seats = tuple(
        Person(name)
        if other == seat and name is not None
        else BotSeat(level, stable_hash(setup.seed, "bot", other) % 10**9)
        for other in range(setup.players)
    )
    return History.begin(setup, MatchMetadata(os.urandom(8).hex(), datetime.now().replace(microsecond=0), seats))


def chosen_rules(settings: Settings) -> Rules:
    return GAMES.get(settings.game) or next(iter(GAMES.values()))


def chosen_players(rules: Rules, settings: Settings) -> int:
    return settings.players if settings.players in rules.table_sizes else rules.default_players


def chosen_options(rules: Rules, players: int, settings: Settings) -> Options:
    presets = rules.presets(players)
    name = settings.presets.get(rules.key, "standard")
    options = presets.get(name, presets["standard"])
    if name == HOUSE:
        for option, text in settings.house_rules.get(rules.key, {}).items():
            # An edited settings file may name a choice that does not exist; the default then stands.
            with suppress(UserError):
                options = options.choosing(option, text)
    return options


def match_from(settings: Settings, name: str) -> History:
    rules = chosen_rules(settings)
    players = chosen_players(rules, settings)
    setup = Setup.by_lot(rules, chosen_options(rules, players, settings), players, fresh_seed())
    return seated(setup, settings.level, name)


def rematch(history: History, name: str, default_level: str) -> History:
    """The same game, rules and opponents, with new cards."""
    old = history.setup
    return seated(
        Setup.by_lot(old.rules, old.options, old.players, fresh_seed()), history.metadata.level or default_level, name
    )


def adopted(history: History, name: str, default_level: str) -> History:
    """An opened record as a match of its own, so that playing on can never overwrite a saved one."""
    seat = history.metadata.own_seat
    metadata = seated(history.setup, history.metadata.level or default_level, name, seat).metadata
    written = history.metadata.seats or metadata.seats
    seats = tuple(
        old if isinstance(old, BotSeat) and other != seat else new
        for other, (old, new) in enumerate(zip(written, metadata.seats, strict=True))
    )
    return replace(history, metadata=replace(metadata, seats=seats, aids=history.metadata.aids | {Aid.OPENED}))


def resumed(history: History, name: str, default_level: str) -> History:
    """A saved match. A record that somebody copied into the data folder may not say who sits where."""
    if sum(isinstance(who, Person) for who in history.metadata.seats) == 1:
        return history
    copy = adopted(history, name, default_level)
    return replace(copy, metadata=replace(copy.metadata, id=history.metadata.id))
