"""The journey's chapters and stops, from assets/journey.toml. A stop's key names its stars, so it never changes."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.ai.opponents import Opponent, opponents
from game.assets import ASSETS
from game.engine.games import GAMES
from game.engine.setup import Setup, stable_hash

_KIND_DEAL_AMONG = 60


@dataclass(frozen=True)
class LessonStop:
    key: str
    chapter: str
    lesson: str
    is_optional: bool = False


@dataclass(frozen=True)
class PracticeStop:
    key: str
    chapter: str
    skill: str = ""  # empty for a mix of the skills that need it most


@dataclass(frozen=True)
class PuzzleStop:
    key: str
    chapter: str
    places: range  # in `all_puzzles`


@dataclass(frozen=True)
class GameStop:
    key: str
    chapter: str
    game: str
    preset: str
    opponents: tuple[Opponent, ...]
    is_first_of_its_size: bool

    def setup(self, seed: int) -> Setup:
        rules, players = GAMES[self.game], len(self.opponents) + 1
        return Setup.by_lot(rules, rules.presets(players)[self.preset], players, seed)

    def kind_setup(self, seed: int) -> Setup:
        """Seat 0 begins with the lowest target, and with the best hand of many deals. Later rounds are as they fall."""
        plain = self.setup(seed)
        seeds = (stable_hash(seed, attempt) % 2**48 for attempt in range(_KIND_DEAL_AMONG))
        return max((Setup(plain.rules, plain.options, plain.players, each, 1) for each in seeds), key=_strength)


Stop = LessonStop | PracticeStop | PuzzleStop | GameStop


@dataclass(frozen=True)
class Chapter:
    key: str  # also names its map and its souvenir
    title: str
    souvenir: str
    stops: tuple[Stop, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    tables = tomllib.loads((ASSETS / "journey.toml").read_text("utf-8"))
    return tuple(
        Chapter(key, table["title"], table["souvenir"], tuple(_stop(key, each) for each in table["stops"]))
        for key, table in tables.items()
    )


@cache
def stops() -> dict[str, Stop]:
    """By key, in the journey's order."""
    return {stop.key: stop for chapter in chapters() for stop in chapter.stops}


def chapter_of(stop: Stop) -> Chapter:
    return next(chapter for chapter in chapters() if chapter.key == stop.chapter)


def games() -> list[GameStop]:
    return [stop for stop in stops().values() if isinstance(stop, GameStop)]


def _stop(chapter: str, table: dict[str, Any]) -> Stop:
    match table:
        case {"lesson": lesson}:
            return LessonStop(f"lesson:{lesson}", chapter, lesson, table.get("optional", False))
        case {"practice": "mixed"}:
            return PracticeStop(f"practice:{chapter}", chapter)
        case {"practice": skill}:
            return PracticeStop(f"practice:{skill}", chapter, skill)
        case {"puzzles": [first, last]}:
            return PuzzleStop(f"puzzles-{first}", chapter, range(first - 1, last))
        case {"key": key, "game": game, "rules": preset, "against": keys}:
            against = tuple(opponents()[each] for each in keys)
            return GameStop(key, chapter, game, preset, against, table.get("kind", False))
    raise ValueError(f"journey.toml: not a stop: {table}")


def _strength(setup: Setup) -> int:
    """Of seat 0's first hand. High cards count far more than middle ones."""
    dealt = setup.deal(None).board
    return sum((card.rank + 9 * dealt.order.is_trump(card)) ** 3 for card in setup.position(1).hands[0])
