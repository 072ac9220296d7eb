"""Runs build.spec with stand-ins for PyInstaller's classes, which is the only way to see its Mac branch elsewhere."""

import runpy
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.version import VERSION
from tools.release import licences, product


def built(monkeypatch, tmp_path, system):
    parts = {name: Mock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    parts["Analysis"].return_value = Mock(binaries=[], datas=[("pygame/freesansbold.ttf", "", "DATA")])
    monkeypatch.setattr(licences, "text", lambda _: "")
    monkeypatch.setattr(sys, "path", list(sys.path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        runpy.run_path(str(product.ROOT / "build.spec"), {"SPECPATH": str(product.ROOT), "workpath": tmp_path, **parts})
    return parts


@pytest.mark.parametrize(("identity", "signed_by"), [("", None), ("Developer ID", "Developer ID")])
def test_a_mac_gets_a_windowed_bundle_with_icon_version_and_settings(monkeypatch, tmp_path, identity, signed_by):
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", identity)
    parts = built(monkeypatch, tmp_path, "darwin")
    program, bundle = parts["EXE"].call_args.kwargs, parts["BUNDLE"].call_args.kwargs
    assert (program["console"], program["codesign_identity"]) == (False, signed_by)
    assert (bundle["name"], bundle["version"]) == ("Stichfest.app", VERSION)
    icon = Path(bundle["icon"])
    assert icon.read_bytes().startswith(b"icns")
    assert bundle["info_plist"]["CFBundleDocumentTypes"][0]["CFBundleTypeIconFile"] == icon.name


def test_linux_gets_a_folder_with_the_licences_and_no_bundle(monkeypatch, tmp_path):
    parts = built(monkeypatch, tmp_path, "linux")
    assert [name for name, _, _ in parts["COLLECT"].call_args.args[2]] == [licences.FILE]
    assert not parts["BUNDLE"].called
