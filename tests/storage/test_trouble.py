"""Damaged files, newer files, and folders that cannot be written."""

import errno
import math
import os
import shutil
import sys
import time
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.engine.history import GUEST
from game.storage import error_log, files, writer
from game.storage import store as store_module
from game.storage.files import read_record_file
from game.storage.store import Store, WindowState
from tools.soak.matches import new_match, played, together

SAMPLE = Path(__file__).parent.parent / "samples" / "data-1"
PLAYING = "profiles/0/playing/match-70aa5c1e96d2034b.stichfest"
FINISHED = "profiles/0/finished/match-b81d44c09e3a7f12.stichfest"
PROFILE = "profiles/0/profile.json"
DAMAGES = [
    lambda _: b"",
    lambda data: bytes(len(data)),
    lambda data: data[:-70] + b"\x81?",
    lambda data: data * 2,
    lambda data: data[: data.rindex(b"\n", 0, -30) + 1],
]


@pytest.fixture
def sample(folder):
    return shutil.copytree(SAMPLE, folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def told(store):
    store.close()
    return [str(notice) for notice in store.take_notices()]


def assert_is_the_sample(store):
    profile = store.profile
    assert (profile.name, profile.portrait) == ("Jürgen", "lion")
    assert (profile.stars, profile.bookmarks) == ({"following-suit": 3}, {"trumps": 2})
    assert (profile.settings.language, profile.settings.speed, profile.settings.volume) == ("de", "fast", 4)
    assert profile.settings.house_rules == {"358": {"targets": "9-5-2"}}
    assert store.window == WindowState((1280, 720), True)
    assert [len(store.load(saved).actions) for saved in store.unfinished()] == [60]
    list(store.matches.count_in(store.matches.results()[1]))
    results = store.matches.results()[0]
    assert [(result.outcome, result.aids) for result in results] == [("lost", ("hint",)), ("won", ())]
    assert [len(store.matches.load(result.id).actions) for result in results] == [168, 32]


def test_the_data_folder_of_format_1_opens_for_ever(sample, launch):
    store = launch()
    assert_is_the_sample(store)
    assert told(store) == []


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("name", [PLAYING, FINISHED, PROFILE, "family.json"])
def test_a_damaged_file_is_set_aside_and_its_last_good_state_used(sample, launch, name, damage):
    path = sample / name
    path.write_bytes(damaged := damage(path.read_bytes()))
    store = launch()
    assert_is_the_sample(store)
    assert told(store) == [f"The file {path.name} was damaged, so it is set aside and its last good state is used."]
    assert [aside.read_bytes() for aside in sample.rglob("*.damaged")] == [damaged]
    assert len([read_record_file(record) for record in sample.rglob("*.stichfest")]) == 3
    store = launch()
    assert_is_the_sample(store)
    assert told(store) == []


def test_a_second_damage_does_not_overwrite_the_first(sample, launch):
    for junk in (b"one", b"two"):
        (sample / PROFILE).write_bytes(junk)
        launch().close()
    assert {path.read_bytes() for path in sample.rglob("*.damaged")} == {b"one", b"two"}


def test_without_a_spare_the_lines_above_the_damage_are_used(sample, launch):
    shutil.rmtree(sample / "profiles" / "0" / "spare")
    (sample / PLAYING).write_bytes((sample / PLAYING).read_bytes().rstrip()[:-1])
    store = launch()
    assert len(store.load(store.unfinished()[0]).actions) == 59


def test_a_folder_of_nothing_but_junk_still_plays(sample, launch):
    for path in contents(sample):
        path.write_bytes(b"junk")
    store = launch()
    assert store.unfinished() == ()
    store.save_match(new_match(1))
    assert len(notices := told(store)) == 3 and all("too damaged" in notice for notice in notices)
    assert len(launch().unfinished()) == 1


@pytest.mark.parametrize("name", [PLAYING, FINISHED, PROFILE, "family.json"])
def test_a_newer_file_is_refused_by_name_and_left_untouched(sample, launch, name):
    path = sample / name
    path.write_bytes(newer := b'{"version": 2, "name": []}' if path.suffix == ".json" else b"stichfest 3\nnew things")
    store = launch()
    store.unfinished()
    store.matches.load("b81d44c09e3a7f12")
    store.remember_window(WindowState((1000, 600)))
    store.update(replace(store.profile, name="Ida"))
    store.save_match(new_match(1))
    assert told(store) == [f"The file {path.name} comes from a newer Stichfest, so it is left untouched and not used."]
    assert path.read_bytes() == newer
    assert launch().profile.name == "Ida"


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "cannot write")])
def test_while_nothing_can_be_written_the_game_goes_on_and_catches_up(sample, launch, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    store = launch()
    before = contents(sample) | {sample / "lock": b""}
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        store.save_match(played(store.load(store.unfinished()[0]), 5))
        store.save_match(played(new_match(1)))
        store.update(replace(store.profile, name="Ida"))
        assert [cause in notice for notice in told(store)] == [True]
        assert not store.busy and contents(sample) == before
        assert len(store.load(store.unfinished()[0]).actions) == 65
        assert len(store.matches.results()[0]) == 3
    store.remember_window(WindowState())
    assert told(store) == ["Saving works again, and nothing was lost."]
    store = launch()
    assert (store.profile.name, len(store.matches.results()[0])) == ("Ida", 3)
    assert len(store.load(store.unfinished()[0]).actions) == 65


def test_a_file_in_place_of_the_folder_is_left_alone(folder, launch):
    folder.write_bytes(b"mine")
    store = launch()
    store.save_match(new_match(1))
    assert ["cannot write" in notice for notice in told(store)] == [True]
    assert len(store.unfinished()) == 1
    assert store.log_error(ValueError(), None) is None
    assert folder.read_bytes() == b"mine"


def test_a_folder_that_vanishes_comes_back_with_all_that_is_in_memory(sample, launch, monkeypatch):
    monkeypatch.setattr(store_module, "_LOOK_AFTER_EVERY", 0)
    launch().create("Ida", "pig")
    store = launch()
    store.load(store.unfinished()[0])
    store.save_match(played(new_match(1)))
    store.save_match(played(together(new_match(2), "0", GUEST), 3))
    store.close()
    shutil.rmtree(sample)
    store.look_after_files()
    while store.busy:
        time.sleep(0.001)
    after = Store(sample, read_only=True)
    assert [profile.name for profile in after.profiles()] == ["Jürgen", "Ida"] and after.window == store.window
    assert sorted(len(after.load(saved).actions) for saved in after.unfinished()) == [3, 60]
    assert [result.id for result in after.matches.recent_results()] == ["55-1"] and told(store) == []


def test_a_finished_record_that_somebody_deletes_stays_deleted(folder, launch):
    store = launch()
    store.save_match(played(new_match(1)))
    store.close()
    next(folder.rglob("*.stichfest")).unlink()
    store.close()
    assert not list(folder.rglob("*.stichfest"))


@pytest.fixture
def refuse(monkeypatch):
    """Has an operation refused for the files whose names match, so many times or until the patch is undone."""

    def refuse(operation, pattern, times=math.inf):
        real, calls = getattr(Path, operation), count()
        if times < math.inf:
            monkeypatch.setattr(files, "PATIENCE", 60)  # on a slow machine too, the refusals end first

        def refusing(path, *how, **options):
            if path.match(pattern) and next(calls) < times:
                raise PermissionError(errno.EACCES, "in use")
            return real(path, *how, **options)

        monkeypatch.setattr(Path, operation, refusing)

    return refuse


def test_a_read_that_is_refused_for_a_moment_is_repeated(sample, launch, refuse):
    refuse("open", "profile.json*", times=3)
    store = launch()
    assert_is_the_sample(store)
    assert told(store) == []


def test_a_delete_that_is_refused_for_a_moment_is_repeated(folder, launch, refuse):
    launch().save_match(new_match(1))
    store = launch()
    refuse("unlink", "*.stichfest", times=3)
    store.abandon(store.unfinished()[0])
    assert told(store) == [] and not list(folder.rglob("match-*"))


@pytest.mark.parametrize("pattern", ["profile.json", "profile.json*"])
@pytest.mark.parametrize("at_launch", [True, False])
def test_progress_waits_for_a_profile_that_is_out_of_reach(sample, launch, refuse, monkeypatch, pattern, at_launch):
    store = launch()
    monkeypatch.setattr(files, "PATIENCE", 0)
    refuse("open", pattern)
    store = launch() if at_launch else store
    assert store.save_everything()
    store.update(replace(store.profile, stars={"trumps": 2, "following-suit": 1} | store.profile.stars))
    assert not store.save_everything()
    assert told(store) == ["The file profile.json cannot be opened, so progress is not being saved for now."]
    monkeypatch.undo()
    assert store.failure and store.save_everything() and not store.failure
    assert told(store) == ["Saving works again, and nothing was lost."]
    for profile in (store.profile, *launch().profiles()):
        assert (profile.name, profile.stars) == ("Jürgen", {"following-suit": 3, "trumps": 2})


def test_only_play_and_progress_are_worth_a_question_on_quitting(sample, launch, monkeypatch):
    store = launch()
    monkeypatch.setattr(files, "PATIENCE", 0)
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    store.remember_window(WindowState())
    assert store.save_everything()
    store.save_match(new_match(1))
    assert not store.save_everything() and "disk is full" in str(store.failure)
    monkeypatch.undo()
    assert store.save_everything() and len(launch().unfinished()) == 2


@pytest.mark.parametrize("is_supported", [True, False])
def test_on_a_mac_the_drive_itself_is_flushed(tmp_path, monkeypatch, is_supported):
    fcntl = Mock(F_FULLFSYNC=51, fcntl=Mock(side_effect=None if is_supported else OSError))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(os, "fsync", fsync := Mock())
    files.write_atomically(tmp_path / "file", b"x")
    assert fcntl.fcntl.call_args.args[1] == 51 and fsync.called != is_supported


def test_a_copy_that_hangs_while_writing_does_not_hang_this_one(folder, launch, monkeypatch):
    monkeypatch.setattr(writer, "LOCK_TIMEOUT", 0.01)
    store = launch()
    with writer.write_lock(folder):
        store.save_match(new_match(1))
        assert ["stuck" in notice for notice in told(store)] == [True]
    assert len(launch().unfinished()) == 1


def test_read_only_writes_nothing_at_all(sample, launch):
    (sample / PROFILE).write_bytes(b"junk")
    before, store = contents(sample), launch(read_only=True)
    store.save_match(played(new_match(1)))
    store.create("Ida", "pig")
    store.log_error(ValueError(), None)
    store.close()
    assert contents(sample) == before


def test_an_error_log_replays_the_match_and_old_ones_go(folder, launch, monkeypatch):
    monkeypatch.setattr(error_log, "LOGS_KEPT", 3)
    history, store = played(new_match(1), 7), launch()
    for _ in range(5):
        path = store.log_error(KeyError("two\nlines"), history)
    assert "KeyError" in path.read_text(encoding="utf-8")
    assert read_record_file(path).actions == history.actions
    assert len(list(path.parent.iterdir())) == 3
