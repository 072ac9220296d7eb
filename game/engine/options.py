"""House rules: frozen values, each with a spelling for records."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from game.messages import UserError, excerpt, mark

MOST_ROUNDS = 99


class Until(StrEnum):
    ROUNDS = "rounds"
    POINTS = "points"
    TRICKS = "tricks"  # taken by one seat in one round


class Ending(NamedTuple):
    """When a match ends: after the round in which the limit is reached."""

    until: Until
    limit: int

    def __str__(self) -> str:
        return f"{self.limit} {self.until.removesuffix('s') if self.limit == 1 else self.until}"


def endings(until: Until, limits: range) -> dict[str, Ending]:
    return {str(ending): ending for ending in (Ending(until, limit) for limit in limits)}


ANY_ROUNDS = endings(Until.ROUNDS, range(1, MOST_ROUNDS + 1))


@dataclass(frozen=True)
class Options:
    """What every game lets a table choose. A game adds its own fields and their CHOICES."""

    ending: Ending = ANY_ROUNDS["1 round"]

    CHOICES: ClassVar[Mapping[str, Mapping[str, Any]]] = {"ending": ANY_ROUNDS}

    @property
    def stars(self) -> int | None:
        """How many points win the match, where points come one at a time and are never lost."""
        return None

    def spelled(self) -> dict[str, str]:
        """Each option as a record spells it, by name."""
        return {
            name: next(text for text, value in choices.items() if value == getattr(self, name))
            for name, choices in self.CHOICES.items()
        }

    def choosing(self, name: str, text: str) -> "Options":
        """A copy with one option set from its spelling. Raises UserError."""
        if text not in self.CHOICES.get(name, ()):
            raise UserError(mark('"{text}" is not a choice for {name}'), text=excerpt(text), name=excerpt(name))
        return replace(self, **{name: self.CHOICES[name][text]})
