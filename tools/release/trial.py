"""Tries a frozen program from outside, on any system: its files, its flags and a match of each game."""

import os
import sys
import tempfile
from array import array
from pathlib import Path

import pygame

from game.ui.kit.lettering import FONTS
from tools.release import contents, licences
from tools.release.product import ROOT, VERSION
from tools.release.programs import Environment, ReleaseError, attempt, expect, run

AWKWARD = "Spiele für Jörg & Zoë"
SAMPLE_RECORD = ROOT / "tests" / "samples" / "records-1" / "358-in-progress.stichfest"
_MATCHES = {
    "358": (("--rules", "quick", "--lang", "de"), {"menu", "deal", "talon", "exchange", "play", "results"}),
    "55": (("--players", "2", "--lang", "en"), {"menu", "deal", "play", "results"}),
}
_FEWEST_COLOURS = 200  # bare felt has a few dozen


def without_python() -> dict[str, str]:
    """This environment, with nothing on the path that the program could lean on."""
    leads_to_python = ("PYTHON", "VIRTUAL_ENV", "CONDA", "LD_LIBRARY_PATH", "DYLD_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(leads_to_python)}
    return kept | {"PATH": str(Path(os.environ["SYSTEMROOT"], "System32")) if sys.platform == "win32" else os.devnull}


def check_files(bundled: Path) -> None:
    """`bundled` is the folder that holds game/_assets."""
    assets = bundled / "game" / "_assets"
    found = {path.relative_to(assets): path.read_bytes() for path in assets.rglob("*") if path.is_file()}
    wanted = {path.relative_to(ROOT / "assets"): path.read_bytes() for path in contents.shipped_assets()}
    expect(found == wanted, f"it holds the {len(wanted)} assets, byte for byte, and no others")
    fonts = {path.name for path in bundled.rglob("*.[to]tf")}
    expect(fonts == {file for _, file in FONTS.values()}, "it holds the game's fonts and no others")
    notices = (bundled / licences.FILE).read_text("utf-8")
    if licences.UNKNOWN in notices:
        raise ReleaseError(f"add to tools/release/licences.py:{notices.partition(licences.UNKNOWN)[2]}")


def check_flags(program: Path, environment: Environment) -> None:
    expect(run([program, "--version"], environment).strip() == f"stichfest {VERSION}", "--version prints the version")
    expect("--screenshots" in run([program, "--help"], environment), "--help lists the flags")
    refused = attempt([program, "--game", "55", "--players", "9"], environment, 120)
    one_line = len(refused.stderr.splitlines()) == 1 and "players" in refused.stderr
    expect(refused.returncode == 2 and one_line, "a bad flag gives one line and status 2")


def play(program: Path, environment: Environment, pictures: Path, game: str, *flags: str) -> None:
    options, scenes = _MATCHES[game]
    for old in pictures.glob("*.png"):
        old.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        heard = Path(scratch, "sound.raw")
        recording = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
        demo = ("--demo", "--game", game, "--level", "master", "--seed", "7", "--speed", "instant", *options, *flags)
        places = ("--screenshots", pictures, "--data-dir", Path(scratch, AWKWARD))
        run([program, *demo, *places], {**environment, **recording}, 600, Path(scratch))
        expect(heard.is_file() and any(heard.read_bytes()), f"{game}: Master plays a match, with sound")
    drawn = {path.stem for path in pictures.glob("*.png") if _colours(path) >= _FEWEST_COLOURS}
    expect(drawn >= scenes, f"{game}: {len(scenes)} scenes are drawn, see {pictures}")


def _colours(path: Path) -> int:
    with path.open("rb") as file:
        return len(set(array("I", pygame.image.tobytes(pygame.image.load(file), "RGBA"))))


def try_program(program: Path, bundled: Path, environment: Environment, pictures: Path) -> None:
    check_files(bundled)
    check_flags(program, environment)
    for game in _MATCHES:
        play(program, environment, pictures / game, game)
