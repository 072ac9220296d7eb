import pygame
import pytest
from pygame import FRect

from game.ai.skills import SKILLS
from game.session import mastery, practice
from game.session.practice import PracticeSession
from game.ui.kit.draw_list import DrawList
from game.ui.table.skill_picture import draw_skill
from tests.ui.voice import with_voice


def test_h_and_enter_get_through_a_set_that_is_spoken_and_earns_nothing(open_game, monkeypatch):
    monkeypatch.setattr(practice, "fresh_seed", lambda: 1)
    game, outcomes = open_game(language="de", larger_text=True, read_aloud=True), []
    voice = with_voice(game)
    game.app.scenes.push("practice", skills=("win-cheaply",), done=outcomes.append)
    for _ in range(12):
        game.settle(1)
        assert game.flaws() == [] and voice.said[-1] == game.scene.spoken != ""
        if outcomes:
            break
        game.key(pygame.K_h, pygame.K_RETURN)
    assert game.scene.name == "done" and outcomes[0].stars == 1
    assert mastery.record_of(game.app.user.profile, "win-cheaply").practice == "-----"


@pytest.mark.parametrize(("language", "larger"), [("en", False), ("de", True)])
def test_every_skill_s_name_and_rule_fit(open_game, monkeypatch, language, larger):
    monkeypatch.setattr(PracticeSession, "_work", lambda _: False)
    game = open_game(language=language, larger_text=larger)
    for key in SKILLS:
        game.app.scenes.show("practice", skills=(key,))
        assert game.flaws() == []


def test_every_skill_has_a_picture_of_its_own_that_keeps_to_its_room(open_game):
    canvas, room, pictures = open_game().app.display.canvas, FRect(100, 100, 120, 70), set()
    for skill in SKILLS.values():
        canvas.drawn = DrawList()
        draw_skill(canvas, skill, room)
        surface = canvas.drawn.cut_out(canvas.pixels(canvas.area))
        pictures.add(pygame.image.tobytes(surface.subsurface(room), "RGB"))
        surface.fill("black", room.inflate(4, 4))
        assert not any(pygame.image.tobytes(surface.subsurface(room.inflate(160, 160)), "RGB"))
    assert len(pictures) == len(SKILLS)
