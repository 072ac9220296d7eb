"""No Mac is needed: the steps are recorded, not run."""

import json
import plistlib
from contextlib import nullcontext
from pathlib import Path

import pygame
import pytest

import game
from game.storage.files import read_record_file
from tools.release import macos, product
from tools.release.programs import ReleaseError

APP, IMAGE = Path("dist/Stichfest.app"), Path("dist/Stichfest.dmg")
SIGNING = {"MACOS_SIGNING_IDENTITY": "Developer ID Application"}
NOTARISING = SIGNING | {"APPLE_ID": "id", "APPLE_TEAM_ID": "team", "APPLE_APP_PASSWORD": "word"}


class Mac:
    def __init__(self, verdict="Accepted", image_errors=()):
        self.verdict, self.image_errors = verdict, list(image_errors)
        self.steps, self.layout = [], None

    def __call__(self, command):
        words = [str(word) for word in command]
        step = "dmgbuild" if "dmgbuild" in words else " ".join(words[1:3] if words[0] == "xcrun" else words[:2])
        self.steps.append(
            step + (f" {Path(words[3]).suffix}" if step in ("notarytool submit", "stapler staple") else "")
        )
        if step == "dmgbuild":
            self.layout = json.loads(Path(words[words.index("-s") + 1]).read_text("ascii"))
            if self.image_errors:
                raise ReleaseError(self.image_errors.pop())
        return json.dumps({"status": self.verdict, "id": "7"}) if "submit" in words else "the log"


def packed(environment, mac=None):
    mac = mac or Mac()
    macos.pack(APP, IMAGE, environment, mac)
    return mac


@pytest.mark.parametrize("environment", [{}, dict.fromkeys(NOTARISING, "")], ids=["unset", "empty secrets"])
def test_without_credentials_the_image_is_built_and_nothing_is_signed(environment):
    mac = packed(environment)
    assert mac.steps == ["codesign --verify", "dmgbuild"]
    assert [each["path"] for each in mac.layout["contents"]] == [str(APP), "/Applications"]


def test_an_identity_alone_signs():
    assert packed(SIGNING).steps == ["codesign --verify", "dmgbuild", "codesign --sign"]


def test_the_app_has_its_ticket_before_it_is_packed_and_the_image_is_signed_before_it_gets_one():
    assert packed(NOTARISING).steps == [
        *("codesign --verify", "ditto -c", "notarytool submit .zip", "stapler staple .app"),
        *("dmgbuild", "codesign --sign", "notarytool submit .dmg", "stapler staple .dmg"),
    ]


@pytest.mark.parametrize("missing", NOTARISING)
def test_half_the_credentials_name_what_is_missing(missing):
    with pytest.raises(ReleaseError, match=missing):
        packed(NOTARISING | {missing: ""})


def test_a_refusal_by_apple_stops_the_build_with_the_log():
    with pytest.raises(ReleaseError, match="the log"):
        packed(NOTARISING, Mac(verdict="Invalid"))


def test_only_a_busy_volume_is_tried_again(monkeypatch):
    monkeypatch.setattr(macos.time, "sleep", lambda _: None)
    assert packed({}, Mac(image_errors=["Resource busy"] * 2)).steps.count("dmgbuild") == 3
    for errors in (["Resource busy"] * 3, ["No space left"]):
        with pytest.raises(ReleaseError, match=errors[0]):
            packed({}, Mac(image_errors=errors))


def test_a_wheel_needs_the_oldest_system_among_its_tags():
    tags = ["Tag: cp312-cp312-macosx_14_0_arm64", "Tag: cp312-cp312-macosx_10_13_x86_64"]
    assert macos.macos_needed(["Wheel-Version: 1.0", *tags]) == (10, 13)
    assert macos.macos_needed(tags[:1]) > product.OLDEST_MACOS


@pytest.mark.parametrize("plays", [True, False])
def test_the_installed_app_must_play_and_is_removed_again(tmp_path, monkeypatch, plays):
    def run(command, seconds):
        assert command[:3] == ["open", "-W", "-n"] and command[3].is_dir()
        if plays:
            (pictures := command[command.index("--screenshots") + 1]).mkdir()
            (pictures / "results.png").touch()

    monkeypatch.setattr(macos, "_install", lambda image, app: app.mkdir())
    monkeypatch.setattr(macos, "run", run)
    with nullcontext() if plays else pytest.raises(ReleaseError, match="plays a match"):
        macos.try_installed(tmp_path / "image.dmg", tmp_path / "pictures", tmp_path)
    assert not (tmp_path / "Stichfest.app").exists()


def test_the_bundle_is_retina_sharp_and_owns_the_file_type():
    settings = plistlib.loads(plistlib.dumps(product.info_plist()))
    [document], [declared] = settings["CFBundleDocumentTypes"], settings["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["stichfest"]
    assert settings["NSHighResolutionCapable"] is True and settings["NSSupportsSuddenTermination"] is False
    assert set(settings["CFBundleLocalizations"]) == {"en", "de"}


def test_a_file_from_the_finder_opens_and_cmd_q_leaves_its_last_move_saved(open_game, tmp_path):
    """SDL reports the one as a drop and the other as a quit."""
    record = tmp_path / "Partie mit Jörg.stichfest"
    record.write_text(game.dumps(game.new_match("55", seed=1, first=0)), "utf-8")
    driver = open_game()
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(record)))
    for _ in range(3):
        driver.settle(1)
        driver.key(pygame.K_h, pygame.K_RETURN)
    assert driver.model.board.tricks
    driver.tick(pygame.Event(pygame.QUIT))
    assert not driver.app.running
    driver.app.store.close()
    [saved] = (tmp_path / "data").rglob("*.stichfest")
    assert read_record_file(saved) == driver.table.session.history
