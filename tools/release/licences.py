"""Gathers the licences of all that is bundled into one file.

Packages bring their own texts. pygame-ce's wheels bring none for the libraries inside them, so third_party/ keeps
copies: from pygame-ce's source release, and where that has none, from Debian's or conda-forge's package.
"""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from tools.release.product import HERE, NAME, VERSION
from tools.release.programs import ReleaseError

FILE = "Licences.txt"
UNKNOWN = "Libraries whose licence is not recorded here"
PACKAGES = (
    *("pygame-ce", "numpy", "platformdirs", "filelock", "msgspec", "bytesense"),
    *("font-fredoka-one", "font-source-sans-pro", "pyinstaller"),
)
WINDOWS_PACKAGES = ("prismatoid", "cffi")
# This package carries another font's licence. The copyright line in our copy is the one inside the font file.
OWN_TEXTS = {"font-fredoka-one": "fredoka-one"}
_LICENCE_FILE = re.compile(r"(.*licen[cs]es?|copying|notice|lgpl|ofl|apache-2.0)(\.txt|\.md|\.rst)?", re.IGNORECASE)
_LGPL = "GNU Lesser General Public License 2.1 or later, printed under pygame-ce."
_PREFACE = f"""{NAME} {VERSION} includes the work of others, under the licences below.

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
The parts under the LGPL are unchanged. They are separate files in the program's folder, which you may replace with your
own builds, and you may reverse-engineer the program to debug such changes. The source of pygame-ce is offered
beside this program. Its folder buildconfig names the version and source of each library that pygame-ce brings."""


class Library(NamedTuple):
    title: str
    files: str  # a pattern for how its files' names start, after any "lib"
    text: str = ""  # in third_party/
    note: str = ""


LIBRARIES = (
    Library("SDL and SDL_ttf", "SDL2", "sdl2"),
    Library("SDL_image", "SDL2_image", "sdl2-image"),
    Library("SDL_mixer", "SDL2_mixer", "sdl2-mixer"),
    Library("SDL_gfx, inside pygame-ce", "SDL2", "sdl-gfx"),
    Library("sse2neon, inside pygame-ce", "SDL2", "sse2neon"),
    # On Windows these two are linked into SDL_ttf.
    Library("FreeType", "freetype|SDL2_ttf", "freetype"),
    Library("HarfBuzz", "harfbuzz|SDL2_ttf", "harfbuzz"),
    Library("Brotli", "brotli", "brotli"),
    Library("libpng", "png", "png"),
    Library("libjpeg-turbo", "jpeg", "jpeg"),
    Library("libtiff", "tiff", "tiff"),
    Library("libwebp", "webp|sharpyuv", "webp"),
    Library("Ogg and Vorbis", "ogg|vorbis", "ogg-vorbis"),
    Library("Opus", r"opus\b", "opus"),
    Library("opusfile", "opusfile", "opusfile"),
    Library("FLAC", "FLAC", "flac"),
    Library("WavPack", "wavpack", "wavpack"),
    Library("libxmp", "xmp", "xmp"),
    Library("PortMidi", "portmidi", "portmidi"),
    Library("mpg123", "mpg123", note="GNU Lesser General Public License 2.1, printed under pygame-ce."),
    Library("FluidSynth", "fluidsynth", note=_LGPL),
    Library("libsndfile", "sndfile", note=_LGPL),
    Library("ALSA library", "asound", note=_LGPL),
    Library("Prism", r"prism\b", note="See prismatoid. Its source is at https://github.com/ethindp/prism."),
    Library("zlib", r"z\b|zlib|python", "zlib"),
    Library("Expat", "expat", "expat"),
    Library("libffi", "ffi", "libffi"),
    Library("OpenBLAS, LAPACK and the GCC runtime", "scipy_openblas|gfortran|quadmath|gcc_s", note="See numpy."),
    Library(
        "Microsoft Visual C++ runtime", "vcruntime|msvcp", note="Copyright Microsoft Corporation; redistributable."
    ),
)


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for path in (place / name for place in places for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if path.is_file():
            return path.read_text("utf-8", "replace")
    raise ReleaseError(f"Python's licence is in none of {', '.join(map(str, places))}")


def _kept_text(name: str) -> str:
    return (HERE / "third_party" / f"{name}.txt").read_text("utf-8")


def package_sections(name: str) -> list[tuple[str, str]]:
    package = distribution(name)
    if name in OWN_TEXTS:
        return [(f"{name} {package.version}", _kept_text(OWN_TEXTS[name]))]
    files = [file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name)]
    # A package that declares its licences keeps copies of the same texts among its modules.
    declared = [file for file in files if file.parts[0].endswith(".dist-info")]
    if not files:
        raise ReleaseError(f"{name} brings no licence")
    return [
        (f"{name} {package.version} ({file})", Path(str(file.locate())).read_text("utf-8", "replace"))
        for file in sorted(declared or files, key=lambda file: (len(file.parts), file))
    ]


def _is_from(library: Library, name: str) -> bool:
    return bool(re.match(f"(lib)?({library.files})", name, re.IGNORECASE))


def _sections(binaries: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield f"Python {platform.python_version()}", _python_licence()
    for package in (*PACKAGES, *(WINDOWS_PACKAGES if sys.platform == "win32" else ())):
        yield from package_sections(package)
    # Extension modules belong to Python or to a package.
    files = (PureWindowsPath(binary).name for binary in binaries)
    names = {name for name in files if re.search(r"\.(dll|dylib)$|^lib.*\.so", name, re.IGNORECASE)}
    for library in LIBRARIES:
        if any(_is_from(library, name) for name in names):
            yield library.title, library.note or _kept_text(library.text)
    if unknown := sorted(name for name in names if not any(_is_from(library, name) for library in LIBRARIES)):
        yield UNKNOWN, "\n".join(unknown)


def text(binaries: Iterable[str]) -> str:
    """`binaries` are the names of the bundled machine code. A release is refused if UNKNOWN appears."""
    rule = "=" * 100
    sections = (f"{rule}\n{title}\n{rule}\n\n{body.strip()}" for title, body in _sections(binaries))
    return "\n\n\n".join((_PREFACE, *sections)) + "\n"
