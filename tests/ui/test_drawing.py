"""Drawing changes nothing, and painting only what has changed gives the same picture as painting all."""

import random
from unittest.mock import Mock

import pygame
import pytest

from game.ui.kit.draw_list import DrawList
from tools.soak.entrances import ENTRANCES


def state_of(app):
    sessions = [scene.session for scene in app.scenes.stack if hasattr(scene, "session")]
    files = {path: path.read_bytes() for path in app.store.folder.rglob("*.*") if path.is_file()}
    held = [{**vars(each), "_model": None} for each in (*app.scenes.stack, *sessions)]
    return held, [(session.model, session.history) for session in sessions], app.store.profile, files


@pytest.mark.parametrize("name", ENTRANCES)
def test_a_scene_drawn_twice_leaves_session_store_and_speech_untouched(open_game, name):
    driver = open_game(read_aloud=True, open_cards=True)
    app = driver.app
    app.narrator.speech = speech = Mock()
    ENTRANCES[name](driver, random.Random(1))
    app.refresh()
    app.store.close()
    before, pictures, parts = state_of(app), [], []
    speech.reset_mock()
    for _ in range(2):
        app.draw()
        app.display.forget_picture()
        pictures.append(pygame.image.tobytes(app.window.surface, "RGB"))
        parts.append(set(app.display.canvas.images._recent.values()))
        assert not app.store.busy
    assert state_of(app) == before
    assert speech.mock_calls == []
    assert pictures[0] == pictures[1]
    assert parts[0] == parts[1], "one frame's pictures do not fit into the budget"


def test_pictures_that_come_go_move_double_and_swap_leave_nothing_behind():
    dice, window, shown = random.Random(1), pygame.Surface((40, 40)), DrawList()
    ground, tints = pygame.Surface(window.size), [pygame.Surface((9, 9), pygame.SRCALPHA) for _ in range(3)]
    for tint, colour in zip(tints, ("#ff000080", "#00ff0080", "#0000ff80"), strict=True):
        tint.fill(colour)
    choices = [(tint, (at, at)) for tint in tints for at in (-3, 2, 33)]
    placed = dice.choices(choices, k=6)
    for _ in range(500):
        taken = placed.pop(dice.randrange(6))
        placed.insert(dice.randrange(6), dice.choice((taken, dice.choice(choices))))
        frame = DrawList()
        for image, corner in [(ground, (0, 0)), *placed]:
            frame.add(image, corner)
        frame.paint(window, over=shown)
        shown = frame
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(frame.cut_out(window.get_rect()), "RGB")


def test_a_window_that_the_system_has_wiped_is_painted_again(open_game):
    driver = open_game()
    surface = driver.app.window.surface
    before = pygame.image.tobytes(surface, "RGB")
    surface.fill("black")
    driver.tick(pygame.Event(pygame.WINDOWEXPOSED))
    assert pygame.image.tobytes(surface, "RGB") == before
