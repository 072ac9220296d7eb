"""The names and faces at the table."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from game.ai.opponents import opponents
from game.engine.history import BotSeat, History, Person
from game.session.seating import people_at
from game.storage.profiles import Profile
from game.text.together import name_in_company
from game.text.words import Words


class Character(NamedTuple):
    name: str
    portrait: str


_USUAL = ("fox", "bear", "hare", "badger", "frog")


def usual_opponents() -> tuple[Character, ...]:
    """Those who sit where a match names no opponent."""
    return tuple(map(_opponent, _USUAL))


def _opponent(key: str) -> Character:
    return Character(opponents()[key].name, key)


def characters_at(history: History, seat: int, profile: Profile, words: Words) -> tuple[Character, ...]:
    """The characters by seat, with the profile's own in `seat`."""
    if len(history.metadata.people) > 1 or history.metadata.names_profiles:
        return in_company(people_at(history, profile), history.setup.players, words)
    who = history.metadata.seats[seat] if history.metadata.seats else None
    name = who.name if isinstance(who, Person) and history.is_over else ""
    characters = (Character(name or profile.name or words.say("You"), profile.portrait), *usual_opponents())
    players = history.setup.players
    named = {
        other: _opponent(who.character)
        for other, who in enumerate(history.metadata.seats)
        if isinstance(who, BotSeat) and who.character in opponents()
    }
    return tuple(named.get(other, characters[(other - seat) % players]) for other in range(players))


def in_company(people: Mapping[int, Person], players: int, words: Words) -> tuple[Character, ...]:
    """The same whoever looks: the persons, and the opponents in the order of their seats."""
    bots = cycle(usual_opponents())
    return tuple(
        Character(name_in_company(who.name, who.portrait, words), who.portrait) if who else next(bots)
        for who in map(people.get, range(players))
    )
