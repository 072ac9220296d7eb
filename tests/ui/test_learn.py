from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.coach.journey import stops
from game.coach.lessons import library
from game.coach.lessons.model import LineKind, answer_of
from game.engine.actions import Debt, Kind, NameTrump, Play
from game.session import lesson_progress as progress
from game.session.seating import seated
from game.text.lessons import missing_voice
from game.ui.kit import widgets
from tests.ui.voice import with_voice


def opened(open_game, installed=True, **options):
    game = open_game(**options)
    with_voice(game, installed)
    return game


def in_lesson(open_game, key, **options):
    game = opened(open_game, opens_on="journey", **options)
    game.app.scenes.push("stop", stop=stops()[f"lesson:{key}"])
    game.tick()
    return game


def by_keys(game, control):
    for _ in range(40):
        if game.app.controls.attends(control) and game.app.controls.device == "key":
            return game.key(pygame.K_RETURN)
        game.key(pygame.K_TAB)
    return pytest.fail(f"Tab never reaches {control}")


DEVICES = {"mouse": lambda game, at: game.click(at), "touch": lambda game, at: game.tap(at), "keys": by_keys}


def decide(game, actions, press):
    turn = game.model.turn
    if isinstance(actions[0], NameTrump):
        press(game, f"trump:{actions[0].suit}")
    elif turn.picks_cards:
        dropped = [old for old in turn.selected if old not in actions]
        for action in (*dropped, *(new for new in actions if new not in turn.selected)):
            press(game, f"card:{action.card}")
            if action in actions and action not in game.model.turn.selected:
                return
        press(game, "confirm")
    else:
        press(game, f"card:{actions[0].card}")
        if game.model.turn and game.model.turn.lifted:
            press(game, f"card:{actions[0].card}")


def wrong_decisions(run):
    """One for each explanation."""
    view, step = run.runner.view, run.step
    plays = view.decision.kind == Kind.PLAY
    tries = [(Play(card),) for card in view.hand] if plays else combinations(view.legal, view.decision.remaining)
    faults = ((step.fault(list(map(answer_of, actions))), actions) for actions in tries)
    return {step.explanation(fault): actions for fault, actions in faults if fault is not None}.values()


def play_lesson(game, press=DEVICES["mouse"], errs=False, look=lambda: None):
    run = game.table.session.run

    def waits():
        if game.scene.name == "journey" or "go-on" in game.offered:
            return True
        return run.line and (run.line.kind == LineKind.QUIZ or game.model.turn)

    while True:
        game.until(waits)
        game.tick(seconds=0.3)
        look()
        if game.scene.name == "journey":
            return run
        if "go-on" in game.offered:
            press(game, "go-on")
        elif run.line.kind == LineKind.QUIZ:
            right = run.step.right[0]
            for choice in (choice for choice in run.step.choices if errs and choice != right):
                press(game, f"answer:{choice}")
                assert run.line.fault == choice
                look()
            press(game, f"answer:{right}")
        else:
            for actions in wrong_decisions(run) if errs and run.step else ():
                decide(game, actions, press)
                assert run.line.fault is not None and game.model.bubble.text in game.texts()
                look()
            decide(game, run.solution(), press)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("lesson", library.lessons(), ids=lambda lesson: lesson.key)
def test_every_lesson_plays_at_the_table_with_its_mistakes_and_everything_fits(open_game, lesson, language):
    game, flaws = (
        in_lesson(open_game, lesson.key, language=language, read_aloud=True, larger_text=language == "en"),
        set(),
    )
    run = play_lesson(game, errs=True, look=lambda: flaws.update(game.flaws()))
    assert progress.stars_of(game.app.store.profile, lesson) == run.stars
    assert game.scene.name == "journey" and flaws | set(game.flaws()) == set()


def test_a_bubble_waits_and_can_be_heard_again(open_game):
    game = in_lesson(open_game, "cards", read_aloud=True)
    said = game.app.narrator.speech.said
    game.settle(20)
    game.click("repeat")
    assert said[-2:] == [game.model.bubble.text] * 2


def test_without_a_voice_the_parent_is_told_and_the_lesson_goes_on(open_game):
    game, notices = opened(open_game, installed=False, opens_on=""), []
    game.app.notices.add = notices.append
    game.click("learn")
    assert "repeat" not in game.offered and play_lesson(game).is_over
    assert notices == [missing_voice(game.app.user.words)]


