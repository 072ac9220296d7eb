"""What is measured by watching the running program."""

import shutil
import statistics
import subprocess
import sys
import time

import psutil

from tools.speed.screen import Screen

_LAUNCHES = 15
_COLOURS_OF_A_PICTURE = 60  # an empty window has a handful
_PATIENCE = 30


def _stichfest(screen: Screen, *flags: str) -> list[str]:
    return [sys.executable, "-m", "game", "--data-dir", str(screen.folder / "data"), *flags]


def _seconds_to_a_picture(screen: Screen, command: list[str]) -> float:
    while screen.colours() >= _COLOURS_OF_A_PICTURE:
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen(command, env=screen.environment, stderr=subprocess.DEVNULL) as program:
        try:
            while screen.colours() < _COLOURS_OF_A_PICTURE:
                if program.poll() is not None or time.perf_counter() - began > _PATIENCE:
                    raise RuntimeError(f"{command[0]} drew nothing")
                time.sleep(0.003)
            return time.perf_counter() - began
        finally:
            program.kill()


def launch(screen: Screen) -> None:
    programs = {"Stichfest": _stichfest(screen)}
    if lskat := shutil.which("lskat") or shutil.which("lskat", path="/usr/games"):
        programs["LSkat"] = [lskat]
    # In turns, after one run each that fills the caches.
    runs = [[_seconds_to_a_picture(screen, command) for command in programs.values()] for _ in range(_LAUNCHES + 1)]
    for name, seconds in zip(programs, zip(*runs[1:], strict=True), strict=True):
        print(f"launch, {name}: median {statistics.median(seconds):.2f} s, {min(seconds):.2f} to {max(seconds):.2f}")


def idle(screen: Screen, seconds: float = 20) -> None:
    # With this seed the player declares, so the table waits right after the deal.
    for place, flags in (("menu", []), ("table", ["--game", "358", "--level", "master", "--seed", "3"])):
        with subprocess.Popen(_stichfest(screen, *flags), env=screen.environment) as program:
            try:
                time.sleep(4)
                subprocess.run(["xdotool", "mousemove", "900", "800", "key", "Tab"], env=screen.environment, check=True)
                time.sleep(3)
                before = sum(psutil.Process(program.pid).cpu_times()[:2])
                time.sleep(seconds)
                used = sum(psutil.Process(program.pid).cpu_times()[:2]) - before
            finally:
                program.kill()
        print(f"idle, {place}: {used / seconds:.2%} of a core")
