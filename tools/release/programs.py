"""Runs the other programs that a release needs, and says in a sentence why one failed."""

import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from tools.release.product import ROOT

Command = Sequence[str | Path]
Environment = Mapping[str, str]


class ReleaseError(Exception):
    pass


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise ReleaseError(f"not true: {claim}")
    print(f"ok: {claim}", flush=True)


def eventually(holds: Callable[[], object], seconds: float = 120) -> bool:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def attempt(
    command: Command | str, environment: Environment | None = None, seconds: float = 1800, folder: Path = ROOT
) -> subprocess.CompletedProcess[str]:
    """A string is a whole Windows command line. Output goes through pipes, as a Python under Wine needs it."""
    name = command if isinstance(command, str) else Path(command[0]).name
    try:
        return subprocess.run(
            command,
            env=environment,
            cwd=folder,
            timeout=seconds,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError:
        raise ReleaseError(f"{name} was not found; docs/release.md lists what a build needs") from None
    except subprocess.TimeoutExpired:
        raise ReleaseError(f"{name} did not finish in {seconds:.0f} seconds") from None


def run(command: Command, environment: Environment | None = None, seconds: float = 1800, folder: Path = ROOT) -> str:
    done = attempt(command, environment, seconds, folder)
    if done.returncode:
        # Only its start, since a password may follow.
        start = shlex.join(map(str, command[:3]))
        raise ReleaseError(f"{start} ended with status {done.returncode}:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout


def freeze(python: Command = (sys.executable,), environment: Environment | None = None, into: str = "") -> None:
    """`into` is a folder inside the checkout for a build that must not replace this system's own."""
    print("freezing", flush=True)
    places = ("--distpath", f"{into}/dist", "--workpath", f"{into}/work") if into else ()
    run([*python, "-m", "PyInstaller", "--noconfirm", "--clean", *places, "build.spec"], environment)