def test_a_wrong_discard_is_refused_as_it_is_picked(open_game):
    game = in_lesson(open_game, "talon")
    while not game.model.turn:
        game.click("go-on") if "go-on" in game.offered else game.tick(seconds=0.5)
    game.click("card:4C")
    game.click("card:AS")
    assert "An ace often wins a trick. Keep it!" in game.texts()
    game.click("card:5C")
    assert "An ace often wins a trick. Keep it!" not in game.texts()
    assert [str(action.card) for action in game.model.turn.selected] == ["4C", "5C"]


def test_after_two_wrong_answers_a_quiz_keeps_both_marked_and_shows_the_right_one(open_game):
    game = in_lesson(open_game, "targets")
    while "answer:2" not in game.offered:
        game.click("go-on") if "go-on" in game.offered else game.tick(seconds=0.5)
    game.click("answer:1")
    game.click("answer:3")
    assert (game.table.session.run.line.ruled_out, game.model.panel.revealed) == ((1, 3), 2)
    assert game.table.session.run.slips == 1


def test_a_suit_that_the_owl_points_at_is_marked_where_it_is_chosen(open_game, monkeypatch):
    game, badges = in_lesson(open_game, "naming-trump"), []
    while not game.model.turn:
        game.click("go-on") if "go-on" in game.offered else game.tick(seconds=0.5)
    game.click("trump:C")
    game.click("trump:S")
    monkeypatch.setattr(widgets, "badge", lambda _, icon, centre, *__: badges.append((icon, centre)))
    game.draw()
    hearts = game.app.controls.offered["trump:H"].rect
    assert [icon for icon, centre in badges if hearts.collidepoint(centre)] == ["hint"]


def test_a_star_lost_to_a_hint_is_explained(open_game):
    game = in_lesson(open_game, "trumps")
    while not game.model.turn:
        game.click("go-on") if "go-on" in game.offered else game.tick(seconds=0.5)
    game.click("hint")
    assert play_lesson(game).stars == 2
    assert any("no hint" in text for text in game.texts())


def test_a_guided_round_explains_each_situation_at_length_only_once(open_game):
    game = in_lesson(open_game, "guided-round", read_aloud=True)
    run, said = play_lesson(game), game.app.narrator.speech.said
    assert all(said.count(cue.text) <= 1 for cue in run.exercise.cues if cue.again)
    # The three minutes were measured for this many words; see docs/journey.md.
    explanations = [text for text in said if not text.endswith(("Your trick!", " takes the trick"))]
    assert 100 < sum(len(text.split()) for text in explanations) < 150


def test_a_quiz_about_the_hand_can_be_answered_in_the_hand(open_game):
    game = in_lesson(open_game, "receiving", speed="normal")
    game.until(lambda: "go-on" in game.offered)
    game.click("go-on")
    game.until(lambda: "answer:KH" in game.offered)
    game.click("card:9H")
    assert "You have a higher heart than that." in game.texts()
    game.click("card:KH")
    assert "answer:KH" not in game.offered


@pytest.mark.parametrize("key", ["receiving", "void", "guided-game"])
def test_hint_and_enter_finish_a_lesson(open_game, key):
    game = in_lesson(open_game, key)
    for _ in range(200):
        game.key(pygame.K_h, pygame.K_RETURN)
        game.settle(0.4)
        if progress.stars_of(game.app.store.profile, library.lesson(key)):
            return
    pytest.fail(f"stuck at {game.texts()}")


def test_a_lesson_that_was_left_resumes_after_a_restart(open_game):
    game = in_lesson(open_game, "card-points")
    while game.table.session.run.index == 0:
        game.key(pygame.K_h, pygame.K_RETURN)
        game.settle(0.5)
    game.key(pygame.K_ESCAPE)
    game.click("menu")
    assert game.scene.name == "journey"
    game.app.store.close()
    game = in_lesson(open_game, "card-points")
    assert game.table.session.run.index == 1


@pytest.mark.parametrize(
    ("debt", "words"),
    [(Debt(0, 1, 1), "You won more tricks"), (Debt(1, 0, 1), "you missed"), (Debt(1, 2, 1), "The other two exchange")],
)
def test_a_real_match_teaches_the_exchange_only_the_first_time(open_game, debt, words):
    game, setup = opened(open_game, speed="normal"), library.lesson("guided-round").exercises[0].setup
    setup = replace(setup, stacked=(replace(setup.stacked[0], debts=(debt,)),))
    for is_first in (True, False):
        game.app.scenes.show("match", history=seated(setup, "beginner", ""))
        game.settle(12)
        assert any(words in text for text in game.texts()) == is_first and game.flaws() == []
        while game.table.session._is_held:
            game.click("go-on")
