import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile

import pytest

from game.version import VERSION
from tools.release import linux, product, windows

SYSTEMS = [("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64"), ("linux", "x86_64")]


@pytest.mark.parametrize("notes", ["install.md", "installieren.md"])
def test_the_install_notes_name_each_file_and_link_to_no_download(notes):
    text = (product.ROOT / "docs" / notes).read_text("utf-8")
    assert all(product.release_file(*system).name.replace(VERSION, "…") in text for system in SYSTEMS)
    assert f"macOS {product.OLDEST_MACOS[0]}" in text and "://" not in text


def test_the_installer_has_each_of_its_texts_in_both_languages_and_no_other():
    folder = product.HERE / "windows"
    texts = re.findall(r'!insertmacro Text (\w+) \\\n +"(.+)" \\\n +"(.+)"', (folder / "texts.nsh").read_text("utf-8"))
    used = set(re.findall(r"\$\((?!MUI_)(\w+)\)", (folder / "installer.nsi").read_text("utf-8")))
    assert used and {name for name, english, german in texts if english != german} == used


@pytest.mark.skipif(not windows.makensis(), reason="needs NSIS")
def test_the_installer_compiles_without_a_warning_as_it_is_built_on_windows(tmp_path):
    windows.pack_earlier(tmp_path / "Trial-Setup.exe", target="x86-unicode")
    assert (tmp_path / "Trial-Setup.exe").read_bytes().startswith(b"MZ")


@pytest.fixture
def archive(tmp_path):
    frozen = tmp_path / "frozen"
    (frozen / "_internal").mkdir(parents=True)
    (frozen / "_internal" / "Licences.txt").touch()
    (frozen / "Stichfest").touch(0o700)
    linux.pack(frozen, tmp_path / "game.tar.gz")
    return tmp_path / "game.tar.gz"


def test_the_linux_archive_is_one_folder_that_anybody_can_read(archive):
    with tarfile.open(archive) as packed:
        members = {member.name: member for member in packed}
    beside = ("Stichfest", "stichfest.desktop", "stichfest.png", "install.sh", "Licences.txt")
    assert {f"Stichfest/{name}" for name in beside} <= set(members)
    assert all(name.startswith("Stichfest") and each.mode & 0o004 and not each.uname for name, each in members.items())
    assert members["Stichfest/install.sh"].mode == 0o755


@pytest.mark.skipif(sys.platform != "linux", reason="a script for Linux desktops")
def test_the_linux_script_installs_upgrades_and_removes_but_keeps_the_players_data(archive, tmp_path):
    share = tmp_path / 'a "home" with $igns & 100%' / "share"
    saved = share / "Stichfest" / "family.json"
    saved.parent.mkdir(parents=True)
    saved.touch()
    subprocess.run(["tar", "-xf", archive, "-C", tmp_path], check=True)
    installed, entry = share / "stichfest-program", share / "applications" / "stichfest.desktop"

    def script(folder, *flags):
        environment = os.environ | {"XDG_DATA_HOME": str(share)}
        return subprocess.run([folder / "install.sh", *flags], env=environment, capture_output=True).returncode

    assert script(tmp_path / "Stichfest") == 0
    (installed / "leftover").touch()
    assert script(tmp_path / "Stichfest") == 0 and not (installed / "leftover").exists()
    assert script(installed) == 0 and os.access(installed / "Stichfest", os.X_OK)
    [command] = re.findall("^Exec=(.*)", entry.read_text("utf-8"), re.MULTILINE)
    words = shlex.split(command.replace("\\\\", "\\").replace("\\$", "$").replace("%%", "%"))
    assert words[-2:] == [str(installed / "Stichfest"), "%f"]
    if shutil.which("desktop-file-validate"):
        assert subprocess.run(["desktop-file-validate", entry], capture_output=True).stdout == b""

    assert script(installed, "--purge") == 2
    assert script(installed, "--remove") == 0
    assert saved.exists() and not [*share.rglob("stichfest*")]
