"""The named opponents of assets/opponents.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.ai.manners import MANNERS
from game.assets import ASSETS


@dataclass(frozen=True)
class Opponent:
    key: str  # also the name of the portrait
    name: str
    level: str
    habit: str  # what to notice, as an English message; {name} is the opponent
    answer: str  # how to beat it
    manner: str = ""


@cache
def opponents() -> Mapping[str, Opponent]:
    """By key, from the gentlest to the strongest."""
    tables = tomllib.loads((ASSETS / "opponents.toml").read_text("utf-8"))
    for table in tables.values():
        if "manner" in table:
            table |= {"habit": MANNERS[table["manner"]].habit, "answer": MANNERS[table["manner"]].answer}
    return {key: Opponent(key, **table) for key, table in tables.items()}
