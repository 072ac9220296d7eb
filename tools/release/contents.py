"""What goes into the frozen program, and what is left out."""

import importlib.resources
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path, PureWindowsPath

from game.ui.kit.lettering import FONTS, font_path
from game.ui.scenes import SCENES
from tools.release.product import ROOT

Entry = tuple[str, str, str]  # PyInstaller's (name in the bundle, source, kind)

# PyInstaller follows every import, also those in functions that the game never calls.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "_socket", "socket", "http", "email", "ftplib", "urllib.request", "xml", "xmlrpc"),
    *("pyexpat", "_bz2", "bz2", "_lzma", "lzma", "_zstd", "tarfile", "_pydecimal", "_uuid"),
    *("asyncio", "concurrent", "multiprocessing", "sqlite3", "tkinter", "curses", "readline", "_wmi"),
    *("doctest", "pdb", "pydoc", "pydoc_data", "unittest", "setuptools", "pkg_resources"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing", "numpy.distutils", "numpy.matlib"),
    *("pygame.surfarray", "pygame.sndarray", "pygame.freetype", "pygame._freetype", "pygame.ftfont"),
    *("pygame._sdl2", "pygame.scrap", "pygame._debug", "pygame.tests", "pygame.examples", "pygame.docs"),
    *("psutil", "yaml", "charset_normalizer", "chardet", "threadpoolctl", "typing_extensions", "cffi", "OpenGL"),
]

_UNUSED_FILES = {
    # Every Linux desktop has these, and its own drivers fail on copies that are older than they are.
    "linux": r"(libstdc\+\+|libgcc_s|libz)\.so.*",
    # Windows 10 has the C runtime. SDL loads a codec only on meeting its format, and the game has SVG, PNG and Ogg.
    "win32": r"(api-ms-win-.*|ucrtbase|portmidi|freetype|lib(jpeg|tiff|webp|xmp|opus|ogg|wavpack).*)\.dll",
}
_UNUSED_EVERYWHERE = r"freesansbold\.ttf"


# On Windows, the speech library imports asyncio, which imports these.
_FOR_WINDOWS_SPEECH = {"asyncio", "concurrent", "socket", "_socket"}


def unused_modules(system: str) -> list[str]:
    if system == "win32":
        return [name for name in UNUSED_MODULES if name not in _FOR_WINDOWS_SPEECH]
    return [*UNUSED_MODULES, "prism"]


def speech_binaries() -> list[tuple[str, str]]:
    """The speech library keeps its machine code in a folder that no import leads to."""
    files = distribution("prismatoid").files or () if sys.platform == "win32" else ()
    return [(str(file.locate()), "prism/_native") for file in files if file.suffix in (".dll", ".pyd")]


def modules() -> list[str]:
    """Those that no import statement names: scenes, packages of data, and what compiled code imports."""
    scenes = sorted({place.partition(":")[0] for place in SCENES.values()})
    for_speech = ["_cffi_backend"] if sys.platform == "win32" else []
    return [*(package for package, _ in FONTS.values()), "secrets", "bytesense.data", *for_speech, *scenes]


def shipped_assets() -> list[Path]:
    files = (path for path in sorted((ROOT / "assets").rglob("*")) if path.is_file())
    return [path for path in files if path.suffix != ".po" and not path.name.startswith(".")]


def data_files() -> list[tuple[str, str]]:
    """Each as (source, folder in the bundle)."""
    assets = [(path, Path("game/_assets", path.parent.relative_to(ROOT / "assets"))) for path in shipped_assets()]
    fonts = [(font_path(name), Path(package, "files")) for name, (package, _) in FONTS.items()]
    letter_counts = importlib.resources.files("bytesense.data") / "language.json.gz", "bytesense/data"
    return [(str(source), str(folder)) for source, folder in (*assets, *fonts, letter_counts)]


def is_used(name: str, system: str) -> bool:
    path = PureWindowsPath(name)  # which splits at either kind of slash
    if path.parts[0].endswith(".dist-info"):
        return False
    unwanted = (_UNUSED_EVERYWHERE, _UNUSED_FILES.get(system, ""))
    return not any(re.fullmatch(pattern, path.name, re.IGNORECASE) for pattern in unwanted)


def slimmed(entries: Iterable[Entry], system: str, scratch: Path) -> list[Entry]:
    used = [entry for entry in entries if is_used(entry[0], system)]
    if system == "win32":
        # pygame's hook puts a second copy of its libraries at the top.
        in_pygame = {path.name for name, _, _ in used if (path := PureWindowsPath(name)).parent.name == "pygame"}
        return [entry for entry in used if entry[0] not in in_pygame]
    return [_stripped(entry, scratch) for entry in used] if system == "linux" and shutil.which("strip") else used


def _stripped(entry: Entry, scratch: Path) -> Entry:
    """Python's own libraries often carry debug symbols. Those from wheels are patched, and strip would break them."""
    name, source, kind = entry
    if kind not in ("BINARY", "EXTENSION") or not re.search("^libpython|lib-dynload/", name):
        return entry
    copy = scratch / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind
