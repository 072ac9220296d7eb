"""Several people at one screen: hand-overs, aids, undo, records and the choice of the table."""

from dataclasses import replace

import pygame
import pytest

from game.engine.actions import Kind
from game.engine.events import Returned
from game.engine.history import GUEST, Aid, BotSeat, Person
from game.engine.record import read_record, write_record
from game.storage.store import Table, TableSeat
from tests.ui.tables import decide, is_over
from tests.ui.together import NAMES, seat_family, start, take_over, wait
from tests.ui.voice import with_voice
from tools.soak.matches import new_match, played, together


def test_the_name_is_called_with_reading_aloud_off_and_a_card_under_the_pointer_is_not_named(open_game):
    game = open_game()
    voice = with_voice(game)
    start(game, seat_family(game, new_match(1, players=2), 2))
    take_over(game)
    assert voice.said == [f"{NAMES[game.model.seat]}, it is your turn!"]
    game.app.user.change(read_aloud=True)
    wait(game)
    for control in (f"card:{game.model.hand[0]}", "hint"):
        game.tick(game.mouse(pygame.MOUSEMOTION, control))
        game.settle(1)
    assert voice.said[1:] == ["Your turn: start with any card", "Hint"]


def test_a_match_left_at_the_end_of_a_round_shows_its_results_when_resumed(open_game):
    game = open_game()
    start(game, seat_family(game, played(new_match(1, "358", rules="1-1-2"), 12), 2))
    assert game.scene.spoken == "Everybody, look!"
    take_over(game)
    game.until(lambda: game.scene.name == "results")
    assert game.model.board.round == 1


def test_neither_a_double_click_nor_a_second_enter_passes_the_hand_over(open_game):
    game = open_game()
    start(game, seat_family(game, new_match(1, players=2), 2))
    game.settle(1)
    game.click("take-over", times=2)
    wait(game)
    assert not game.table.session.history.actions
    game.key(pygame.K_TAB, pygame.K_RETURN)
    game.until(lambda: game.scene.name == "hand-over", seconds=0.01)
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    game.click("take-over", times=2)
    assert game.scene.name == "hand-over"
    game.settle(1)
    game.key(pygame.K_RETURN)
    assert game.scene.name != "hand-over"


@pytest.mark.parametrize("is_open", [False, True])
def test_h_and_enter_play_a_whole_match_that_counts_once_for_each(open_game, is_open):
    game = open_game()
    history = seat_family(game, new_match(5, "358", rules="1-1-2"), 2)
    start(game, history.with_aid(Aid.CARDS_ON_TABLE) if is_open else history)
    scenes = set()
    for _ in range(150):
        game.key(pygame.K_h)
        scenes.add(game.scene.name)
        if is_over(game):
            break
        game.key(pygame.K_RETURN)
        game.tick(seconds=0.1)
    game.settle(2)
    assert is_over(game) and ("hand-over" in scenes) != is_open
    assert {"Ida", "Papa", "Fina"} <= set(game.texts()) and not any("You" in text for text in game.texts())
    for person in history.metadata.people.values():
        assert len(game.app.store.matches_of(person.profile).results()[0]) == 1


def test_with_cards_on_the_table_only_the_peoples_hands_lie_open(open_game):
    game = open_game()
    session = start(game, seat_family(game, new_match(2), 2).with_aid(Aid.CARDS_ON_TABLE))
    for _ in range(6):
        wait(game)
        state, model = session.history.state, game.model
        assert model.seat == state.decision.seat and model.prompt.startswith(NAMES[model.seat])
        assert {card for card, _ in game.open_cards()} <= set(state.hand(1 - model.seat))
        game.settle(1)
        assert {card for card, _ in game.open_cards()} == set(state.hand(1 - model.seat))
        decide(game, game.click)


def test_aids_belong_to_the_person(open_game):
    game = open_game()
    user, history = game.app.user, seat_family(game, new_match(1, players=2), 2)
    user.change_for(history.metadata.people[0], tracker=True, open_cards=True)
    user.change_for(history.metadata.people[1], hints_together=False)
    session = start(game, history)
    for _ in range(2):
        take_over(game)
        wait(game)
        game.key(pygame.K_h)
        game.settle(0.5)
        model = game.model
        is_child = model.seat == 0
        assert ("hint" in game.offered, model.tracker is not None, bool(model.turn.advice)) == (is_child,) * 3
        assert not list(game.open_cards())
        user.change(four_colours=not is_child)
        game.app.controls.offered[f"card:{model.turn.lifted or model.view.legal[0].card}"].press()
        game.until(lambda: game.scene.name == "hand-over" or (game.model.turn and game.model.board.tricks))
    assert [session.history.metadata.aids_of(seat) for seat in (0, 1)] == [{Aid.HINT}, set()]
    assert [user.settings_of(person).four_colours for person in history.metadata.people.values()] == [False, True]
    game.app.scenes.show("menu")
    game.tick()
    assert user.settings == user.profile.settings


