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


OPPONENTS = (
    Character("Fina", "fox"),
    Character("Bruno", "bear"),
    Character("Hedi", "hare"),
    Character("Dario", "badger"),
    Character("Otto", "frog"),
)


def characters_at(history: History, seat: int, profile: Profile, words: Words) -> tuple[Character, ...]:
    """The characters by seat, with the profile's own in `seat`."""
    if len(history.metadata.people) > 1 or history.metadata.names_profiles:
        return in_company(people_at(history, profile), history.setup.players, words)
    who = history.metadata.seats[seat] if history.metadata.seats else None
    name = who.name if isinstance(who, Person) and history.is_over else ""
    characters = (Character(name or profile.name or words.say("You"), profile.portrait), *OPPONENTS)
    players = history.setup.players
    named = {
        other: Character(opponents()[who.character].name, who.character)
        for other, who in enumerate(history.metadata.seats)
        if isinstance(who, BotSeat) and who.character in opponents()
    }
    return tuple(named.get(other, characters[(other - seat) % players]) for other in range(players))


def in_company(people: Mapping[int, Person], players: int, words: Words) -> tuple[Character, ...]:
    """The same whoever looks: the persons, and the opponents in the order of their seats."""
    opponents = cycle(OPPONENTS)
    return tuple(
        Character(name_in_company(who.name, who.portrait, words), who.portrait) if who else next(opponents)
        for who in map(people.get, range(players))
    )
