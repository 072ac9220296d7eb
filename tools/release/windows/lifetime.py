"""Installs, plays, upgrades and uninstalls, inside Windows or Wine: `lifetime INSTALLER EARLIER PICTURES`."""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import winreg
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pefile

from game.storage.store import default_folder
from game.ui.kit.windows_speech import SPEAKER_VARIABLE
from tools.release import trial
from tools.release.product import NAME, ROOT, VERSION
from tools.release.programs import ReleaseError, attempt, eventually, expect
from tools.release.windows import EARLIER_VERSION, LEFTOVER

assert sys.platform == "win32"  # tells mypy

_APPS_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_WM_CLOSE = 0x10
_SAMPLE_DATA = ROOT / "tests" / "samples" / "data-1"


class Scope(NamedTuple):
    hive: int
    shell_folders: tuple[int, int]  # the CSIDL of the Start menu's programs and of the desktop

    def value(self, key: str, name: str = "") -> str | None:
        try:
            with winreg.OpenKey(self.hive, key) as opened:
                return str(winreg.QueryValueEx(opened, name)[0])
        except FileNotFoundError:
            return None

    @property
    def version(self) -> str | None:
        return self.value(_APPS_KEY, "DisplayVersion")

    def traces(self) -> list[bool]:
        """Whether each is there: the two shortcuts, the file ending, its command and the entry under installed apps."""
        shortcuts = [(_shell_folder(folder) / f"{NAME}.lnk").is_file() for folder in self.shell_folders]
        keys = (r"Software\Classes\.stichfest", rf"Software\Classes\{NAME}.Record\shell\open\command")
        return [*shortcuts, *(bool(self.value(key)) for key in keys), bool(self.version)]

    def uninstall(self) -> None:
        attempt(self.value(_APPS_KEY, "QuietUninstallString") or "")
        expect(eventually(lambda: not any(self.traces())), "uninstalling removes the shortcuts and the entries")


ME = Scope(winreg.HKEY_CURRENT_USER, (0x02, 0x10))
EVERYONE = Scope(winreg.HKEY_LOCAL_MACHINE, (0x17, 0x19))


def _shell_folder(number: int) -> Path:
    path = ctypes.create_unicode_buffer(260)
    ctypes.windll.shell32.SHGetFolderPathW(None, number, None, 0, path)
    return Path(path.value)


def _install(installer: Path, flags: str = "") -> int:
    # NSIS wants /D= last and without quotes, spaces or not.
    return attempt(f'"{installer}" /S {flags}'.strip(), seconds=600).returncode


