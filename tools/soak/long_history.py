"""What 10,000 finished matches cost: the launch, against a profile with ten, and opening the history and statistics.

python -m tools.soak.long_history [--matches 10000] [--runs 21]

Every figure comes from a fresh process, and the two profiles take turns, so that other load hits both alike.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from game.storage.store import Store
from tools.soak.matches import new_match, played

# The real command, until its first drawing is on the screen; then one button of the menu, if one is named.
_LAUNCH = """
import os, sys, time
from game.__main__ import main
from game.ui.app import App
draw = App.draw
def first_drawing(app):
    draw(app)
    if button := sys.argv[2]:
        began, worked = time.perf_counter(), time.process_time()
        app.controls.offered[button].press()
        draw(app)
        print(time.perf_counter() - began, time.process_time() - worked, len(app.scenes.top.results), flush=True)
    os._exit(0)
App.draw = first_drawing
main(["--data-dir", sys.argv[1], "--size", "1280x720"])
"""


def fill(folder: Path, matches: int) -> None:
    """Fifty different matches of both games, stored over and over under new ids and dates, and one in progress."""
    kinds = [played(new_match(seed, "358" if seed % 2 else "55")) for seed in range(min(matches, 50))]
    store = Store(folder)
    with patch.object(os, "fsync", lambda _: None):
        for number in range(matches):
            history, date = kinds[number % len(kinds)], datetime(2020, 1, 1) + timedelta(hours=5 * number)
            store.save_match(replace(history, metadata=replace(history.metadata, id=os.urandom(8).hex(), date=date)))
            store.close()
        store.save_match(played(new_match(0, "358"), 100))
        store.close()


def launch(folder: Path, button: str = "") -> tuple[float, list[str]]:
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    began = time.perf_counter()
    said = subprocess.check_output([sys.executable, "-c", _LAUNCH, folder, button], env=os.environ | quiet, text=True)
    return time.perf_counter() - began, said.split()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=21)
    arguments = parser.parse_args()
    seconds: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        fill(few, 10)
        fill(many, arguments.matches)
        for run in range(arguments.runs):
            for folder in (few, many) if run % 2 else (many, few):
                seconds[f"launch with {folder.name}"].append(launch(folder)[0])
            for page, button in {"history": "history", "statistics": "chart"}.items():
                taken, worked, listed = launch(many, button)[1]
                assert int(listed) == arguments.matches
                seconds[f"open the {page}"].append(float(taken))
                seconds[f"open the {page}, processor time"].append(float(worked))
    for what, times in seconds.items():
        least, median, most = (1000 * pick(times) for pick in (min, statistics.median, max))
        print(f"{what}: median {median:.0f} ms, from {least:.0f} to {most:.0f}")
    ratios = [many / few for many, few in zip(seconds["launch with many"], seconds["launch with few"], strict=True)]
    print(f"launch with many over launch with few: median of the pairs {statistics.median(ratios) - 1:+.1%}")


if __name__ == "__main__":
    main()
