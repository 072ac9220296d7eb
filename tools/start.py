"""Installs Stichfest into .venv in this checkout, the first time only, and starts it.

    python tools/start.py [FLAGS]          play
    python tools/start.py --test [ARGS]    run the tests

Needs nothing but Python and pip, and never installs into the system's Python.
"""

import compileall
import hashlib
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extra: str) -> None:
    stamp = ENVIRONMENT / f"installed{extra}.txt"
    wanted = hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes() + bytes(CHECKOUT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text("ascii") == wanted:
        return
    print("Installing Stichfest into", ENVIRONMENT.name, flush=True)
    # Debian's Python has pip but cannot put pip into a new environment; other Pythons are the other way round.
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=sys.platform != "win32")
    if subprocess.run([*pip, "--version"], capture_output=True).returncode:
        subprocess.run([PYTHON, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
        pip = [str(PYTHON), "-m", "pip"]
    subprocess.run([*pip, "install", "--quiet", "--editable", f".{extra}"], check=True, cwd=CHECKOUT)
    compileall.compile_dir(CHECKOUT / "game", quiet=2)
    stamp.write_text(wanted, "ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Stichfest needs Python 3.11 or later.")
    testing = arguments[:1] == ["--test"]
    try:
        install("[test]" if testing else "")
        if testing:
            workers = ["--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]
            return subprocess.run([PYTHON, "-m", "pytest", *workers, *arguments[1:]], cwd=CHECKOUT).returncode
        return subprocess.run([PYTHON, "-P", "-m", "game", *arguments]).returncode
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Stichfest could not be installed. It needs pip and, once, the internet. ({error})")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
