"""The command line."""

import argparse
import re
from pathlib import Path
from typing import NoReturn

from game.engine.games import GAMES
from game.engine.history import LEVELS
from game.messages import excerpt
from game.storage.settings import SPEEDS
from game.text.words import LANGUAGES
from game.version import VERSION

_SMALLEST, _LARGEST = (960, 540), (7680, 4320)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {excerpt(message, 400)}\n")


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip()):
        size = int(found[1]), int(found[2])
        if all(least <= side <= most for least, side, most in zip(_SMALLEST, size, _LARGEST, strict=True)):
            return size
    raise argparse.ArgumentTypeError("a size looks like 1280x720, from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST))


def parser() -> Parser:
    # No abbreviations: a flag added later must not change what an old command line means.
    flags = Parser(prog="stichfest", description="Learn and play the card games 3-5-8 and 55.", allow_abbrev=False)
    add = flags.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="open a record")
    add("--game", choices=list(GAMES), help="start a new match, with you in seat 0")
    add("--players", type=int, metavar="N", help="2 to 6 in 55 (default 3)")
    add("--level", choices=LEVELS, help="the opponents (default: as last chosen in the menu)")
    add("--rules", metavar="R", help="; ".join(f"{key}: {', '.join(game.presets(3))}" for key, game in GAMES.items()))
    add("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    add("--demo", action="store_true", help="bots play one match, which is not stored")
    add("--screenshots", type=Path, metavar="DIR", help="with --demo: save a picture of each scene there")
    add("--lang", choices=list(LANGUAGES), help="the language for this run")
    add("--speed", choices=SPEEDS, help="the speed for this run")
    add("--size", type=_size, metavar="WxH", help="the window's size for this run, such as 1280x720")
    add("--data-dir", type=Path, metavar="DIR", help="where profiles and matches are kept")
    add("--version", action="version", version=f"stichfest {VERSION}")
    return flags


def parse(flags: Parser, arguments: list[str] | None) -> argparse.Namespace:
    chosen = flags.parse_args(arguments)
    if chosen.file and (chosen.game or chosen.demo):
        flags.error("FILE cannot be combined with --game or --demo")
    if chosen.screenshots and not chosen.demo:
        flags.error("--screenshots needs --demo")
    for name in ("players", "level", "rules", "seed"):
        if getattr(chosen, name) is not None and not (chosen.game or chosen.demo):
            flags.error(f"--{name} needs --game or --demo")
    return chosen
