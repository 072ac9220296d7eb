"""The Windows installer. makensis runs on Windows and on Linux alike."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tools.release import icons, licences
from tools.release.product import NAME, VERSION, four_numbers
from tools.release.programs import expect, run

LARGEST_INSTALLER = 25_000_000
EARLIER_VERSION = "0.0.1"
LEFTOVER = Path("_internal", "only-in-the-earlier-version.dll")
# NSIS for Windows comes with 32-bit parts only, and Wine often with 64-bit parts only. Both install the same files.
_TARGET = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"


def makensis() -> str | None:
    # Its own installer does not add it to the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def pack(frozen: Path, installer: Path, version: str = VERSION, target: str = _TARGET) -> None:
    installer.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as pictures:
        icons.write_program_icon(Path(pictures), "win32")
        for percent in icons.PANEL_SCALES:
            Path(pictures, f"panel-{percent}.bmp").write_bytes(icons.panel(percent))
        settings = {
            "TARGET": target,
            "VERSION": version,
            "VERSION4": ".".join(map(str, four_numbers(version))),
            "SIZE_KB": sum(path.stat().st_size for path in frozen.rglob("*") if path.is_file()) // 1024,
            "FROZEN": frozen,
            "PICTURES": pictures,
            "OUTPUT": installer,
        }
        defines = (f"-D{name}={value}" for name, value in settings.items())
        script = Path(__file__).with_name("installer.nsi")
        run([makensis() or "makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script])
    size = installer.stat().st_size
    expect(size <= LARGEST_INSTALLER, f"{installer.name} has {size / 1e6:.1f} MB, at most {LARGEST_INSTALLER / 1e6:g}")


def pack_earlier(installer: Path, target: str = _TARGET) -> None:
    """The same installer with a lower version and three empty files, to try an upgrade from."""
    with tempfile.TemporaryDirectory() as frozen:
        Path(frozen, "_internal").mkdir()
        for name in (f"{NAME}.exe", f"_internal/{licences.FILE}", LEFTOVER):
            Path(frozen, name).touch()
        pack(Path(frozen), installer, EARLIER_VERSION, target)
