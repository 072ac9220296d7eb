"""Profiles and the state that they share, as values and as JSON."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct, to_builtins

from game.assets import ASSETS
from game.engine.games import GAMES
from game.engine.history import LEVELS, LONGEST_NAME
from game.storage.documents import DamagedDocument, Json, validated
from game.storage.files import names_in
from game.storage.progress import Progress
from game.storage.settings import SPEEDS, Settings

PORTRAITS = ("cat", "dog", "panda", "mouse", "lion", "penguin", "pig", "koala")
_WINDOW_SIDES = range(1, 2**15)
_MOST_SEATS = max(rules.table_sizes[-1] for rules in GAMES.values())


@dataclass(frozen=True)
class Profile:
    """One player's name, settings and progress: the content of profile.json.

    A new field needs only a type and a default. It may nest dataclasses, mappings, tuples, enums and dates.
    """

    id: str  # names the folder; the name never does
    name: str = ""  # at most LONGEST_NAME characters, of any kind
    portrait: str = PORTRAITS[0]
    settings: Settings = field(default_factory=Settings)
    stars: Mapping[str, int] = field(default_factory=dict)  # by lesson or puzzle
    bookmarks: Mapping[str, int] = field(default_factory=dict)  # where a lesson was left
    deleted: date | None = None
    progress: Progress = field(default_factory=Progress)

    def with_stars(self, key: str, stars: int) -> "Profile":
        """With these stars for a lesson, a puzzle or a stop, unless it had more."""
        return replace(self, stars={**self.stars, key: max(stars, self.stars.get(key, 0))})

    def with_progress(self, **changes: Any) -> "Profile":
        return replace(self, progress=replace(self.progress, **changes))


class WindowState(NamedTuple):
    """How the window was when it was last closed."""

    size: tuple[int, int] | None = None
    fullscreen: bool = False
    maximised: bool = False


@dataclass(frozen=True)
class TableSeat:
    """Who sat in one seat: a profile, a guest, or else a bot."""

    profile: str = ""  # a profile's id or GUEST; empty for a bot
    name: str = ""  # a guest's
    portrait: str = ""  # a guest's
    level: str = LEVELS[0]  # a bot's
    head_start: int = 0


@dataclass(frozen=True)
class Table:
    """Who played together, and how."""

    seats: tuple[TableSeat, ...] = ()
    cards_on_table: bool = False
    game: str = "358"
    preset: str = "standard"


class AppState(NamedTuple):
    """What all profiles share: the content of family.json."""

    playing: str = ""  # a profile's id
    window: WindowState = WindowState()
    table: Table = Table()  # the last one


class _StoredWindow(Struct):
    width: int = 0
    height: int = 0
    fullscreen: bool = False
    maximised: bool = False


def read_app_state(content: Json) -> AppState:
    window = validated(content.get("window", {}), _StoredWindow)
    size = (window.width, window.height) if window.width in _WINDOW_SIDES and window.height in _WINDOW_SIDES else None
    table = validated(content.get("table", {}), Table)
    return AppState(
        validated(content.get("playing", ""), str),
        WindowState(size, window.fullscreen, window.maximised),
        replace(table, seats=tuple(map(_with_known_values, table.seats[:_MOST_SEATS]))),
    )


def _with_known_values(seat: TableSeat) -> TableSeat:
    return TableSeat(
        seat.profile,
        seat.name[:LONGEST_NAME],
        seat.portrait if seat.portrait in ("", *PORTRAITS) else PORTRAITS[0],
        seat.level if seat.level in LEVELS else LEVELS[0],
        max(seat.head_start, 0),
    )


def write_app_state(state: AppState) -> Json:
    window = _StoredWindow(*state.window.size or (0, 0), state.window.fullscreen, state.window.maximised)
    return {"playing": state.playing, "window": to_builtins(window), "table": to_builtins(state.table)}


def read_profile(profile_id: str, content: Json) -> Profile:
    """Raises DamagedDocument. A value out of range is no damage: the nearest or the default stands in."""
    profile = validated(content | {"id": profile_id, "deleted": None}, Profile)
    deleted = validated(content.get("deleted", ""), str)
    try:
        deleted_on = date.fromisoformat(deleted) if deleted else None
    except ValueError:
        raise DamagedDocument("'deleted' is not a date") from None
    return replace(
        profile,
        name=profile.name[:LONGEST_NAME],
        portrait=profile.portrait if profile.portrait in PORTRAITS else PORTRAITS[0],
        settings=_with_known_choices(profile.settings),
        stars={key: min(max(stars, 0), 3) for key, stars in profile.stars.items()},
        bookmarks={key: step for key, step in profile.bookmarks.items() if step >= 0},
        deleted=deleted_on,
    )


def write_profile(profile: Profile) -> Json:
    content: Json = to_builtins(profile) | {"deleted": str(profile.deleted or "")}
    del content["id"]
    return content


def _with_known_choices(settings: Settings) -> Settings:
    """Puts the default in place of a choice that this release lacks, such as a later language."""
    choices: dict[str, Container[Any]] = {
        "language": ("", "en", *names_in(ASSETS / "locale")),
        "speed": SPEEDS,
        "volume": range(11),
        "game": GAMES,
        "level": LEVELS,
    }
    unknown = (name for name, known in choices.items() if getattr(settings, name) not in known)
    return replace(settings, **{name: getattr(Settings, name) for name in unknown})
