"""The Linux archive: the frozen folder with a menu entry, icons and a script that installs them."""

import shutil
import tarfile
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from game.storage.store import Store
from tools.release import icons, licences, trial
from tools.release.product import NAME
from tools.release.programs import Environment, expect, run
from tools.release.screen import virtual_screen

_HERE = Path(__file__).parent


def pack(frozen: Path, archive: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        icon = Path(scratch, "stichfest.png")
        icon.write_bytes(icons.png(256))
        beside = {name: _HERE / name for name in ("install.sh", "stichfest.desktop", "stichfest.xml")}
        beside |= {icon.name: icon, "stichfest.svg": icons.APP_ICON}
        packed.add(frozen, NAME, filter=_for_anybody)
        for name, source in beside.items():
            packed.add(source, f"{NAME}/{name}", filter=_for_anybody)
        link = tarfile.TarInfo(f"{NAME}/{licences.FILE}")
        link.type, link.linkname = tarfile.SYMTYPE, f"_internal/{licences.FILE}"
        packed.addfile(link)


def _for_anybody(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    member.mode = 0o755 if member.mode & 0o100 or member.name.endswith(".sh") else 0o644
    return member


def _check_speech(program: Path, environment: Environment, home: Path) -> None:
    """A stand-in for the system's speech program notes the library path that it is given."""
    speech, noted = home / "espeak-ng", home / "noted"
    speech.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH" > "$HOME/noted"\n', "ascii")
    speech.chmod(0o755)
    store = Store(home / "listener")
    store.update(replace(store.profile, settings=replace(store.profile.settings, read_aloud=True)))
    store.close()
    demo = ("--demo", "--rules", "quick", "--level", "beginner", "--seed", "7", "--speed", "instant")
    own = {"PATH": str(home), "LD_LIBRARY_PATH": "/the/users/own", "SDL_AUDIODRIVER": "dummy"}
    run([program, *demo, "--data-dir", store.folder], {**environment, **own}, 600)
    heard = noted.is_file() and noted.read_text("utf-8").strip() == own["LD_LIBRARY_PATH"]
    expect(heard, "the speech program is started, without the bundled libraries")


def check(archive: Path, pictures: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as cleanup:
        home = Path(scratch, trial.AWKWARD)
        home.mkdir()
        run(["tar", "-xf", archive, "-C", home])
        environment = trial.without_python() | {"HOME": str(home), "XDG_DATA_HOME": str(home / "share"), "LC_ALL": "C"}
        run([home / NAME / "install.sh"], environment | {"PATH": "/usr/bin:/bin"})
        shutil.rmtree(home / NAME)
        installed = home / "share" / "stichfest-program"
        entry = (home / "share" / "applications" / "stichfest.desktop").read_text("utf-8")
        expect(f'"{installed / NAME}"' in entry, "the menu entry starts the installed copy")
        if shutil.which("Xvfb"):
            environment |= {"SDL_VIDEODRIVER": "x11", "DISPLAY": cleanup.enter_context(virtual_screen()).display}
        else:
            print("Xvfb is missing, so the matches are drawn without a screen")
            environment |= {"SDL_VIDEODRIVER": "dummy"}
        trial.try_program(installed / NAME, installed / "_internal", environment, pictures)
        _check_speech(installed / NAME, environment, home)