def _files(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _window(kind: str | None = None) -> int:
    return int(ctypes.windll.user32.FindWindowW(kind, NAME))


@contextmanager
def _opened(command: str) -> Iterator[None]:
    with subprocess.Popen(command, env=trial.without_python() | {"SDL_AUDIODRIVER": "dummy"}) as game:
        try:
            expect(eventually(lambda: _window("pygame") or _window("SDL_app")), "the window opens")
            yield
            ctypes.windll.user32.PostMessageW(_window("pygame") or _window("SDL_app"), _WM_CLOSE, 0, 0)
            expect(game.wait(120) == 0, "closing the window ends the program with status 0")
        finally:
            game.kill()


def _check_resources(program: Path) -> None:
    with pefile.PE(data=program.read_bytes()) as parsed:
        tables = (table for info in parsed.FileInfo[0] for table in getattr(info, "StringTable", ()))
        expect(next(tables).entries[b"ProductVersion"] == VERSION.encode(), "the program's properties show the version")
        windowed = parsed.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
        expect(windowed, "it opens no console")


def _check_without_streams(program: Path) -> None:
    """As from Explorer: no console, and nowhere to print."""
    for flag, status in (("--version", 0), ("--no-such-flag", 2)):
        nowhere = subprocess.STARTUPINFO(
            dwFlags=subprocess.STARTF_USESTDHANDLES, hStdInput=0, hStdOutput=0, hStdError=0
        )
        # In between stands a Python without a console, or the program would borrow this one's.
        between = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"
        command = [str(Path(sys.executable).with_name("pythonw.exe")), "-c", between, str(program), flag]
        with subprocess.Popen(command, startupinfo=nowhere, creationflags=subprocess.DETACHED_PROCESS) as started:
            try:
                expect(eventually(lambda: _window("#32770")), f"without a terminal, {flag} is answered in a box")
                while started.poll() is None and (box := _window("#32770")):
                    ctypes.windll.user32.PostMessageW(box, 0x100, 0x0D, 0)  # Enter
                    eventually(lambda: started.poll() is not None, 2)
                expect(started.wait(60) == status, f"and the status is {status}")
            finally:
                started.kill()


def _check_speaker(program: Path) -> None:
    """Wine and a server have no voices, so this only asks that the library loads."""
    done = attempt([program], trial.without_python() | {SPEAKER_VARIABLE: "1"}, 120)
    has_loaded = done.stdout.startswith("[") or done.stderr.startswith("Prism")
    expect(done.returncode == 0 and has_loaded, f"the speech library loads: {(done.stdout + done.stderr).strip()}")


def _live(installer: Path, earlier: Path, pictures: Path, scratch: Path, data: Path) -> None:
    folder = scratch / trial.AWKWARD / NAME
    program = folder / f"{NAME}.exe"
    installed = _install(earlier, f"/D={folder}") == 0 and (folder / LEFTOVER).is_file()
    expect(installed and ME.version == EARLIER_VERSION, "an earlier version installs into a path with umlauts")
    shutil.copytree(_SAMPLE_DATA, data)
    saved = _files(data)

    expect(_install(installer) == 0 and ME.version == VERSION, "this version installs over it")
    expect(program.stat().st_size and not (folder / LEFTOVER).exists(), "in the same folder, with no old file left")
    expect(_files(data) == saved, "the upgrade keeps the players' data")
    expect(all(ME.traces()) and not any(EVERYONE.traces()), "shortcuts, file type and app entry are this user's")
    _check_resources(program)
    trial.try_program(program, folder / "_internal", trial.without_python(), pictures)
    _check_without_streams(program)
    _check_speaker(program)

    record = Path(shutil.copy(trial.SAMPLE_RECORD, scratch / trial.AWKWARD / "Partie mit Jürgen.stichfest"))
    kind = ME.value(r"Software\Classes\.stichfest")
    with _opened((ME.value(rf"Software\Classes\{kind}\shell\open\command") or "").replace("%1", str(record))):
        played_on = eventually(lambda: set(data.rglob("*.stichfest")) - set(saved))
        expect(played_on, "the file type's command opens a record, and the match is saved")
        before = _files(folder)
        expect(_install(installer) == 2 and _files(folder) == before, "installing over the open game is refused")

    saved = _files(data)
    (folder / "mine.txt").touch()
    ME.uninstall()
    expect(os.listdir(folder) == ["mine.txt"], "and the program, but no other file")  # noqa: PTH208

    (folder / "_internal").mkdir()
    expect(_install(earlier, f"/D={folder}") == 2 and not ME.version, "another program's folder is refused")

    _install(earlier)
    own = Path(os.environ["LOCALAPPDATA"], "Programs", NAME)
    expect((own / LEFTOVER).is_file(), "by default it goes into the user's own programs")
    shared = Path(os.environ["PROGRAMFILES"], NAME)
    expect(_install(installer, "/AllUsers") == 0 and all(EVERYONE.traces()), "it installs for everyone")
    expect(not own.exists() and not any(ME.traces()), "which replaces the user's own copy")
    trial.check_flags(shared / program.name, trial.without_python())
    EVERYONE.uninstall()
    expect(eventually(lambda: not shared.exists()), "and the folder")
    expect(_files(data) == saved, "the players' data has outlived it all")


def check(installer: Path, earlier: Path, pictures: Path) -> None:
    data = default_folder()
    if data.exists() or ME.version or EVERYONE.version:
        raise ReleaseError(f"this check installs and removes {NAME}: it needs an account where {NAME} never was")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            _live(installer, earlier, pictures, Path(scratch).resolve(), data)
        finally:
            shutil.rmtree(data, ignore_errors=True)


if __name__ == "__main__":
    try:
        check(*(Path(argument).resolve() for argument in sys.argv[1:]))
    except ReleaseError as error:
        sys.exit(str(error))
