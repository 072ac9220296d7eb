"""Files as editors and people save them. expected.json holds what the first release made of each."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage.files import read_record_file
from game.storage.settings import Settings

SAMPLES = Path(__file__).parent.parent / "samples" / "as-saved-1"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


def samples(kind):
    return pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith(kind)])


def install(name, path):
    path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / name, path)


@samples("record")
def test_a_record_opens_as_it_always_did(name):
    history = read_record_file(SAMPLES / name)
    assert [history.metadata.seats[0].name, list(map(str, history.actions))] == EXPECTED[name]


@samples("profile")
def test_a_profile_opens_as_it_always_did_and_survives_saving(name, folder, launch):
    install(name, folder / "profiles" / "0" / "profile.json")
    store, expected = launch(), EXPECTED[name]
    profile = store.profiles()[0]
    assert profile.settings == Settings(**expected["settings"])
    assert (profile.deleted and str(profile.deleted)) == expected["deleted"]
    assert all(getattr(profile, key) == expected[key] for key in ("name", "portrait", "stars", "bookmarks"))
    store.update(changed := replace(profile, portrait="pig"))
    assert launch().profiles()[0] == changed and store.take_notices() == []


@samples("family")
def test_the_app_state_opens_as_it_always_did(name, folder, launch):
    install(name, folder / "family.json")
    store, expected = launch(), EXPECTED[name]
    assert (store.window.size and list(store.window.size)) == expected["size"]
    assert store.window.fullscreen == expected["fullscreen"] and store.take_notices() == []
