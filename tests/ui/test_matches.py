"""Whole matches through the real scenes, by input events alone."""

import pygame
import pytest

import game
from game.engine.games import GAMES
from tests.toy_game import Duck
from tests.ui.tables import by_keys, is_over, play_match, played, start


def saved_records(driver):
    return [game.loads(path.read_bytes()) for path in driver.app.store.folder.rglob("*.stichfest")]


def test_three_five_eight_by_mouse_from_the_menu(open_game):
    driver = open_game()
    driver.click("preset:quick")
    driver.click("play")
    assert {"talon", "play", "results"} <= play_match(driver, driver.click)
    (record,) = saved_records(driver)
    assert record.winners == driver.model.board.winners
    assert len(driver.model.board.results) == 3
    assert any(text.startswith("Tricks in all") for text in driver.texts()) or driver.model.badges
    assert "sheet" in driver.offered
    driver.click("again")
    assert driver.model.board.round == 1
    assert driver.model.board.options == record.view(0).board.options


def test_fifty_five_by_keyboard_from_the_menu(open_game):
    driver = open_game()
    press = by_keys(driver)
    for control in ("game:55", "players:5", "play"):
        press(control)
    play_match(driver, press)
    assert driver.model.board.players == 5
    assert sum(saved_records(driver)[0].scores) == 120


def test_by_touch_the_first_tap_lifts_the_second_plays_and_none_counts_twice(open_game):
    driver = open_game()
    start(driver, preset="quick")

    def tap(control_id):
        turn, before = driver.model.turn, len(played(driver))
        lifting = turn and control_id.startswith("card") and not turn.picks_cards and turn.lifted is None
        driver.tap(control_id)
        if turn and control_id.startswith("card"):
            assert len(played(driver)) == before + (not lifting and not turn.picks_cards)

    assert play_match(driver, tap, lifts=True) == {"talon", "exchange", "play", "results"} - skipped(driver)


def skipped(driver):
    gave = any(debt.giver == 0 for result in driver.model.board.results for debt in result.debts)
    return set() if gave else {"exchange"}


@pytest.mark.parametrize(("key", "preset", "speed"), [("358", "quick", "normal"), ("55", "series", "instant")])
def test_h_and_enter_play_a_whole_match(open_game, key, preset, speed):
    driver = open_game(speed=speed, warn_costly=True)
    start(driver, key, preset=preset)
    presses = 0
    while not is_over(driver):
        driver.key(pygame.K_h, pygame.K_RETURN)
        driver.until(lambda: not driver.table.shared.keys, seconds=0)
        presses += 1
        assert not (driver.model.turn and driver.model.turn.warning)
        assert presses < 110
    assert saved_records(driver)[0].winners


def test_no_pair_of_h_and_enter_is_lost_however_fast_they_come(open_game):
    driver = open_game(speed="normal")
    start(driver, "55")
    driver.app.frame([pygame.Event(pygame.KEYDOWN, key=key) for key in [pygame.K_h, pygame.K_RETURN] * 6], 0)
    driver.settle(15)
    assert len(played(driver)) == 6


def test_other_input_does_not_wait_behind_h_and_enter(open_game):
    driver = open_game(speed="normal")
    start(driver, "55")
    driver.key(*[pygame.K_h, pygame.K_RETURN] * 6, pygame.K_ESCAPE)
    assert driver.scene.name == "pause"


def test_enter_does_not_carry_the_player_past_the_winner(open_game):
    driver = open_game(speed="normal")
    start(driver, "55", players=6)
    play_match(driver, driver.click)
    assert not driver.scene.is_counted
    driver.key(pygame.K_RETURN)
    assert is_over(driver)
    driver.key(pygame.K_RETURN)
    assert not is_over(driver)


def test_a_third_game_plays_through_the_unchanged_scenes(open_game, monkeypatch):
    monkeypatch.setitem(GAMES, Duck.key, Duck())
    driver = open_game()
    driver.click("game:duck")
    driver.click("level:master")
    for page in ("rules", "preset:house"):
        driver.click(page)
        assert driver.flaws() == []
        driver.key(pygame.K_ESCAPE)
    driver.click("play")
    driver.until(lambda: driver.model.turn)
    driver.click("hint")
    driver.until(lambda: driver.model.turn.advice)
    assert play_match(driver, driver.click) == {"play", "results"}
    assert driver.flaws() == []
    taken = driver.model.board.results[0].taken
    assert saved_records(driver)[0].winners == tuple(seat for seat in range(3) if taken[seat] == min(taken))
    driver.click("review")
    driver.settle(1)
    assert driver.scene.name == "review"
