"""Who sits where in a new match, and by which rules."""

import os
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from game.engine.games import GAMES
from game.engine.history import GUEST, Aid, BotSeat, History, MatchMetadata, Person
from game.engine.options import Options
from game.engine.rules import Rules
from game.engine.setup import Setup, stable_hash
from game.messages import UserError
from game.storage.profiles import PORTRAITS, Profile
from game.storage.settings import HOUSE, Settings

SEEDS = random.Random()  # of new deals; tests seed it


def fresh_seed() -> int:
    return SEEDS.getrandbits(48)


def seated(setup: Setup, level: str, name: str | None, seat: int = 0) -> History:
    """A new match with the named player in `seat` and bots in the others; with no name, bots all round."""
    seats = [Person(name) if each == seat and name is not None else BotSeat(level, 0) for each in range(setup.players)]
    return begun(setup, seats)


def begun(setup: Setup, seats: Sequence[Person | BotSeat]) -> History:
    """A new match in which the bots get seeds of their own, and nobody has had help."""
    fresh = tuple(
        replace(who, seed=stable_hash(setup.seed, "bot", seat) % 10**9)
        if isinstance(who, BotSeat)
        else replace(who, aids=frozenset())
        for seat, who in enumerate(seats)
    )
    now = datetime.now().replace(microsecond=0)
    return History.begin(setup, MatchMetadata(os.urandom(8).hex(), now, fresh))


def people_at(history: History, playing: Profile) -> dict[int, Person]:
    """The persons by seat, each with a profile or GUEST, and a face. `playing` owns a match that names no profile."""
    metadata, people = history.metadata, dict[int, Person]()
    own_seat = metadata.seat_of_profile(playing.id)
    for seat, person in metadata.people.items():
        taken = {each.portrait for each in (*metadata.people.values(), *people.values())}
        free = [face for face in (playing.portrait, *PORTRAITS) if face not in taken]
        portrait = person.portrait if person.portrait in PORTRAITS else free[0]
        profile = playing.id if seat == own_seat else person.profile or GUEST
        people[seat] = replace(person, profile=profile, portrait=portrait)
    return people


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
    old, metadata = history.setup, history.metadata
    setup = replace(Setup.by_lot(old.rules, old.options, old.players, fresh_seed()), head_start=old.head_start)
    if len(metadata.people) > 1 or metadata.names_profiles or old.head_start:
        again = begun(setup, metadata.seats)
        return again.with_aid(Aid.CARDS_ON_TABLE) if Aid.CARDS_ON_TABLE in metadata.aids else again
    return seated(setup, metadata.level or default_level, name)


def adopted(history: History, name: str, default_level: str, profiles: Sequence[Profile] = ()) -> History:
    """An opened record as a match of its own, so that playing on can never overwrite a saved one.

    Several persons stay several. `profiles` are those of this computer, the one that is playing first.
    """
    seat = history.metadata.own_seat
    metadata = seated(history.setup, history.metadata.level or default_level, name, seat).metadata
    written = history.metadata.seats or metadata.seats
    seats = tuple(
        old if isinstance(old, BotSeat) and other != seat else new
        for other, (old, new) in enumerate(zip(written, metadata.seats, strict=True))
    )
    if len(history.metadata.people) > 1:
        people = _recognised(history.metadata.people, profiles)
        seats = tuple(people.get(other, who) for other, who in enumerate(seats))
    return replace(history, metadata=replace(metadata, seats=seats, aids=history.metadata.aids | {Aid.OPENED}))


def _recognised(people: dict[int, Person], profiles: Sequence[Profile]) -> dict[int, Person]:
    """A person with a profile's name is that profile. The first profile takes a seat too; the rest are guests."""
    found: dict[int, Profile] = {}
    for seat, person in people.items():
        namesakes = [each for each in profiles if each.name == person.name and each not in found.values()]
        if person.name and namesakes:
            found[seat] = namesakes[0]
    free = [seat for seat in people if seat not in found]
    if free and profiles and profiles[0] not in found.values():
        found[free[0]] = profiles[0]
    return {
        seat: replace(person, profile=found[seat].id, portrait=found[seat].portrait)
        if seat in found
        else replace(person, profile=GUEST)
        for seat, person in people.items()
    }


def resumed(history: History, name: str, default_level: str) -> History:
    """A saved match. A record that somebody copied into the data folder may not say who sits where."""
    if history.metadata.people:
        return history
    copy = adopted(history, name, default_level)
    return replace(copy, metadata=replace(copy.metadata, id=history.metadata.id))