def test_undo_at_a_hand_over_goes_back_to_the_one_who_played_but_never_past_an_exchange(open_game):
    game = open_game()
    session = start(game, seat_family(game, new_match(1, "358", rules="1-1-2"), 3))
    take_over(game)
    wait(game)
    call, first = NAMES[game.model.seat], game.model.seat
    decide(game, game.click)
    game.until(lambda: game.scene.name == "hand-over")
    game.click("take-back")
    assert game.scene.name == "hand-over" and call in game.scene.spoken and not session.history.actions
    assert [seat for seat in range(3) if session.history.metadata.aids_of(seat)] == [first]

    matches = (played(new_match(seed, "358", rules="2-3-5"), 33) for seed in range(9))
    giving = next(each for each in matches if each.state.decision.kind == Kind.GIVE)
    session = start(game, together(giving, GUEST, GUEST, GUEST))
    take_over(game)
    game.until(lambda: game.scene.name == "results")
    game.click("go-on")
    take_over(game)
    wait(game)
    decide(game, game.click)
    game.until(lambda: any(session.history.state.happened(Returned)))
    actions = session.history.actions
    game.key(pygame.K_u)
    assert session.history.actions == actions


def test_a_record_with_several_persons_is_played_on_by_that_many(open_game):
    game, history = open_game(), played(new_match(1, players=4), 5)
    papa = game.app.store.create("Papa", "lion")
    seats = (Person("Ada", "17-ab"), BotSeat("beginner", 1), Person("Papa"), Person())
    game.app.open_record(read_record(write_record(replace(history, metadata=replace(history.metadata, seats=seats)))))
    game.tick()
    people = game.table.session.history.metadata.people
    assert {seat: who.profile for seat, who in people.items()} == {0: game.app.user.profile.id, 2: papa.id, 3: GUEST}
    assert game.scene.name == "hand-over" and game.model.names.by_seat == ("Ada", "Fina", "Papa", "Dog")


def test_a_table_is_chosen_by_faces_remembered_and_resumed(open_game):
    game = open_game()
    ida = game.app.store.create("Ida", "pig")
    presses = [
        "together",
        "game:55",
        "add",
        "guest",
        "add",
        "level:strong",
        "help:1",
        "head-start:more",
        "done",
        "play",
    ]
    for control in presses:
        game.click(control)
    history = game.table.session.history
    assert [getattr(who, "profile", None) for who in history.metadata.seats][1:] == [ida.id, None, GUEST, None]
    assert (history.metadata.seats[4].level, history.setup.head_start) == ("strong", (0, 10, 0, 0, 0))
    assert "Ida has a head start of 10 points." in game.scene.spoken
    game.app.store.close()

    game = open_game()
    game.click("play")  # a match alone leaves the family's as it is
    game.app.scenes.show("menu")
    game.tick()
    game.click("together")
    game.click("continue")
    assert game.scene.name == "hand-over" and game.table.session.history.metadata == history.metadata


def test_whoever_gives_up_is_named_and_the_same_table_plays_again(open_game):
    game = open_game()
    session = start(game, seat_family(game, new_match(1), 2))
    game.click("pause")
    assert "give-up" not in game.offered
    game.click("resume")
    take_over(game)
    wait(game)
    name = NAMES[game.model.seat]
    for control in ("pause", "give-up", "yes"):
        game.click(control)
    game.until(lambda: is_over(game))
    assert f"{name} gave up this match." in game.texts()
    game.click("again")
    assert game.table.session.history.metadata.people == session.history.metadata.people


@pytest.mark.parametrize(("code", "larger_text"), [("en", False), ("de", True)])
def test_six_people_with_long_names_and_head_starts_fit_everywhere(open_game, code, larger_text):
    game = open_game(language=code, larger_text=larger_text)
    store = game.app.store
    profiles = [store.create(f"{number}{'W' * 23}", "pig") for number in range(6)]
    for profile in profiles:
        store.update(replace(profile, settings=replace(profile.settings, larger_text=larger_text)))
    store.remember_table(Table(tuple(TableSeat(each.id, head_start=10) for each in profiles), game="55"))
    for control in ["together", "seat:5", "back", "help:5", "done", "play"]:
        game.click(control)
        assert game.flaws() == []
    start(game, played(game.table.session.history, 31))
    for _ in range(2):
        game.until(lambda: game.scene.name == "hand-over")
        assert game.flaws() == []
        take_over(game)
        game.until(lambda: not game.table.session.is_busy)
        if game.model.turn:
            game.tick(seconds=0.5)
            decide(game, game.click)
    game.settle(2)
    assert is_over(game) and game.flaws() == []
    game.click("review")
    assert game.flaws() == []
    game.key(pygame.K_ESCAPE, pygame.K_s)
    assert game.scene.name == "sheet" and game.flaws() == []
