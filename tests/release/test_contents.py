import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game.ui.kit.lettering import FONTS, font_path
from tools.release import contents, licences
from tools.release.product import HERE, ROOT

_WITHOUT_UNUSED_MODULES = """
import importlib, pathlib, pkgutil, sys, tempfile
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import game
for module in pkgutil.walk_packages(game.__path__, "game."):
    importlib.import_module(module.name)
from game.storage.store import Store, default_folder
default_folder()
with tempfile.TemporaryDirectory() as folder:
    store = Store(pathlib.Path(folder))
    store.create("Zo\\xeb", "pig")
    store.close()
    assert not store.take_notices() and Store(pathlib.Path(folder)).profiles()[1].name == "Zo\\xeb"
match = game.new_match("55", seed=1)
view = match.view(match.to_move)
match.apply(game.new_bot("master", seed=1).choose(view))
print(len(game.hint(view, "de").text) > 0)
"""


def test_no_part_of_the_game_needs_a_module_that_is_left_out():
    command = [sys.executable, "-c", _WITHOUT_UNUSED_MODULES, *contents.UNUSED_MODULES]
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    assert (done.stderr, done.stdout.strip()) == ("", "True")


def test_the_scenes_are_bundled_although_they_are_opened_by_name():
    assert {"game.ui.scenes.menu", "game.ui.scenes.unsaved"} <= set(contents.modules())


def test_assets_ship_without_the_sources_of_translations_and_with_two_fonts():
    files = [Path(folder, Path(source).name) for source, folder in contents.data_files()]
    assert {".svg", ".ogg", ".mo", ".npz", ".toml"} <= {file.suffix for file in files}
    assert Path("game/_assets/cards/de/QH.svg") in files
    assert not [file for file in files if file.suffix == ".po"]
    assert sum(file.suffix in (".ttf", ".otf") for file in files) == 2


@pytest.mark.parametrize(
    ("name", "system", "used"),
    [
        ("pygame\\SDL2_mixer.dll", "win32", True),
        ("libpng16-16.dll", "win32", True),
        ("pygame\\libjpeg-62.dll", "win32", False),
        ("api-ms-win-crt-math-l1-1-0.dll", "win32", False),
        ("pygame/.dylibs/libjpeg.62.dylib", "darwin", True),
        ("libstdc++.so.6", "linux", False),
        ("pygame/freesansbold.ttf", "darwin", False),
        ("numpy-2.4.6.dist-info/RECORD", "linux", False),
    ],
)
def test_which_files_are_used(name, system, used):
    assert contents.is_used(name, system) == used


def test_windows_gets_each_library_once(tmp_path):
    entries = [(name, "", "BINARY") for name in ("SDL2.dll", "pygame\\SDL2.dll", "libpng16-16.dll")]
    assert contents.slimmed(entries, "win32", tmp_path) == entries[1:]


@pytest.fixture
def no_pyinstaller(monkeypatch):
    monkeypatch.setattr(licences, "PACKAGES", [name for name in licences.PACKAGES if name != "pyinstaller"])


def test_the_licences_follow_the_bundled_libraries(no_pyinstaller):
    text = licences.text(["pygame_ce.libs/libopusfile-96d7a9c0.so.0.4.5", "pygame\\SDL2.dll", "math.cpython-311.so"])
    assert all(words in text for words in ("\nopusfile\n", "Sam Lantinga", "SIL OPEN FONT LICENSE", "NumPy Developers"))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text and "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "\nOpus\n" not in text and licences.UNKNOWN not in text


def test_the_font_has_the_copyright_line_that_its_file_names():
    line = licences.package_sections("font-fredoka-one")[0][1].splitlines()[0]
    assert any(line.encode("utf-16-be") in font_path(name).read_bytes() for name in FONTS)


def test_a_library_of_unknown_licence_is_named(no_pyinstaller):
    assert "libreadline.so.8" in licences.text(["libreadline.so.8"]).partition(licences.UNKNOWN)[2]


def test_every_kept_licence_text_belongs_to_a_library():
    kept = {path.stem for path in (HERE / "third_party").iterdir()}
    assert kept == {library.text for library in licences.LIBRARIES if library.text} | set(licences.OWN_TEXTS.values())


def test_every_dependency_has_its_licence_gathered():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {re.split("[<>=~;]", each)[0] for each in project["dependencies"]} <= {
        *licences.PACKAGES,
        *licences.WINDOWS_PACKAGES,
    }
