"""With reading aloud on, every screen and every control can be heard."""

import random

import pygame
import pytest

from tests.ui.voice import with_voice
from tools.soak.entrances import ENTRANCES


@pytest.mark.parametrize("name", sorted(ENTRANCES.keys() - {"deal"}))
def test_every_scene_speaks_and_every_control_has_a_label(open_game, name):
    game = open_game(read_aloud=True)
    voice = with_voice(game)
    ENTRANCES[name](game, random.Random(1))
    game.settle(2)
    controls = game.app.controls
    assert game.scene.spoken and voice.said[-1] == game.scene.spoken
    assert [control.id for control in controls.offered.values() if not controls.label_of(control)] == []


def test_a_control_is_named_once_the_pointer_rests_on_it_and_the_scene_has_finished(open_game):
    game = open_game(read_aloud=True)
    voice = with_voice(game)
    game.click("settings")
    game.tick()
    voice.is_speaking = True
    game.tick(game.mouse(pygame.MOUSEMOTION, "speed:slow"), game.mouse(pygame.MOUSEMOTION, "four_colours"))
    game.settle(2)
    assert voice.said[-1] == "Settings"
    voice.is_speaking = False
    game.settle(2)
    assert voice.said[-2:] == ["Settings", "Four-colour cards"]


def test_the_focus_is_named_but_not_a_control_that_comes_up_under_a_click(open_game):
    game = open_game(read_aloud=True)
    voice = with_voice(game)
    game.click("settings")
    game.settle(2)
    assert voice.said[-1] == "Settings"
    game.key(pygame.K_TAB, pygame.K_TAB)
    game.settle(2)
    assert voice.said[-2:] == ["Settings", "Deutsch"]


def test_the_speech_is_not_even_loaded_while_reading_aloud_is_off(open_game):
    game = open_game()
    game.click("play")
    game.settle(1)
    assert "speech" not in vars(game.app.narrator)
