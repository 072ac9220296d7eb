"""Times the frozen and the unfrozen program from their start to the menu's pixels on a virtual screen."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tools.release.product import ROOT
from tools.release.programs import Command, Environment, ReleaseError, eventually, expect
from tools.release.screen import Screen

SLOWEST_RATIO = 1.5
_PROBES = 16  # along each side of the screen
_FELT_PROBES = 16  # more than the picture on the installer's pages covers


def shows_menu(screen: Screen) -> bool:
    """Frames arrive whole and the first one is the menu, so seeing felt is enough."""
    width, height = screen.size
    steps = range(1, _PROBES + 1)
    spots = ((width * x // (_PROBES + 1), height * y // (_PROBES + 1)) for x in steps for y in steps)
    colours = (screen.colour_at(x, y) for x, y in spots)
    return sum(red < 50 < green and abs(green - blue) < 16 for red, green, blue in colours) >= _FELT_PROBES


def _seconds_to_menu(command: Command, environment: Environment, screen: Screen) -> float:
    began = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=pipe) as game:
        try:
            while not shows_menu(screen):
                if game.poll() is not None or time.perf_counter() - began > 120:
                    raise ReleaseError(f"{Path(command[0]).name} drew no menu")
                time.sleep(0.003)
            seconds = time.perf_counter() - began
        finally:
            game.kill()
    eventually(lambda: not shows_menu(screen))
    return seconds


def compare(frozen: Command, python: Command, environment: Environment, screen: Screen, pairs: int = 15) -> None:
    """The two take turns, so a busy machine slows both alike. A first pair warms the caches and is not counted."""
    environment = {**environment, "DISPLAY": screen.display}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # which would make the unfrozen one compile at each start
    with tempfile.TemporaryDirectory() as data:
        commands = [[*start, "--data-dir", os.fspath(data)] for start in (frozen, (*python, "-m", "game"))]
        timed = [[_seconds_to_menu(command, environment, screen) for command in commands] for _ in range(pairs + 1)][1:]
    for label, times in zip(("frozen", "unfrozen"), zip(*timed, strict=True), strict=True):
        print(f"{label}: median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")
    ratio = statistics.median(ours / theirs for ours, theirs in timed)
    expect(ratio <= SLOWEST_RATIO, f"the median ratio of {pairs} pairs is {ratio:.2f}, at most {SLOWEST_RATIO}")
