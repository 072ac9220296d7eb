import json
from dataclasses import replace
from datetime import timedelta

import pytest

from game.storage.settings import Settings
from game.storage.store import DAYS_TO_TAKE_BACK
from tests.today import TODAY
from tools.soak.fuzz import fuzz_once
from tools.soak.matches import new_match


@pytest.mark.parametrize("name", ["../x", "CON", "{0}", "%s", "🦊", "a\0\n", "\ud83e", "x" * 99])
def test_a_name_is_kept_as_typed_and_never_becomes_a_path(launch, tmp_path, name):
    store = launch()
    store.switch(store.create(name, "pig"))
    store.save_match(new_match(1))
    assert launch().profile.name == name[:24]
    assert all(path.name[0].isdigit() for path in (tmp_path / "data" / "profiles").iterdir())
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_each_profile_has_its_own_matches_and_settings(launch):
    store = launch()
    store.update(replace(store.profile, settings=Settings(language="de", volume=1, tracker=True), stars={"a": 2}))
    store.save_match(new_match(1))
    store.switch(store.create("Ida", "pig"))
    store = launch()
    assert store.is_newcomer and store.profile.settings == Settings(language="de", volume=1)
    store.switch(store.profiles()[0])
    assert len(store.unfinished()) == 1 and store.profile.stars == {"a": 2}


def test_deleting_can_be_taken_back_after_a_restart(launch):
    store = launch()
    store.update(replace(store.profile, name="Ida"))
    store.save_match(new_match(1))
    store.delete(store.profile)
    store = launch()
    ida, blank = store.profiles()
    assert ida.deleted and store.profile == blank and store.is_newcomer
    store.bring_back(ida)
    store.switch(ida)
    store = launch()
    assert store.profile.name == "Ida" and len(store.unfinished()) == 1


@pytest.mark.parametrize(("days", "kept"), [(DAYS_TO_TAKE_BACK, True), (DAYS_TO_TAKE_BACK + 1, False)])
def test_a_deleted_profile_is_erased_only_when_its_time_is_up(launch, folder, days, kept):
    store = launch()
    store.save_match(new_match(1))
    store.update(replace(store.profile, deleted=TODAY - timedelta(days)))
    launch().erase_expired()
    assert len(launch().profiles()) == 1 + kept
    assert (folder / "profiles" / "0").exists() == kept


def test_two_copies_keep_each_others_changes(launch):
    store = launch()
    store.update(replace(store.profile, bookmarks={"old": 1}))
    one, other = launch(), launch()
    one.update(replace(one.profile, stars={"a": 3}, bookmarks={}, settings=Settings(volume=1)))
    one.close()
    other.update(replace(other.profile, stars={"b": 2}, settings=Settings(speed="fast")))
    profile = launch().profile
    assert (profile.stars, profile.bookmarks) == ({"a": 3, "b": 2}, {})
    assert profile.settings == Settings(volume=1, speed="fast")


def test_what_a_later_release_added_is_passed_over_and_kept(launch, folder):
    path = folder / "profiles" / "0" / "profile.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"version": 1, "pet": "owl", "settings": {"language": "fr", "volume": 2}}', encoding="utf-16")
    store = launch()
    assert store.profile.settings == Settings(volume=2)
    store.update(replace(store.profile, name="Ida"))
    store.close()
    stored = json.loads(path.read_bytes())
    assert (stored["pet"], stored["settings"]["language"], stored["name"]) == ("owl", "fr", "Ida")


def test_mutated_profiles_raise_only_their_own_error():
    assert {fuzz_once("profile", 0, case) for case in range(500)} == {True, False}
