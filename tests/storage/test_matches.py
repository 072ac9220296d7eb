import shutil
import threading

import pytest

from game.engine.record import write_record
from game.messages import UserError
from game.storage import matches
from game.storage.files import read_record_file
from game.storage.results import CACHE_NAME, Outcome
from game.storage.store import SavedMatch
from tools.soak import kills
from tools.soak.matches import new_match, one_more, played


def records(folder):
    return sorted(folder.rglob("*.stichfest"))


def outcomes(store):
    list(store.matches.count_in(store.matches.results()[1]))
    return [result.outcome for result in store.matches.results()[0]]


def test_a_match_resumes_with_the_same_cards_to_come(launch):
    history = played(new_match(1, "358", rules="quick"), 20)
    assert launch().is_newcomer
    launch().save_match(history)
    store = launch()
    assert not store.is_newcomer
    assert store.unfinished() == (SavedMatch("358-1", "358", "casual"),)
    assert write_record(played(store.load(store.unfinished()[0]))) == write_record(played(history))


def test_saving_returns_before_the_write_and_is_busy_until_after(launch, folder, monkeypatch):
    may_write, write_atomically = threading.Event(), matches.write_atomically
    monkeypatch.setattr(
        matches, "write_atomically", lambda *what, **how: may_write.wait(120) and write_atomically(*what, **how)
    )
    store = launch()
    store.save_match(new_match(1))
    store.save_match(new_match(2))
    assert store.busy and not records(folder)
    assert [saved.id for saved in store.unfinished()] == ["55-2", "55-1"]
    may_write.set()
    store.close()
    assert not store.busy and len(records(folder)) == 2


def test_a_finished_match_counts_once_however_often_it_is_saved(launch, folder):
    history = played(new_match(1))
    store = launch()
    for version in (history.rewound(31), history, history, history.rewound(31)):
        store.save_match(version)
        store.close()
    launch().save_match(history)
    store = launch()
    store.save_match(store.matches.load("55-1"))
    store.close()
    assert len(outcomes(store)) == len(records(folder)) == 1
    assert not store.unfinished()


def test_a_kill_between_the_last_write_and_the_move_is_made_good(launch, folder):
    path = folder / "profiles" / "0" / "playing" / "match-55-1.stichfest"
    path.parent.mkdir(parents=True)
    path.write_text(write_record(played(new_match(1))), encoding="utf-8")
    assert launch().unfinished() == ()
    assert len(outcomes(launch())) == 1
    assert [path.parent.name for path in records(folder)] == ["finished"]


def test_a_copy_of_a_finished_record_is_no_second_match(launch, folder):
    launch().save_match(played(new_match(1)))
    store = launch()
    shutil.copy(records(folder)[0], records(folder)[0].with_stem("match-copy"))
    assert len(outcomes(store)) == 1


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"55-", b"56-")])
def test_statistics_are_rebuilt_from_the_records(launch, folder, damage):
    store = launch()
    for seed in range(3):
        store.save_match(played(new_match(seed)))
    before, cache = launch().matches.results(), folder / "profiles" / "0" / CACHE_NAME
    cache.write_bytes(damage(cache.read_bytes()))
    store = launch()
    assert store.matches.results()[1]
    outcomes(store)
    assert launch().matches.results() == before


def test_starting_over_is_giving_up_unless_the_player_never_acted(launch, folder):
    store = launch()
    store.save_match(new_match(1))
    store.save_match(played(new_match(2), 6))
    store = launch()
    for saved in store.unfinished():
        store.abandon(saved)
    assert store.unfinished() == ()
    store.close()
    assert outcomes(launch()) == [Outcome.GAVE_UP]
    assert len(records(folder)) == 1


def test_two_copies_that_play_the_same_match_keep_both_versions(launch, folder):
    launch().save_match(played(new_match(1), 3))
    one, other = launch(), launch()
    ours, theirs = (store.load(store.unfinished()[0]) for store in (one, other))
    one.save_match(played(ours, 5))
    one.close()
    for _ in range(2):
        theirs = one_more(theirs)
        other.save_match(theirs)
        other.close()
    assert sorted(len(read_record_file(path).actions) for path in records(folder)) == [5, 8]
    assert not one.take_notices()
    assert ["both versions are kept" in str(notice) for notice in other.take_notices()] == [True]


def test_real_kills_lose_at_most_the_last_action(folder):
    assert kills.run(folder, kills=3, seed=1)["matches"]


def test_a_file_that_is_no_record_is_refused_with_its_cause(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    with (tmp_path / "large").open("wb") as file:
        file.truncate(1_000_001)
    causes = {"missing": "no such file", "a\0b": "no such file", ".": "folder", "large": "1 MB", "picture": "not text"}
    for name, cause in causes.items():
        with pytest.raises(UserError, match=cause):
            read_record_file(tmp_path / name)


def test_an_undo_is_not_taken_for_damage_although_its_spare_was_never_written(launch, monkeypatch):
    history, store, write_atomically = played(new_match(1), 9), launch(), matches.write_atomically
    store.save_match(history)
    store.close()
    monkeypatch.setattr(
        matches, "write_atomically", lambda path, data, sync=True: sync and write_atomically(path, data)
    )
    store.save_match(history.rewound(5))
    store = launch()
    assert len(store.load(store.unfinished()[0]).actions) == 5 and not store.take_notices()
