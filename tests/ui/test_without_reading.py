"""What a child who cannot read needs to see and hear."""

from dataclasses import replace

import pygame
import pytest

from game.ai.skills import SKILLS
from game.coach.hints import Advice
from game.coach.journey import games, stops
from game.session.album import Prize
from game.session.intents import Command
from game.session.moments import FinishedTrick
from game.session.turn import CostlyMove
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table import standings
from tests.ui.tables import decide, play_match, start, wait_for_player
from tests.ui.voice import with_voice
from tools.soak.matches import new_match, played


def calls(game, monkeypatch, owner, name):
    """The arguments of each call in one drawing."""
    found = []
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, lambda _, *arguments, **__: found.append(arguments))
        game.draw()
    return found


def warn(game):
    session, view = game.table.session, game.model.view
    session._turn = replace(game.model.turn, warning=CostlyMove(view.legal[:1], Advice(view.legal[1:2])))
    game.tick()
    game.draw()


def in_the_first_game(open_game):
    game = open_game(opens_on="journey", read_aloud=True, speed="normal")
    voice = with_voice(game)
    for control in (f"stop:{games()[0].key}", "play"):
        game.click(control)
    return game, voice


def lost_on_tricks():
    for seed in range(99):
        board = (history := played(new_match(seed, "358", rules="1-1-2"))).state.board
        if board.scores[0] == max(board.scores) and board.winners == (1,):
            return history
    raise AssertionError


@pytest.mark.parametrize(("language", "larger"), [("en", False), ("de", False), ("de", True)])
def test_undo_and_the_buttons_of_a_warning_have_icons(open_game, monkeypatch, language, larger):
    game = open_game(language=language, larger_text=larger)
    start(game, "55")
    wait_for_player(game)

    def icons():
        room = game.table.view.layout.actions
        return [name for name, centre, *_ in calls(game, monkeypatch, Canvas, "icon") if room.collidepoint(centre)]

    assert icons() == ["undo", "hint"] and game.flaws() == []
    warn(game)
    assert icons() == ["play", "undo"] and game.flaws() == []


def test_the_yellow_button_of_a_warning_puts_costly_cards_back_and_the_reason_is_not_told_twice(open_game):
    game = open_game(warn_costly=True)
    start(game, preset="2-3-5")
    wait_for_player(game)
    game.click("hint")
    game.until(lambda: game.model.turn.advice)
    game.key(pygame.K_RETURN)
    game.until(lambda: game.model.turn and game.model.turn.picks_cards)
    view = game.model.view
    for card in sorted(filter(view.board.order.is_trump, view.hand), key=lambda card: card.rank)[-2:]:
        game.click(f"card:{card}")
    game.click("confirm")
    game.until(lambda: game.model.turn.warning)
    game.click(Command.THINK_AGAIN)
    assert game.model.turn.left == 2 and "confirm" not in game.offered
    assert game.model.bubble.text.startswith(f"{game.scene.spoken} ") and game.scene.spoken.startswith("Discard")


def test_the_longest_little_game_of_the_journey_has_one_warning_a_round(open_game, monkeypatch):
    def always_costly(view, actions):
        yield
        return Advice(tuple(action for action in view.legal if action not in actions)[:1])

    monkeypatch.setattr("game.session.match.costly", always_costly)
    game, rounds = open_game(opens_on="journey", warn_costly=True), []
    game.app.scenes.push("stop", stop=stops()["river-2"], has_met=True)

    def press(control):
        game.click(control)
        game.tick()
        if game.model.turn and game.model.turn.warning:
            rounds.append(game.model.board.round)
            game.click(Command.INSIST)

    play_match(game, press)
    assert rounds == [1, 2, 3]


def test_the_owl_says_its_words_again_when_pressed(open_game):
    game = open_game(opens_on="journey", read_aloud=True)
    voice = with_voice(game)
    for path in ([], ["album"], ["back", "go"]):
        for control in path:
            game.click(control)
        game.settle(1)
        voice.said.clear()
        game.click("owl")
        assert voice.said == [game.scene.spoken]
    assert game.model.title  # of the lesson


def test_on_the_journey_a_lost_trick_is_told_and_lies_until_the_sentence_ends(open_game):
    game, voice = in_the_first_game(open_game)
    while not (isinstance(moment := game.model.moment, FinishedTrick) and moment.trick.winner != 0):
        decide(game, game.click) if game.model.turn or "go-on" in game.offered else game.tick(seconds=0.3)
    assert voice.said[-1] == f"{game.model.names[moment.trick.winner]} takes the trick"
    voice.is_speaking = True
    game.settle(2)
    assert game.model.moment == moment
    game.settle(2.5)  # a voice that hangs does not stop the game
    assert game.model.moment != moment


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_tie_break_is_shown_and_told(open_game, monkeypatch, language):
    game, history = open_game(language=language), lost_on_tricks()
    game.app.scenes.show("match", history=history)
    game.settle(1)
    board = history.state.board
    level = [seat for seat in range(3) if board.scores[seat] == board.scores[0]]
    tricks = sorted(sum(result.taken[seat] for result in board.results) for seat in level)
    assert f": {tricks[-1]} {'against' if language == 'en' else 'gegen'} {tricks[-2]}." in game.scene.spoken
    assert len(calls(game, monkeypatch, standings, "draw_card")) == sum(tricks) and game.flaws() == []


def test_points_are_not_drawn_as_the_stars_of_a_rating(open_game, monkeypatch):
    game = open_game()
    game.app.scenes.show("match", history=lost_on_tricks())
    game.settle(1)
    assert calls(game, monkeypatch, standings.plates, "draw_point") and not calls(game, monkeypatch, widgets, "star")
    game.click("sheet")
    assert not calls(game, monkeypatch, widgets, "star")


def test_every_medal_has_its_own_picture_before_and_after_it_is_earned(open_game):
    game, pictures = open_game(), set()
    for is_earned in (False, True):
        for skill in SKILLS.values():
            game.app.scenes.push("prizes", prizes=[Prize(skill, is_earned)], praise="")
            game.draw()
            pictures.add(pygame.image.tobytes(game.app.window.surface.subsurface(400, 130, 160, 145), "RGB"))
            game.app.scenes.pop()
    assert len(pictures) == 2 * len(SKILLS)
