"""The menu, the pause menu, the settings and the window itself."""

from itertools import pairwise

import pygame
import pytest

import game
from game import ai
from game.engine.games import GAMES
from game.engine.options import Ending, Options, Until
from game.engine.setup import Setup
from game.session.seating import seated
from game.ui import app as app_module
from game.ui.kit import loop
from game.ui.kit.window import Window, fitted
from game.ui.scenes.play import Play
from game.ui.table.cards import resting_card
from tests.ui.tables import by_keys, decide, play_match, start, wait_for_player


def after_a_few_moves(open_game, **settings):
    driver = open_game(**settings)
    start(driver)
    for _ in range(4):
        wait_for_player(driver)
        decide(driver, driver.click)
    wait_for_player(driver)
    return driver


def test_two_clicks_lead_from_a_first_launch_to_cards_on_the_table(open_game):
    driver = open_game()
    driver.click("game:55")
    driver.click("play")
    assert len(driver.model.hand) == 5


def test_enter_after_a_click_means_the_main_button(open_game):
    driver = open_game()
    driver.click("game:55")
    driver.key(pygame.K_RETURN)
    assert len(driver.model.hand) == 5


def test_a_sideways_arrow_stays_in_its_row(open_game):
    driver = open_game(game="55")
    by_keys(driver)("players:5")
    driver.key(*[pygame.K_RIGHT] * 3)
    assert driver.app.controls.focused.id == "players:6"


def test_a_double_click_does_not_reach_into_the_next_scene(open_game):
    driver = open_game()
    driver.click("game:55")
    driver.click(driver.app.controls.offered["play"].rect.move(-60, 0).center, times=3)
    wait_for_player(driver)
    history = driver.table.session.history
    assert all(history.seat_of(index) for index in range(len(history.actions)))


def test_continue_resumes_where_the_program_stopped(open_game):
    view = after_a_few_moves(open_game).model.view
    driver = open_game()
    driver.click("continue")
    assert driver.model.view == view


def test_continue_asks_which_of_several_matches(open_game):
    driver = after_a_few_moves(open_game)
    older = driver.model.view
    start(driver, seed=2)
    for control in ("pause", "menu", "continue"):
        driver.click(control)
    assert driver.flaws() == []
    driver.click("match:1")
    assert driver.model.view == older


def test_a_record_without_seats_in_the_data_folder_gets_opponents(open_game):
    driver = after_a_few_moves(open_game)
    (path,) = driver.app.store.folder.rglob("*.stichfest")
    path.write_text(game.dumps(game.new_match("358", seed=1, first=1)), "utf-8")
    driver = open_game()
    driver.click("continue")
    wait_for_player(driver)
    assert driver.model.turn.decision.seat == 0
    assert len(list(driver.app.store.folder.rglob("*.stichfest"))) == 1


def test_a_bot_that_always_fails_does_not_make_continue_a_dead_end(open_game, monkeypatch):
    driver = open_game()
    monkeypatch.setattr(ai.Bot, "think", lambda *_: 1 / 0)
    driver.app.scenes.show("match", history=seated(Setup(GAMES["55"], Options(), 3, seed=1, first=1), "master", ""))
    loop.run(driver.app, lambda _: driver.scene.name == "apology" and driver.app.window.close())
    driver.click("close")
    driver.click("continue")
    wait_for_player(driver)
    assert len(driver.model.board.trick) == 2


def test_starting_over_asks_first(open_game):
    driver = after_a_few_moves(open_game)
    old = driver.table.session.history.metadata.id
    for control in ("pause", "menu", "play", "no"):
        driver.click(control)
    assert [saved.id for saved in driver.app.store.unfinished()] == [old]
    driver.click("play")
    driver.click("yes")
    assert [saved.id for saved in driver.app.store.unfinished()] == [driver.table.session.history.metadata.id] != [old]


def test_the_table_stands_still_during_the_pause(open_game):
    driver = open_game(speed="normal")
    start(driver, first=1)
    driver.key(pygame.K_ESCAPE)
    assert driver.offered == ["resume", "rules", "settings", "give-up", "menu"]
    step = driver.model.view
    driver.settle(20)
    assert driver.model.view is step
    driver.key(pygame.K_RETURN)
    wait_for_player(driver)
    assert driver.model.board.trick


def test_a_click_counts_though_the_scene_changes_under_it(open_game):
    driver = open_game(speed="normal")
    start(driver, "55")
    driver.tick(driver.mouse(pygame.MOUSEBUTTONDOWN, "pause"))
    driver.until(lambda: driver.scene.name == "play")
    driver.tick(driver.mouse(pygame.MOUSEBUTTONUP, "pause"))
    assert driver.scene.name == "pause"


def test_giving_up_asks_and_then_ends_the_match(open_game):
    driver = after_a_few_moves(open_game)
    for control in ("pause", "give-up", "yes"):
        driver.click(control)
    assert "You gave up this match." in driver.texts()
    assert driver.app.store.unfinished() == ()


def test_an_open_ended_match_can_be_stopped_after_a_round(open_game):
    driver = open_game()
    start(driver, preset="9-5-2")
    while driver.scene.name != "results":
        decide(driver, driver.click) if driver.model.turn else driver.tick(seconds=1)
    scores = driver.model.board.scores
    assert any(text.startswith("−") for text in driver.texts())
    driver.click("sheet")
    assert driver.scene.name == "sheet"
    driver.key(pygame.K_ESCAPE)
    driver.click("stop")
    driver.click("yes")
    assert driver.model.board.winners == tuple(seat for seat in range(3) if scores[seat] == max(scores))


