"""Kills a process that plays and saves as fast as it can, and checks the data folder after every kill.

python -m tools.soak.kills [--kills 200] [--seed 1]
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from game.engine.history import GUEST, History
from game.storage.files import read_record_file
from game.storage.store import Store, Table
from tools.soak.matches import new_match, one_more, together

ROOT = Path(__file__).resolve().parents[2]


def play_until_killed(folder: Path) -> None:
    """Announces each action before it is saved, and waits for the write before the next, as the game does."""
    store = Store(folder)
    while True:
        results, uncounted = store.matches.results()
        saved = next((each for each in store.unfinished() if each.id.startswith(f"{each.game}-")), None)
        number = len(results) + len(uncounted) + 1
        history = saved and store.load(saved)
        history = history or (new_match(number, "358", rules="1-2-3") if number % 4 == 0 else new_match(number))
        if not history.actions and number % 3 == 0:
            history = together(history, store.profile.id, GUEST)
        while True:
            print(history.metadata.id, len(history.actions), flush=True)
            store.save_match(history)
            if len(history.actions) % 5 == 0:
                store.remember_table(Table(cards_on_table=not store.last_table.cards_on_table))
                store.update(replace(store.profile, bookmarks={"actions": len(history.actions)}))
            store.close()
            if history.is_over:
                break
            history = one_more(history)


def kill_once(folder: Path, delay: float) -> list[tuple[str, int]]:
    command = [sys.executable, "-m", "tools.soak.kills", "--victim", str(folder)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        first = victim.stdout.readline()
        time.sleep(delay)
        assert victim.poll() is None, "the victim died by itself"
        victim.kill()
        lines = (first + victim.stdout.read()).split("\n")[:-1]
    return [(match_id, int(actions)) for match_id, actions in map(str.split, lines)]


def check(folder: Path, announced: dict[str, int], last: str) -> Counter[str]:
    """Raises AssertionError if anything but the very last action is lost. Counts where the kill landed."""
    records: dict[str, History] = {}
    landed = Counter({"in the middle of a write": int(any(folder.rglob("*.tmp")))})
    for path in folder.rglob("*.stichfest"):
        history = read_record_file(path)
        assert records.setdefault(history.metadata.id, history) is history, f"{path.name} is there twice"
        landed["between a match's last write and its move"] += history.is_over and path.parent.name == "playing"
    for match_id, actions in announced.items():
        stored = len(records[match_id].actions) if match_id in records else -1
        assert stored >= actions - (match_id == last), f"{match_id} has {stored} actions of {actions}"
        landed["with the last action lost"] += stored < actions
        announced[match_id] = stored
    store = Store(folder)
    unfinished = {saved.id for saved in store.unfinished()}
    store.close()
    list(store.matches.count_in(store.matches.results()[1]))
    store.close()
    counted = [result.id for result in store.matches.results()[0]]
    assert sorted(counted) == sorted(key for key, history in records.items() if history.is_over)
    assert unfinished == records.keys() - set(counted)
    assert not (notices := store.take_notices()), notices
    for leftover in list(folder.rglob("*.tmp")):
        leftover.unlink()  # or the next kill would be counted as landing in a write too
    return landed


def run(folder: Path, kills: int, seed: int) -> Counter[str]:
    rng, announced, landed = random.Random(seed), dict[str, int](), Counter[str]()
    for _ in range(kills):
        heard = kill_once(folder, rng.uniform(0, 0.2))
        announced.update(heard)
        landed += check(folder, announced, heard[-1][0])
    return landed + Counter(matches=len(announced))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        play_until_killed(arguments.victim)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "tests" / "samples" / "data-1", folder, dirs_exist_ok=True)
        landed = run(Path(folder), arguments.kills, arguments.seed)
    print(f"{arguments.kills} kills, and every save opened after each: {dict(landed)}")


if __name__ == "__main__":
    main()
