"""The names and faces at the table."""

from typing import NamedTuple

from game.engine.history import History, Person
from game.storage.profiles import Profile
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
    who = history.metadata.seats[seat] if history.metadata.seats else None
    name = who.name if isinstance(who, Person) and history.is_over else ""
    characters = (Character(name or profile.name or words.say("You"), profile.portrait), *OPPONENTS)
    players = history.setup.players
    return tuple(characters[(other - seat) % players] for other in range(players))
