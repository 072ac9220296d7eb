"""Matches with several people, the last table, the head start and the time played."""

import shutil
import time
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.engine.history import GUEST, Aid, BotSeat
from game.engine.record import RecordError, read_record, write_record
from game.messages import UserError
from game.storage.results import CACHE_NAME, Outcome, result_of
from game.storage.store import Table, TableSeat
from game.thinking import finish
from tests.today import TODAY
from tools.soak.matches import new_match, played, together, with_head_start


@pytest.fixture
def family(launch):
    """The ids of three profiles."""
    store = launch()
    return store.profile.id, store.create("Ida", "pig").id, store.create("Opa", "lion").id


def results(store, profile_id):
    matches = store.matches_of(profile_id)
    list(matches.count_in(matches.results()[1]))
    return matches.results()[0]


def test_the_record_keeps_who_sat_where_and_who_had_help():
    history = together(with_head_start(new_match(1), 0, 20, 0), "0", GUEST).with_aid(Aid.HINT, 1)
    seats = (*history.metadata.seats[:2], BotSeat("master", 5, "fina"))
    history = replace(history, metadata=replace(history.metadata, seats=seats, journey="first-game"))
    history = played(history.with_aid(Aid.CARDS_ON_TABLE), 9)
    again = read_record(text := write_record(history))
    assert text.startswith("stichfest 2\n") and "head start: 0 20 0\n" in text
    assert (again.metadata, again.state.board) == (history.metadata, history.state.board)
    assert [again.metadata.aids_of(seat) for seat in (0, 1)] == [{Aid.CARDS_ON_TABLE}, {Aid.CARDS_ON_TABLE, Aid.HINT}]
    with pytest.raises(RecordError, match="two seats"):
        read_record(text.replace("profile 1: guest", "profile 1: 0"))


def test_the_data_folder_with_records_of_format_2_opens_for_ever(launch, folder):
    shutil.copytree(Path(__file__).parent.parent / "samples" / "data-2", folder)
    store = launch()
    assert store.profile.progress.skills["win-cheaply"].practice == "+-++" and store.window.maximised
    assert store.time_played("0") == {date(2026, 12, 27): 600} and store.last_table.seats[1].name == "Opa"
    cached, _ = store.matches.results()
    assert [(each.title, each.aids) for each in cached] == [("1-1-2", ()), ("1-2-3", ("head-start", "hint"))]
    assert [result_of(store.matches.load(each.id)) for each in cached] == cached
    (resumed,) = map(store.load, store.unfinished())
    assert (resumed.setup.rules.title, resumed.setup.head_start, len(resumed.actions)) == ("2-3-5", (1, 0, 0), 40)
    store.close()
    assert not store.take_notices()


def test_help_for_a_lone_player_needs_no_newer_format():
    assert write_record(new_match(1).with_aid(Aid.HINT, 0)).startswith("stichfest 1\n")


@pytest.mark.parametrize(("game", "rules", "start"), [("55", "series", (0, 40, 10)), ("358", "quick", (0, 2, 1))])
def test_a_head_start_is_added_to_the_score_once(game, rules, start):
    plain = played(new_match(1, game, rules=rules))
    evened = played(with_head_start(plain, *start))
    assert evened.state.board.scores == tuple(map(sum, zip(plain.state.board.scores, start, strict=True)))
    assert [result_of(together(evened, "0", "1"), seat).aids for seat in (0, 1)] == [(), ("head-start",)]


@pytest.mark.parametrize(
    ("rules", "start"),
    [("standard", (5, 0, 0)), ("standard", (1, 0)), ("quick", (-1, 0, 0)), ("sergeant-major", (1, 0, 0))],
)
def test_a_head_start_that_makes_no_sense_is_refused(rules, start):
    with pytest.raises(UserError, match="head start"):
        with_head_start(new_match(1, "358", rules=rules), *start)


def test_one_file_is_resumed_by_each_profile_in_it_and_counts_once_for_each(launch, folder, family):
    history = together(new_match(3), *family[:2]).with_aid(Aid.UNDO, 0)
    launch().save_match(played(history, 7))
    store = launch()
    assert [len(store.matches_of(each).unfinished()) for each in family] == [1, 1, 0]
    store.switch(store.find(family[1]))
    assert not store.is_newcomer
    store.save_match(over := played(store.load(store.unfinished()[0])))
    store = launch()
    store.save_match(over)
    assert [[(result.seat, result.aids) for result in results(store, each)] for each in family] == [
        [(0, ("undo",))],
        [(1, ())],
        [],
    ]
    assert len(list(folder.rglob("*.stichfest"))) == 1 and store.matches.load("55-3").actions == over.actions


def test_a_cache_that_lost_one_persons_line_is_rebuilt(launch, folder, family):
    launch().save_match(played(together(new_match(1), *family)))
    launch()
    cache = folder / "together" / CACHE_NAME
    cache.write_bytes(cache.read_bytes()[:-20])
    assert [len(results(launch(), each)) for each in family] == [1, 1, 1]


def test_badges_go_to_the_winner_and_nobody_beats_master_in_company(launch, family):
    tables = (played(together(new_match(seed, level="master"), *family[:2])) for seed in range(20))
    won, store = next(history for history in tables if history.state.board.winners == (1,)), launch()
    store.save_match(won)
    first, second, absent = (finish(store.new_badges(won, each)) for each in family)
    assert "first-win" in second and "beat-master" not in second and "first-win" not in first and absent == ()


def test_guests_can_resume_and_count_for_nobody(launch):
    launch().save_match(played(together(new_match(1), GUEST, GUEST), 4))
    store = launch()
    store.save_match(played(store.load(store.unfinished()[0])))
    assert launch().matches.results() == ([], [])


def test_one_who_gives_up_early_costs_the_others_nothing():
    history = played(together(new_match(1), "0", "1"), 12).closed(0)
    assert [result_of(history, seat).outcome for seat in (0, 1)] == [Outcome.GAVE_UP, Outcome.UNRATED]


def test_a_match_is_erased_with_the_last_profile_in_it(launch, folder):
    store = launch()
    ida, opa = store.create("Ida", "pig"), store.create("Opa", "lion")
    store.save_match(played(together(new_match(1), ida.id, opa.id)))
    for gone, left in ((ida, 1), (opa, 0)):
        store.update(replace(gone, deleted=TODAY - timedelta(99)))
        store.erase_expired()
        store.close()
        assert len(list(folder.rglob("match-*"))) == 2 * left


def test_the_last_table_is_remembered_without_deleted_profiles(launch, family):
    seats = (TableSeat(family[1], head_start=2), TableSeat(GUEST, "Zoë", "cat"), TableSeat(level="master"))
    launch().remember_table(Table(seats, cards_on_table=True))
    store = launch()
    assert store.last_table == Table(seats, True)
    store.delete(store.find(family[1]))
    assert launch().last_table.seats == (TableSeat(), *seats[1:])


def test_time_counts_between_presses_but_not_while_nobody_is_there(launch, family, monkeypatch):
    store = launch()
    for now, who in ((0, ()), (30, ()), (80, ()), (5000, ()), (5010, (*family[:2], GUEST))):
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda now=now: now)
            store.count_press(who)
    store = launch()
    assert [store.time_played(each) for each in family] == [{TODAY: 90}, {TODAY: 10}, {}]
    assert len(store.profiles()) == 3
