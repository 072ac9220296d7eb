"""Drawing changes nothing."""

import random
from unittest.mock import Mock

import pygame
import pytest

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
    before, pictures = state_of(app), []
    speech.reset_mock()
    for _ in range(2):
        app.draw()
        pictures.append(pygame.image.tobytes(app.window.surface, "RGB"))
        assert not app.store.busy
    assert state_of(app) == before
    assert speech.mock_calls == []
    assert pictures[0] == pictures[1]
