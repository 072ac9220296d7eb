"""One member of the family, and what the whole family shares, as values and as JSON."""

from collections.abc import Container, Mapping
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any, TypeVar

from game.assets import ASSETS
from game.engine.games import GAMES
from game.engine.history import LEVELS, LONGEST_NAME
from game.storage.documents import DamagedDocument, Json, member
from game.storage.files import names_in
from game.storage.settings import SPEEDS, Settings

PORTRAITS = ("cat", "dog", "panda", "mouse", "lion", "penguin", "pig", "koala")
_WINDOW_SIDES = range(1, 2**15)

T = TypeVar("T")


@dataclass(frozen=True)
class Profile:
    id: str  # names the folder; the name never does
    name: str = ""  # at most LONGEST_NAME characters, of any kind
    portrait: str = PORTRAITS[0]
    settings: Settings = field(default_factory=Settings)
    stars: Mapping[str, int] = field(default_factory=dict)  # by lesson or puzzle
    bookmarks: Mapping[str, int] = field(default_factory=dict)  # where a lesson was left
    deleted: date | None = None


@dataclass(frozen=True)
class WindowState:
    size: tuple[int, int] | None = None
    fullscreen: bool = False


@dataclass(frozen=True)
class Family:
    playing: str = ""  # a profile's id
    window: WindowState = WindowState()


def read_profile(profile_id: str, content: Json) -> Profile:
    portrait, deleted = member(content, "portrait", ""), member(content, "deleted", "")
    try:
        deleted_on = date.fromisoformat(deleted) if deleted else None
    except ValueError:
        raise DamagedDocument("'deleted' is not a date") from None
    return Profile(
        profile_id,
        member(content, "name", "")[:LONGEST_NAME],
        portrait if portrait in PORTRAITS else PORTRAITS[0],
        _read_settings(member(content, "settings", {})),
        {key: min(max(stars, 0), 3) for key, stars in _table(content, "stars", 0).items()},
        {key: step for key, step in _table(content, "bookmarks", 0).items() if step >= 0},
        deleted_on,
    )


def write_profile(profile: Profile) -> Json:
    return {
        "name": profile.name,
        "portrait": profile.portrait,
        "settings": asdict(profile.settings),
        "stars": dict(profile.stars),
        "bookmarks": dict(profile.bookmarks),
        "deleted": profile.deleted.isoformat() if profile.deleted else "",
    }


def read_family(content: Json) -> Family:
    window: Json = member(content, "window", {})
    width, height = member(window, "width", 0), member(window, "height", 0)
    size = (width, height) if width in _WINDOW_SIDES and height in _WINDOW_SIDES else None
    return Family(member(content, "playing", ""), WindowState(size, member(window, "fullscreen", False)))


def write_family(family: Family) -> Json:
    width, height = family.window.size or (0, 0)
    window = {"width": width, "height": height, "fullscreen": family.window.fullscreen}
    return {"playing": family.playing, "window": window}


def _table(content: Json, key: str, example: T) -> dict[str, T]:
    table: Json = member(content, key, {})
    return {name: member(table, name, example) for name in table}


def _read_settings(content: Json) -> Settings:
    """A choice that this release does not know, such as a later language, is no damage: the default stands in."""
    choices: dict[str, Container[Any]] = {
        "language": ("", "en", *names_in(ASSETS / "locale")),
        "speed": SPEEDS,
        "volume": range(11),
        "game": GAMES,
        "level": LEVELS,
    }
    values = {name: member(content, name, default) for name, default in asdict(Settings()).items()}
    values["presets"] = _table(content, "presets", "")
    values["house_rules"] = {game: _table(values["house_rules"], game, "") for game in values["house_rules"]}
    return Settings(**{name: value for name, value in values.items() if name not in choices or value in choices[name]})
