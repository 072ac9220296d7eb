"""Clicks through the installer and the uninstaller under Wine as a parent would, and keeps a picture of each page."""

import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pygame

from tools.release.launch_time import shows_menu
from tools.release.product import NAME
from tools.release.programs import attempt, eventually, expect, run
from tools.release.windows.wine import Wine, windows_path


class Visitor:
    def __init__(self, wine: Wine, pictures: Path) -> None:
        self._wine = wine
        self._pictures = pictures
        self._seen = b""
        self._count = 0
        shutil.rmtree(pictures, ignore_errors=True)
        pictures.mkdir(parents=True)

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        quiet = subprocess.DEVNULL
        return subprocess.Popen(["wine", *command], env=self._wine.environment, stdin=quiet, stdout=quiet, stderr=quiet)

    def _pixels(self) -> bytes:
        picture = self._wine.screen.picture()
        return pygame.image.tobytes(picture, "RGB") if picture.width > 100 else b""

    def _has_settled(self) -> bool:
        before = self._pixels()
        time.sleep(1.5)
        return len(set(before)) > 16 and self._seen != before == self._pixels()

    def look(self, page: str) -> None:
        settled = eventually(self._has_settled)
        self._seen = self._pixels()
        self._count += 1
        path = self._pictures / f"{self._count}-{page}.png"
        pygame.image.save(self._wine.screen.picture(), path)
        expect(settled, f"{self._pictures.name}/{path.name} is shown")

    def press(self, *keys: str) -> None:
        # Without a window manager, keys go to the window under the pointer.
        middle = [str(side // 2) for side in self._wine.screen.size]
        run(["xdotool", "mousemove", *middle, "key", *keys], self._wine.environment)


def visit(wine: Wine, installer: Path, pictures: Path, everyone_key: str, with_match: bool) -> None:
    """With the key that chooses it, the game is installed for everyone."""
    visitor = Visitor(wine, pictures)
    drive = wine.prefix / "drive_c"
    pattern = f"Program Files/{NAME}" if everyone_key else f"users/*/AppData/Local/Programs/{NAME}"

    setup = visitor.start(installer)
    visitor.look("welcome")
    visitor.press("Return")
    visitor.look("who")
    if everyone_key:
        visitor.press(f"alt+{everyone_key}")
        visitor.look("everyone")
    visitor.press("Return")
    visitor.look("folder")
    visitor.press("Return")
    expect(eventually(lambda: any(drive.glob(f"{pattern}/Uninstall.exe")), 300), f"it installs into {pattern}")
    time.sleep(3)
    visitor.look("finish")
    visitor.press("Return")
    expect(eventually(lambda: shows_menu(wine.screen)) and setup.wait(60) == 0, '"Play now" starts the game')
    visitor.look("game")
    attempt(["wine", "taskkill", "/im", f"{NAME}.exe"], wine.environment)  # asks it to close, in this prefix only
    expect(eventually(lambda: not shows_menu(wine.screen)), "the game closes")

    folder = next(drive.glob(pattern))
    if with_match:
        demo = ("--demo", "--rules", "quick", "--level", "casual", "--seed", "7", "--speed", "instant")
        wine.run(folder / f"{NAME}.exe", *demo, "--screenshots", windows_path(pictures))
        expect((pictures / "results.png").is_file(), "a match is played at this scale")
    visitor.start("C:" + windows_path(folder / "Uninstall.exe").removeprefix(windows_path(drive))).wait(120)
    visitor.look("uninstall")
    visitor.press("Return")
    expect(eventually(lambda: not folder.exists()), "the uninstaller removes the folder")
    visitor.look("uninstalled")


def check_window_fits(wine: Wine, program: Path, pictures: Path) -> None:
    visitor, (screen_width, screen_height) = Visitor(wine, pictures), wine.screen.size
    with tempfile.TemporaryDirectory() as data:
        game = visitor.start(program, "--data-dir", windows_path(Path(data)))
        expect(eventually(lambda: shows_menu(wine.screen)), "the game opens")
        visitor.look("game")
        found = run(
            ["xdotool", "search", "--onlyvisible", "--name", f"^{NAME}$", "getwindowgeometry"], wine.environment
        )
        x, y, width, height = map(int, re.findall(r"(-?\d+),(-?\d+).*?(\d+)x(\d+)", found, re.DOTALL)[0])
        fits = 0 <= x <= screen_width - width and 0 <= y <= screen_height - height
        expect(fits, f"{pictures.name}: its window of {width}x{height} pixels lies inside the screen")
        attempt(["wine", "taskkill", "/im", f"{NAME}.exe"], wine.environment)  # asks it to close, in this prefix only
        game.wait(120)
