from dataclasses import replace

import pygame
import pytest

from game.coach.journey import chapters, games, stops
from game.session import album
from game.session.model import Outcome
from game.ui.kit import widgets
from tests.ui.tables import by_keys, play_match
from tests.ui.test_learn import DEVICES, play_lesson
from tests.ui.voice import with_voice


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_first_screen_is_small_and_speaks(open_game, language):
    game = open_game(opens_on="", language=language)
    voice = with_voice(game)
    game.settle(0.3)
    assert game.scene.name == "welcome" and game.flaws() == [] and voice.said == [game.scene.spoken]
    assert len(game.offered) <= 8 and len(" ".join(game.texts()).split()) <= 20
    assert max(game.app.controls.offered.values(), key=lambda control: control.rect.w * control.rect.h).id == "learn"


@pytest.mark.parametrize(("control", "home"), [("menu", "menu"), ("learn", "journey")])
def test_the_first_answer_decides_where_the_profile_opens(open_game, control, home):
    game = open_game(opens_on="")
    with_voice(game)
    game.click(control)
    game.app.scenes.show("home")
    assert game.scene.name == home
    game.app.scenes.push("settings")
    game.tick()
    game.click("opens_on")
    game.app.scenes.show("home")
    assert {game.scene.name, home} == {"menu", "journey"}


@pytest.mark.parametrize("device", DEVICES)
def test_the_large_button_leads_through_a_first_game_and_on(open_game, device):
    game, press = open_game(opens_on=""), DEVICES[device]
    voice = with_voice(game)
    press(game, "learn")
    play_lesson(game, press)
    press(game, "go")
    press(game, "play")
    # At 150 words a minute, this leaves one of the first three minutes for pressing.
    assert sum(len(text.split()) for text in voice.said) < 300
    assert game.model.board.rules.title == "1-1-2" and game.model.names[1] == "Fina"
    game.app.user.change(warn_costly=False)
    play_match(game, by_keys(game) if device == "keys" else game.click)
    press(game, "go-on")
    game.until(lambda: game.scene.name in ("journey", "prizes"))
    game.settle(0.3)
    if game.scene.name == "prizes":
        press(game, "go-on")
    assert game.app.controls.focused.id == "go" or device != "keys"
    assert game.scene.outcome.text in game.scene.spoken


def test_a_game_that_was_left_goes_on_from_the_map_and_not_from_the_menu(open_game):
    game = open_game(opens_on="journey")
    for control in (f"stop:{games()[0].key}", "play"):
        game.click(control)
    match = game.table.session.history.metadata.id
    for control in ("pause", "menu", "menu"):
        game.click(control)
    assert game.scene.name == "menu" and "continue" not in game.offered
    for control in ("teach", f"stop:{games()[0].key}"):
        game.click(control)
    assert game.table.session.history.metadata.id == match


@pytest.mark.parametrize(("language", "larger"), [("en", False), ("de", True)])
def test_every_map_opponent_and_prize_fits(open_game, language, larger):
    game, flaws = open_game(language=language, larger_text=larger, read_aloud=True), []
    with_voice(game)
    game.app.store.update(replace(game.app.user.profile, stars=dict.fromkeys(stops(), 2)))
    praise = game.app.user.words.say("You beat the Masters! The crown is yours when you do it without my help.")
    game.app.scenes.show("journey", finished=games()[-1], outcome=Outcome("", 2, praise))
    game.settle(0.3)
    assert game.scene.name == "prizes" and game.flaws() == []
    game.click("go-on")
    for chapter in reversed(chapters()):
        assert {f"stop:{stop.key}" for stop in chapter.stops} <= set(game.offered)
        flaws += game.flaws()
        game.key(pygame.K_PAGEUP)
    game.click("album")
    for prize in album.prizes(game.app.user.profile):
        game.click(prize.key)
        flaws += game.flaws()
    for stop in games():
        game.app.scenes.replace("opponents", stop=stop)
        flaws += game.flaws()
    assert flaws == []


def test_a_child_who_waits_is_shown_the_cards_that_can_be_pressed(open_game, monkeypatch):
    game, badges = open_game(opens_on="journey"), []
    for control in (f"stop:{games()[0].key}", "play"):
        game.click(control)
    while not game.model.turn:
        game.click("go-on") if "go-on" in game.offered else game.tick(seconds=0.5)
    game.tick(game.mouse(pygame.MOUSEMOTION, (5, 5)))  # a card under the mouse is lifted, and gets no finger
    game.settle(7)
    monkeypatch.setattr(widgets, "badge", lambda _, icon, centre, *__: badges.append((icon, centre[1])))
    game.draw()
    on_hand = [y for icon, y in badges if icon == "point" and y > game.table.view.layout.speech.bottom]
    assert len(on_hand) == len(game.model.view.legal)
