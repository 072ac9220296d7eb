"""Dragging, clicking and keys on the cards of the hand."""

from collections import defaultdict

import pygame
import pytest

from game.engine.cards import parse_card
from game.session.moments import FinishedTrick
from tests.ui.tables import by_keys, hand, played, wait_for_player
from tests.ui.test_table import at_the_lead, says


def test_a_card_is_played_by_dragging_it_up_but_not_sideways(open_game):
    driver = at_the_lead(open_game)
    x, y = driver.app.controls.offered["card:AH"].rect.center
    driver.drag("card:AH", (x + 120, y))
    assert played(driver) == []
    driver.drag("card:AH", (x, y - 200))
    assert played(driver) == ["play AH"]


def picked_up(open_game):
    driver = at_the_lead(open_game)
    x, y = driver.app.controls.offered["card:AH"].rect.center
    driver.tick(driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y)), driver.mouse(pygame.MOUSEMOTION, (x, y - 200)))
    assert driver.table.view.sprites[parse_card("AH")].rect.centery < y - 150
    return driver, x, y


def test_a_card_that_is_dragged_up_and_back_stays_in_the_hand(open_game):
    driver, x, y = picked_up(open_game)
    driver.tick(driver.mouse(pygame.MOUSEMOTION, (x, y)), driver.mouse(pygame.MOUSEBUTTONUP, (x, y)))
    assert played(driver) == []
    driver.drag("card:AH", (x + 14, y + 6))
    assert played(driver) == ["play AH"]


@pytest.mark.parametrize(
    "event",
    [
        pygame.Event(pygame.MOUSEBUTTONDOWN, button=3, pos=(9, 9)),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE),
        pygame.Event(pygame.WINDOWHIDDEN),
        pygame.Event(pygame.WINDOWFOCUSLOST),
    ],
    ids=lambda event: pygame.event.event_name(event.type),
)
def test_a_drag_is_cancelled(open_game, event):
    driver, x, y = picked_up(open_game)
    driver.tick(event)
    driver.settle(1)
    assert driver.table.view.sprites[parse_card("AH")].rect.centery > y - 20
    driver.tick(driver.mouse(pygame.MOUSEBUTTONUP, (x, y - 200)))
    assert (driver.scene.name, played(driver)) == ("play", [])


@pytest.mark.parametrize("letter", ["\u0440", "\u03b7"])
def test_a_shortcut_works_in_another_alphabet(open_game, letter):
    driver = at_the_lead(open_game)
    driver.tick(pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_H))
    driver.until(lambda: driver.model.turn.advice, frames=5)


def test_a_held_arrow_repeats_and_a_held_enter_does_not(open_game, monkeypatch):
    driver = at_the_lead(open_game)
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: defaultdict(lambda: True))
    driver.key(pygame.K_RIGHT)
    driver.settle(1)
    assert driver.app.controls.focused.id == f"card:{hand(driver)[-1]}"
    driver.key(pygame.K_RETURN)
    driver.settle(10)
    assert len(played(driver)) == 1


def test_a_card_lifts_under_the_pointer_and_then_rests(open_game):
    driver = at_the_lead(open_game)
    driver.tick(driver.mouse(pygame.MOUSEMOTION, "card:2S"))
    driver.settle(1)
    lifted = [
        card
        for card in hand(driver)
        if driver.table.view.sprites[parse_card(card)].rect.y < driver.table.view.layout.hand.y
    ]
    assert lifted == ["2S"]
    assert driver.app.controls.offered["card:2S"].ring.y == pytest.approx(
        driver.table.view.sprites[parse_card("2S")].rect.y
    )
    assert not driver.app.frame([], 0.1)


def test_the_focus_rests_on_one_of_two_equally_near_cards(open_game):
    driver = at_the_lead(open_game, hands=("AH KH QH", "2H 3H 4H", "5H 6H 7H"))
    by_keys(driver)("card:KH")
    wait_for_player(driver)
    driver.app.controls._focus_point = pygame.Vector2(driver.table.view.layout.hand.center)
    assert not all(driver.app.frame([], 1 / 60) for _ in range(60))


def test_mouse_users_can_choose_to_lift_first(open_game):
    driver = at_the_lead(open_game, lift_first=True)
    driver.click("card:AH")
    driver.click("card:5H")
    assert played(driver) == []
    driver.click("card:5H")
    assert played(driver) == ["play 5H"]


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_triple_click_plays_one_card(open_game, speed):
    driver = at_the_lead(open_game, leader=1, hands=("AS KS QS JS", "2S 3S 4S 5S", "6S 7S 8S 9S"), speed=speed)
    driver.click(driver.app.controls.offered["card:KS"].rect.move(30, 0).center, times=3)
    driver.settle()
    assert played(driver) == ["play KS"]


@pytest.mark.parametrize("by_key", [False, True])
def test_hurrying_stops_at_the_finished_trick_and_plays_nothing(open_game, by_key):
    driver = at_the_lead(open_game, speed="slow")
    spot = driver.app.controls.offered["card:5H"].rect.center
    driver.click("card:AH")
    driver.key(pygame.K_RETURN) if by_key else driver.click(spot)
    driver.until(lambda: driver.model.moment, frames=10, seconds=0)
    assert isinstance(driver.model.moment, FinishedTrick)
    assert says(driver, "Your trick!")
    wait_for_player(driver)
    assert played(driver) == ["play AH"]
    assert driver.model.board.taken == (1, 0, 0)


def test_enter_plays_no_card_until_the_focus_is_shown(open_game):
    driver = at_the_lead(open_game)
    driver.key(pygame.K_RETURN)
    assert played(driver) == []
    driver.key(pygame.K_RIGHT, pygame.K_SPACE)
    assert played(driver) == ["play 5H"]