@pytest.mark.parametrize("is_demo", [False, True])
def test_the_results_have_no_empty_band(open_game, monkeypatch, is_demo):
    driver, panels = open_game(), []
    history = seated(Setup(GAMES["55"], Options(), 3, seed=1, first=0), "beginner", None if is_demo else "")
    driver.app.scenes.show("match", history=history.closed(None))
    driver.tick()
    monkeypatch.setattr(driver.app.display.canvas, "panel", lambda rect, *_, **__: panels.append(rect))
    driver.app.draw()
    box, *inside = panels
    edges = sorted((rect.top, rect.bottom) for rect in inside if rect.h > 40)
    gaps = [below[0] - above[1] for above, below in pairwise([*edges, (box.bottom, 0)])]
    assert driver.scene.name == "results" and max(gaps) < 30


def test_house_rules_reach_the_table(open_game):
    driver = open_game()
    for control in ("preset:house", "preset:9-5-2", "exchange:off", "until:rounds", "limit:less", "limit:less", "back"):
        driver.click(control)
    driver.click("play")
    options = driver.model.board.options
    assert (options.targets, options.exchange, options.ending) == ((9, 5, 2), False, Ending(Until.ROUNDS, 1))
    play_match(driver, driver.click)
    assert sum(driver.model.board.scores) == 0


def test_settings_apply_at_once_and_are_remembered(open_game):
    driver = open_game()
    for control in ("settings", "language:de", "four_colours", "volume:less"):
        driver.click(control)
    assert "Einstellungen" in driver.texts()
    settings = open_game().app.user.settings
    assert (settings.four_colours, settings.volume) == (True, 6)


def test_four_colours_change_the_cards(open_game):
    driver, pictures = open_game(), []
    card = game.new_match("358", seed=1).view(0).board.pack[0]
    for on in (False, True):
        driver.app.user.change(four_colours=on)
        driver.draw()
        pictures.append(pygame.image.tobytes(resting_card(driver.app.display.canvas, card, 1, 0), "RGBA"))
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize(
    ("preferred", "chosen"), [(["de", "en"], "de"), (["fr", "de"], "de"), (["fr"], "en"), ([], "en")]
)
def test_the_language_follows_the_system(monkeypatch, preferred, chosen):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": code} for code in preferred])
    assert app_module.system_language() == chosen


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)])
def test_full_screen_toggles_and_the_windowed_size_is_kept(open_game, key, mod):
    driver = open_game()
    driver.key(key, mod=mod)
    assert (driver.app.window.is_fullscreen, driver.app.window.windowed_size) == (True, (960, 540))
    driver.key(key, mod=mod)
    assert not driver.app.window.is_fullscreen


@pytest.mark.parametrize(
    ("wanted", "desktop", "size"),
    [
        ((1280, 720), (1920, 1080), (1280, 720)),
        ((3000, 2000), (1366, 768), (1334, 640)),
        ((9, 9), (1920, 1080), (960, 540)),
    ],
)
def test_the_window_opens_inside_the_desktop(wanted, desktop, size):
    assert fitted(wanted, desktop) == size


@pytest.mark.parametrize(
    ("desktop", "exactly", "maximized"),
    [
        ((1024, 600), None, True),
        ((1366, 768), None, True),
        ((1920, 1080), None, False),
        ((1024, 600), (960, 540), False),
    ],
)
def test_on_a_small_laptop_the_window_takes_all_the_room(monkeypatch, desktop, exactly, maximized):
    asked, make = [], pygame.Window
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame, "Window", lambda *args, **flags: asked.append(flags) or make(*args, **flags))
    Window(exactly=exactly).system.destroy()
    assert asked[0]["maximized"] == maximized


def test_without_an_audio_device_the_game_is_silent_and_says_so(open_game, monkeypatch):
    driver = open_game()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver.app.sounds.start()
    driver.app.sounds.stop()
    driver.click("settings")
    assert "No sound device was found" in driver.texts()


def test_a_dropped_record_is_played_on_and_a_broken_one_is_explained(open_game, tmp_path):
    driver, path, match = open_game(language="de"), tmp_path / "{0}.stichfest", game.new_match("55", seed=1, first=0)
    path.write_text(game.dumps(match) + "0: play 2C\n", "utf-8")
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert driver.app.notices.waiting[0].startswith("{0}.stichfest: Zeile ")
    path.write_text(game.dumps(match), "utf-8")
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert driver.model.view.hand == match.view(0).hand


def test_an_unexpected_error_gets_an_apology_and_a_log_and_continue_still_works(open_game, monkeypatch):
    driver = after_a_few_moves(open_game)
    view = driver.model.view
    with monkeypatch.context() as patch:
        patch.setattr(Play, "draw_middle", lambda *_: 1 / 0)
        driver.app.display.invalidate()
        loop.run(driver.app, lambda _: driver.app.window.close())
    assert driver.scene.name == "apology"
    assert driver.flaws() == []
    (log,) = driver.app.store.folder.rglob("*.log")
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert game.loads(log.read_bytes()).view(0) == view
    driver.click("close")
    driver.click("continue")
    assert driver.model.view == view
