"""A Windows Python under Wine, kept in build/wine, for building and trying the installer on Linux."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.release.product import BUILD, ROOT
from tools.release.programs import Command, ReleaseError, attempt, run
from tools.release.screen import Screen, virtual_screen

FOLDER = BUILD / "wine"
_PYTHON = FOLDER / "python"
_PYTHON_VERSION = "3.12"
_LOCALES = {"en": "en_US.UTF-8", "de": "de_DE.UTF-8"}
# pip reads markers for Linux, and so misses these.
_ONLY_ON_WINDOWS = ("pefile", "pywin32-ctypes", "colorama")
_OVERRIDES = (
    "ucrtbase=n,b",  # numpy needs functions that Wine's own lacks
    "wbemprox=d",  # Python's `platform` would crash in it
    "mscoree,mshtml=",  # no offer to download Mono and Gecko
    "winedbg.exe=d",  # no crash dialog that waits for ever
    "winemenubuilder.exe=d",  # no shortcuts in the Linux user's own menu
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = (*project["dependencies"], *extras["test"], *extras["release"], *_ONLY_ON_WINDOWS)
    # pip would judge the marker by this system.
    return [each.removesuffix("; sys_platform == 'win32'") for each in wanted if not each.startswith(project["name"])]


def _fetch_python() -> None:
    stamp, wanted = _PYTHON / "requirements.txt", "\n".join(_requirements())
    if stamp.is_file() and stamp.read_text("utf-8") == wanted:
        return
    print("fetching a Windows Python", flush=True)
    shutil.rmtree(_PYTHON, ignore_errors=True)
    source = ("--platform", "win-64", "--channel", "conda-forge", "--override-channels")
    run(["micromamba", "create", "--yes", "--prefix", _PYTHON, *source, f"python={_PYTHON_VERSION}"])
    wheels = ("--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:", "--no-compile")
    run([sys.executable, "-m", "pip", "install", *wheels, "--target", _PYTHON / "Lib/site-packages", *_requirements()])
    stamp.write_text(wanted, "utf-8")


class Wine:
    python: Command = ("wine", _PYTHON / "python.exe")

    def __init__(self, screen: Screen, language: str) -> None:
        self.screen = screen
        self.prefix = FOLDER / "prefix"
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYTHON"))
        }
        self.environment |= {
            "DISPLAY": screen.display,
            "HOME": str(FOLDER / "home"),  # Wine links the Windows desktop to the one in here
            "LC_ALL": _LOCALES[language],
            "LOCPATH": str(FOLDER / "locales"),
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "WINEPATH": f"{windows_path(_PYTHON)};{windows_path(_PYTHON / 'Library/bin')}",
        }

    def run(self, *command: str | Path) -> str:
        return run(["wine", *command], self.environment)

    def run_python(self, *arguments: str) -> int:
        """Shows its output as it comes, through a pipe: a Windows Python does not start on a Linux file."""
        command = [*self.python, "-u", *arguments]
        with subprocess.Popen(
            command,
            env=self.environment,
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as python:
            for line in python.stdout or ():
                print(line.decode("cp1252", "replace").rstrip(), flush=True)
        return python.returncode

    def stop(self) -> None:
        """Ends all that runs in this prefix, and nothing else."""
        attempt(["wineserver", "--kill"], self.environment)
        attempt(["wineserver", "--wait"], self.environment, 60)

    def keep_running(self) -> None:
        """Wine's own services would otherwise inherit the first command's pipes, and keep them open."""
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            quiet = subprocess.DEVNULL
            subprocess.run(command, env=self.environment, stdin=quiet, stdout=quiet, stderr=quiet, timeout=600)

    def set_up(self, percent: int) -> None:
        is_new = not self.prefix.exists()
        self.prefix.mkdir(exist_ok=True)
        self.keep_running()
        if is_new:
            self.run("winecfg", "-v", "win10")
        dots = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100), "/f")
        self.run("reg", "add", r"HKCU\Control Panel\Desktop", *dots)
        self.stop()
        if is_new:
            shutil.copyfile(_PYTHON / "ucrtbase.dll", self.prefix / "drive_c/windows/system32/ucrtbase.dll")
        self.keep_running()


@contextmanager
def started(
    language: str = "en", percent: int = 100, fresh: bool = False, pixels: tuple[int, int] | None = None
) -> Iterator[Wine]:
    """A Windows in that language and at that display scale. A fresh one has had nothing installed."""
    if missing := [name for name in ("wine", "makensis", "Xvfb", "xdotool", "micromamba") if not shutil.which(name)]:
        raise ReleaseError(f"install {', '.join(missing)}; docs/release.md lists what a build needs")
    _fetch_python()
    # Wine 8 aborts in CopyFile2, which shutil does without if it is not there.
    (_PYTHON / "Lib/site-packages/wine.pth").write_text("import _winapi; vars(_winapi).pop('CopyFile2', 0)", "ascii")
    (FOLDER / "home").mkdir(exist_ok=True)
    for name in _LOCALES.values():
        # Wine takes Windows's language from the locale's name, so a renamed C.utf8 will do.
        shutil.copytree("/usr/lib/locale/C.utf8", FOLDER / "locales" / name, dirs_exist_ok=True)
    with virtual_screen(pixels or (1440 * percent // 100, 900 * percent // 100)) as screen:
        wine = Wine(screen, language)
        if fresh:
            shutil.rmtree(wine.prefix, ignore_errors=True)
        try:
            wine.set_up(percent)
            yield wine
        finally:
            wine.stop()
