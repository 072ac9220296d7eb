"""Asking "why not my card?" at the table."""

import pygame
import pytest

from game.coach.verdict import Grade
from game.engine.actions import Debt, parse_action
from game.engine.cards import Suit
from game.engine.history import Aid
from game.session import question
from game.session.intents import Command
from tests.ui import test_together as together
from tests.ui.tables import hand, played, start, start_at, wait_for_player
from tests.ui.voice import with_voice
from tools.soak.matches import new_match


def under_the_ace(game):
    """Only hearts may be played, and the king would be lost."""
    start_at(game, "KH 2H 3C", "AH AC KC", "4H 5H 5C", trump=Suit.SPADES, leader=1)
    history = game.table.session.history.rewound(0).after(parse_action("play AH")).after(parse_action("play 4H"))
    game.app.scenes.show("match", history=history)
    wait_for_player(game)


def grades(game):
    return {str(choice): mark.grade for choice, mark in game.model.marks.grades.items()}


@pytest.mark.parametrize("device", ["click", "tap"])
def test_the_owl_marks_the_cards_and_a_first_press_only_asks(open_game, device):
    game = open_game()
    under_the_ace(game)
    press = getattr(game, device)
    assert not game.table.session.history.metadata.aids
    press("ask")
    assert grades(game) == {"KH": Grade.COSTLY, "2H": Grade.BEST}
    assert game.table.session.history.metadata.aids == {Aid.HINT}
    press("card:KH")
    assert game.scene.spoken.startswith("Careful!") and "two of hearts" in game.scene.spoken
    press("card:3C")
    assert "You must play one" in game.scene.spoken
    press("card:2H")
    assert game.scene.spoken.startswith("Great!") and played(game) == []
    press("card:2H")
    assert played(game) == ["play 2H"]
    wait_for_player(game)
    assert grades(game) == {}


def test_a_child_who_follows_the_finger_and_presses_the_big_button_gets_out_of_the_question(open_game):
    game = open_game()
    under_the_ace(game)
    game.click("ask")
    game.click("card:KH")
    assert "take" not in game.offered
    (pointed,) = game.model.marks.pointed
    game.click(f"card:{pointed}")
    assert game.scene.spoken.endswith("Press it again to play it.")
    game.click("take")
    assert played(game) == ["play 2H"]


def test_a_double_click_asks_and_does_not_play(open_game):
    game = open_game()
    under_the_ace(game)
    game.click("ask")
    game.click("card:KH", times=2)
    assert str(game.model.turn.asked_about) == "KH" and played(game) == []


def test_w_asks_about_the_focused_card_and_esc_closes_the_question_first(open_game):
    game = open_game()
    under_the_ace(game)
    game.key(pygame.K_RIGHT, pygame.K_w)
    assert str(game.model.turn.asked_about) == "KH"
    game.key(pygame.K_RIGHT, pygame.K_w)
    assert str(game.model.turn.asked_about) == "2H"
    game.key(pygame.K_ESCAPE)
    assert (game.scene.name, grades(game), game.model.turn.lifted) == ("play", {}, None)
    game.key(pygame.K_w, pygame.K_h, pygame.K_RETURN)
    game.settle(0.5)
    assert played(game) == ["play 2H"]


def test_after_a_warning_the_owl_answers_for_the_card_that_was_warned_of(open_game):
    game = open_game(warn_costly=True)
    under_the_ace(game)
    game.click("card:KH")
    game.until(lambda: game.model.turn.warning)
    game.click("ask")
    assert game.scene.spoken.startswith("Careful!") and played(game) == []


def test_numbers_appear_only_with_the_setting(open_game):
    game = open_game()
    under_the_ace(game)
    game.click("ask")
    assert not any("%" in text for text in game.texts())
    game.app.scenes.push("settings")
    game.tick()
    game.click("show_numbers")
    game.click("back")
    assert sum("%" in text for text in game.texts()) == 2


@pytest.mark.parametrize(("language", "larger"), [("en", False), ("de", True)])
def test_every_suit_and_every_discard_has_an_answer_that_fits(open_game, language, larger):
    game = open_game(language=language, larger_text=larger, show_numbers=True)
    start(game)
    for prefix in ("trump:", "card:"):
        game.until(lambda: game.model.turn)
        game.click("ask")
        choices = [control for control in game.offered if control.startswith(prefix)]
        assert len(grades(game)) == len(choices) and Grade.BEST in grades(game).values()
        for control in choices:
            game.click(control)
            assert control == f"{prefix}{game.model.turn.asked_about}" and game.flaws() == []
        assert not game.model.turn.selected
        game.click(choices[-1])
    assert [f"card:{action.card}" for action in game.model.turn.selected] == choices[-1:] and grades(game)


def test_gifts_are_graded_for_the_receiver_who_is_next(open_game):
    game = open_game()
    start_at(game, "AS KS 3D 2C", "AD KD 4S 5S", "AC KC 6S 7S", debts=(Debt(0, 1, 1), Debt(0, 2, 1)))
    wait_for_player(game)
    while not game.model.turn:
        game.key(pygame.K_RETURN)
        wait_for_player(game)
    game.click("ask")
    for card in ("3D", "3D", "2C", "2C"):
        assert sorted(grades(game)) == sorted(hand(game))
        game.click("take" if "take" in game.offered and str(game.model.turn.asked_about) == card else f"card:{card}")
    game.click("confirm")
    assert played(game) == ["give 3D 1", "give 2C 2"]


def test_a_puzzle_takes_no_questions(open_game):
    game = open_game()
    game.app.scenes.push("puzzle", place=0)
    game.until(lambda: game.model.turn)
    game.key(pygame.K_w)
    assert "ask" not in game.offered and game.model.turn.question is None


def test_an_answer_worked_out_ahead_is_no_help_until_it_is_asked_for(open_game):
    game = open_game()
    game.app.user.tell_once(question.TOPIC)
    under_the_ace(game)
    session = game.table.session
    assert grades(game) == {} and not session.history.metadata.aids
    session.handle(Command.ASK)
    session.work()
    assert len(grades(game)) == 2 and session.history.metadata.aids == {Aid.HINT}


@pytest.mark.parametrize("may_ask", [True, False])
def test_among_several_people_an_answer_is_not_spoken_and_counts_for_the_one_who_asked(open_game, may_ask):
    game = open_game()
    voice = with_voice(game)
    history = together.seat_family(game, new_match(1, players=2), 2, read_aloud=True, hints_together=may_ask)
    session = together.start(game, history)
    together.take_over(game)
    together.wait(game)
    seat = game.model.seat
    assert ("ask" in game.offered) == may_ask
    game.key(pygame.K_RIGHT, pygame.K_w)
    game.settle(0.5)
    assert bool(grades(game)) == voice.said[-1].startswith("Psst!") == may_ask
    assert [bool(session.history.metadata.aids_of(each)) for each in (seat, 1 - seat)] == [may_ask, False]
