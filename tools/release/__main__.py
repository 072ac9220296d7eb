"""Builds this system's release file into dist/ and tries it, or with `wine` does so for Windows on Linux."""

import argparse
import os
import platform
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools.release import launch_time, linux, macos, trial, windows
from tools.release.product import BUILD, DIST, NAME, ROOT, release_file
from tools.release.programs import ReleaseError, freeze
from tools.release.screen import virtual_screen
from tools.release.windows import pages, wine

PICTURES = BUILD / "screenshots"
_WINE_BUILD = "build/wine"
_WINE_FROZEN = ROOT / _WINE_BUILD / "dist" / NAME
_EARLIER = BUILD / "Earlier-Setup.exe"
# Language, display scale, and the key for "everyone" where that is chosen.
_VISITS = (("en", 100, ""), ("de", 100, "a"), ("en", 200, "e"), ("de", 200, ""))
_LAPTOPS = ((1920, 1080, 125), (1920, 1080, 150), (1366, 768, 100), (1366, 768, 125))  # with the display scale


def build() -> None:
    """freeze, pack and play a match of each game, for this system"""
    packed = release_file(sys.platform, platform.machine())
    if sys.platform == "darwin":
        macos.check_wheels()
        macos.notary_flags(os.environ)
        # PyInstaller would only warn of a failed signature.
        freeze(environment=os.environ | {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"})
        macos.pack(DIST / f"{NAME}.app", packed, os.environ)
        macos.check(packed, PICTURES)
    elif sys.platform == "win32":
        freeze()
        windows.pack(DIST / NAME, packed)
        trial.try_program(DIST / NAME / f"{NAME}.exe", DIST / NAME / "_internal", trial.without_python(), PICTURES)
    else:
        freeze()
        linux.pack(DIST / NAME, packed)
        linux.check(packed, PICTURES)
    print(f"built {packed.relative_to(ROOT)}, {packed.stat().st_size / 1e6:.1f} MB")


def try_installer() -> None:
    """on Windows or a Mac, after a build: install, play and remove, in an account that never had the game"""
    if sys.platform == "win32":
        from tools.release.windows import lifetime

        windows.pack_earlier(_EARLIER)
        lifetime.check(release_file("win32", "amd64"), _EARLIER, PICTURES)
    elif sys.platform == "darwin":
        macos.try_installed(release_file("darwin", platform.machine()), PICTURES / "installed")
    else:
        raise ReleaseError("this runs on Windows or a Mac; on Linux, `wine` includes it")


def build_under_wine() -> None:
    """on Linux: build the Windows installer, then install, play, upgrade and uninstall under Wine"""
    installer = release_file("win32", "amd64")
    with wine.started(fresh=True) as machine:
        freeze(machine.python, machine.environment, _WINE_BUILD)
        windows.pack(_WINE_FROZEN, installer)
        windows.pack_earlier(_EARLIER)
        paths = map(wine.windows_path, (installer, _EARLIER, PICTURES / "wine"))
        if machine.run_python("-m", "tools.release.windows.lifetime", *paths):
            raise ReleaseError("the installer failed its check")
    for language, percent, everyone_key in _VISITS:
        with wine.started(language, percent) as machine:
            pictures = PICTURES / "wine" / f"{language}-{percent}"
            pages.visit(machine, installer, pictures, everyone_key, with_match=(language, percent) == ("de", 200))
    for width, height, percent in _LAPTOPS:
        with wine.started(percent=percent, pixels=(width, height)) as machine:
            pictures = PICTURES / "wine" / f"{width}x{height}-{percent}"
            pages.check_window_fits(machine, _WINE_FROZEN / f"{NAME}.exe", pictures)
    print(f"built {installer.relative_to(ROOT)}; look at {(PICTURES / 'wine').relative_to(ROOT)}")


def test_under_wine() -> None:
    """on Linux: run the tests in a German Windows, whose code page is not UTF-8"""
    with wine.started("de") as machine:
        if machine.run_python("-m", "pytest", "-p", "no:cacheprovider", "--tb=short"):
            raise ReleaseError("tests failed under Wine")


def time_launch() -> None:
    """on Linux, after a build: compare the time to the menu with the unfrozen program's; also Wine's, if built"""
    if not (DIST / NAME / NAME).is_file():
        raise ReleaseError("build first: python -m tools.release")
    print("Linux")
    with virtual_screen() as screen:
        launch_time.compare([DIST / NAME / NAME], [sys.executable], os.environ | {"SDL_VIDEODRIVER": "x11"}, screen)
    if _WINE_FROZEN.is_dir():
        print("Wine")
        with wine.started() as machine:
            frozen = ("wine", _WINE_FROZEN / f"{NAME}.exe")
            launch_time.compare(frozen, machine.python, machine.environment, machine.screen)


STEPS = {
    "build": build,
    "try-installer": try_installer,
    "wine": build_under_wine,
    "wine-tests": test_under_wine,
    "launch-time": time_launch,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    steps = parser.add_subparsers(dest="step", title="steps (default: build)")
    for name, step in STEPS.items():
        steps.add_parser(name, help=step.__doc__)
    try:
        STEPS[parser.parse_args().step or "build"]()
    except ReleaseError as error:
        sys.exit(f"release: {error}")


if __name__ == "__main__":
    main()
