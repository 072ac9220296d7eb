"""Which trained networks play which table, and loading them."""

from functools import cache
from pathlib import Path

from game.ai.batch.network import Networks, load_networks
from game.assets import ASSETS

FOLDER = ASSETS / "policies"
TABLES = {"358": (3,), "55-two": (2,), "55-many": (3, 4, 5, 6)}  # the table sizes that each file plays


def file_of(name: str, folder: Path = FOLDER) -> Path:
    return folder / f"{name}.npz"


def name_for(game: str, players: int) -> str:
    return next(name for name, sizes in TABLES.items() if name.startswith(game) and players in sizes)


def networks_for(game: str, players: int, folder: Path) -> Networks:
    return _loaded(file_of(name_for(game, players), folder))


_loaded = cache(load_networks)
