"""The Linux archive: the frozen folder with a menu entry, icons and a script that installs them."""

import shutil
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tools.release import icons, licences, trial
from tools.release.product import NAME
from tools.release.programs import expect, run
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
