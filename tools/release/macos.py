"""The Mac's disk image. Signing needs MACOS_SIGNING_IDENTITY, and notarising also the three APPLE_ variables."""

import json
import plistlib
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib.metadata import distribution
from pathlib import Path

from tools.release import trial
from tools.release.product import NAME, OLDEST_MACOS, info_plist
from tools.release.programs import Command, Environment, ReleaseError, attempt, expect, run

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}
_IMAGE_TRIES = 3


def notary_flags(environment: Environment) -> list[str]:
    """Empty without credentials. With only some, somebody meant to notarise and must not get less in silence."""
    if not any(environment.get(name) for name in _NOTARY.values()):
        return []
    if missing := [name for name in ("MACOS_SIGNING_IDENTITY", *_NOTARY.values()) if not environment.get(name)]:
        raise ReleaseError(f"notarising also needs {', '.join(missing)}")
    return [word for flag, name in _NOTARY.items() for word in (flag, environment[name])]


def macos_needed(wheel_tags: Iterable[str]) -> tuple[int, int]:
    found = (re.search(r"macosx_(\d+)_(\d+)", tag) for tag in wheel_tags)
    return min(((int(each[1]), int(each[2])) for each in found if each), default=(0, 0))


def check_wheels() -> None:
    """On a new Mac, pip prefers a numpy that older ones cannot load."""
    for name in ("numpy", "pygame-ce"):
        needed = macos_needed((distribution(name).read_text("WHEEL") or "").splitlines())
        if needed > OLDEST_MACOS:
            raise ReleaseError(f"this {name} needs macOS {needed[0]}; docs/release.md says how to install another")


def layout(app: Path) -> dict[str, object]:
    """For dmgbuild. The places are the two ends of its arrow."""
    return {
        "title": NAME,
        "icon": str(app / "Contents" / "Resources" / f"{NAME}.icns"),
        "background": "builtin-arrow",
        "icon-size": 128,
        "format": "ULFO",
        "window": {"position": {"x": 200, "y": 200}, "size": {"width": 640, "height": 280}},
        "contents": [
            {"type": "file", "path": str(app), "x": 140, "y": 120},
            {"type": "link", "path": "/Applications", "x": 500, "y": 120},
        ],
    }


def pack(app: Path, image: Path, environment: Environment, run: Callable[[Command], str] = run) -> None:
    """PyInstaller has signed the app already: with the identity, or else ad hoc."""
    identity, notary = environment.get("MACOS_SIGNING_IDENTITY"), notary_flags(environment)

    def notarise(upload: Path, stapled: Path) -> None:
        answer = json.loads(
            run(["xcrun", "notarytool", "submit", upload, *notary, "--wait", "--output-format", "json"])
        )
        if answer["status"] != "Accepted":
            log = run(["xcrun", "notarytool", "log", answer["id"], *notary])
            raise ReleaseError(f"Apple did not accept {stapled.name}:\n{log}")
        run(["xcrun", "stapler", "staple", stapled])

    run(["codesign", "--verify", "--deep", "--strict", app])
    with tempfile.TemporaryDirectory() as scratch:
        if notary:
            # The app gets a ticket of its own, so that its first start needs no network.
            upload = Path(scratch, f"{NAME}.zip")
            run(["ditto", "-c", "-k", "--keepParent", app, upload])
            notarise(upload, app)
        settings = Path(scratch, "layout.json")
        settings.write_text(json.dumps(layout(app)), "ascii")
        for tries_left in reversed(range(_IMAGE_TRIES)):
            try:
                run([sys.executable, "-m", "dmgbuild", "-s", settings, NAME, image])
                break
            except ReleaseError as error:
                # hdiutil fails now and then while the system scans the fresh volume.
                if not tries_left or "busy" not in str(error):
                    raise
                time.sleep(5)
    if identity:
        run(["codesign", "--sign", identity, "--timestamp", image])
    if notary:
        notarise(image, image)
    print("signed and notarised" if notary else "signed, not notarised" if identity else "not signed, not notarised")


def _install(image: Path, app: Path) -> None:
    """Copies the app out of the image, as dragging it does."""
    with tempfile.TemporaryDirectory() as scratch:
        volume = Path(scratch, "volume")
        run(["hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", volume, image])
        try:
            expect((volume / "Applications").is_symlink(), "the image has a link to Applications")
            run(["ditto", volume / app.name, app])
        finally:
            attempt(["hdiutil", "detach", "-force", volume])
    run(["codesign", "--verify", "--deep", "--strict", app])


def try_installed(image: Path, pictures: Path, applications: Path = Path("/Applications")) -> None:
    """Installs the app, has the system open it as a double-click does, plays a match, and removes it again."""
    app = applications / f"{NAME}.app"
    if app.exists():
        raise ReleaseError(f"this check installs and removes {app}, which is there already")
    shutil.rmtree(pictures, ignore_errors=True)
    try:
        _install(image, app)
        with tempfile.TemporaryDirectory() as data:
            demo = ("--demo", "--game", "55", "--speed", "instant", "--screenshots", pictures, "--data-dir", data)
            run(["open", "-W", "-n", app, "--args", *demo], seconds=600)
        # `open` does not pass on the program's status.
        expect((pictures / "results.png").is_file(), "opened from Applications, the app plays a match")
    finally:
        shutil.rmtree(app, ignore_errors=True)


def check(image: Path, pictures: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        _install(image, app := Path(scratch, trial.AWKWARD, f"{NAME}.app"))
        inside = app / "Contents"
        settings = plistlib.loads((inside / "Info.plist").read_bytes())
        expect(info_plist().items() <= settings.items(), "the bundle has its settings")
        expect((inside / "Resources" / settings["CFBundleIconFile"]).is_file(), "the bundle has its icon")
        trial.try_program(inside / "MacOS" / NAME, inside / "Resources", trial.without_python(), pictures)
