"""What the table does with the player's clicks and keys."""

import pygame
import pytest

from game.engine.actions import Debt
from game.engine.cards import Suit, parse_card
from game.engine.history import Aid
from tests.ui.tables import hand, played, start, start_at, wait_for_player

HANDS = ("AH 5H 2S 3D", "KH 4S 5S 4D", "QH 6S 7S 5D")


def at_the_lead(open_game, leader=0, hands=HANDS, **settings):
    driver = open_game(**{"speed": "normal", **settings})
    start_at(driver, *hands, trump=Suit.CLUBS, leader=leader)
    wait_for_player(driver)
    return driver


def says(driver, words):
    return any(words in text for text in driver.texts())


def past_the_teaching(driver):
    """The owl explains a first exchange before it happens."""
    wait_for_player(driver)
    while driver.table.session._is_held:
        driver.click(driver.app.controls.focused.id)
        wait_for_player(driver)


def test_a_refused_card_is_explained(open_game):
    driver = at_the_lead(open_game, leader=1, hands=("AH 2S", "KH QH", "4H 5H"))
    driver.click("card:2S")
    assert played(driver) == []
    assert says(driver, "Hearts were led")


def test_discards_can_be_taken_back_until_they_are_confirmed(open_game):
    driver = open_game()
    start_at(driver, *HANDS, talon="2C 3C", trump=Suit.SPADES)
    wait_for_player(driver)
    assert {str(card) for card in driver.model.marks.new} == {"2C", "3C"}
    for card in ("AH", "2C", "5H", "AH"):
        driver.click(f"card:{card}")
    assert "confirm" not in driver.offered
    assert says(driver, "Choose 1 more")
    driver.click("card:3D")
    assert played(driver) == []
    driver.click("confirm")
    wait_for_player(driver)
    assert played(driver) == ["discard 2C", "discard 3D"]
    driver.click("last-trick")
    assert says(driver, "Your discards")


@pytest.mark.parametrize(
    "start", [{"talon": "2C 3C", "trump": Suit.SPADES}, {"debts": (Debt(0, 1, 1), Debt(0, 2, 1))}], ids=str
)
def test_a_discard_or_gift_is_taken_back_by_a_click_on_it_in_the_tray(open_game, start):
    driver = open_game()
    start_at(driver, *HANDS, **start)
    wait_for_player(driver)
    for control in ("card:3D", "card:AH", "picked:AH"):
        driver.click(control)
    assert [str(action.card) for action in driver.model.turn.selected] == ["3D"]
    assert driver.flaws() == []


def test_the_hint_button_shows_that_the_owl_is_thinking(open_game):
    driver = at_the_lead(open_game)
    driver.app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_h)], 0)
    assert "…" in driver.texts()
    driver.until(lambda: driver.model.turn.advice)
    assert "Hint" in driver.texts()


def at_the_results(open_game, **settings):
    driver = at_the_lead(open_game, hands=("AH", "KH", "QH"), **settings)
    driver.click("card:AH")
    driver.until(lambda: driver.scene.name == "results")
    return driver


def test_a_click_meant_for_the_hand_does_not_leave_the_results(open_game):
    driver = at_the_results(open_game)
    driver.click("menu")
    assert driver.scene.name == "results" and driver.scene.is_counted
    driver.click("menu")
    assert driver.scene.name == "menu"


@pytest.mark.parametrize(("keys", "stays"), [([pygame.K_RETURN], True), ([pygame.K_h, pygame.K_RETURN], False)])
def test_an_enter_meant_for_the_last_trick_does_not_skip_the_results(open_game, keys, stays):
    driver = at_the_lead(open_game, hands=("AH", "KH", "QH"))
    driver.click("card:AH")
    driver.until(lambda: driver.model.moment)
    driver.key(keys[0], pygame.K_RETURN)
    driver.settle(1)
    assert (driver.scene.name == "results") == stays


def test_arrows_pass_over_cards_that_may_not_be_played(open_game):
    driver = at_the_lead(open_game, leader=1, hands=("2C AH 5H 2S", "KH QH JH TH", "2H 3H 4H 6H"))
    for key, card in ((pygame.K_LEFT, "AH"), (pygame.K_RIGHT, "5H")):
        driver.key(*[key] * 4)
        assert driver.app.controls.focused.id == f"card:{card}"


def test_the_results_are_read_aloud(open_game):
    driver = at_the_results(open_game, speed="instant")
    assert driver.app.narrator.text == "7 more tricks would have filled your row."


def test_a_double_click_selects_a_discard_and_leaves_it_selected(open_game):
    driver = open_game()
    start_at(driver, *HANDS, talon="2C 3C", trump=Suit.SPADES)
    wait_for_player(driver)
    driver.click("card:2C", times=2)
    assert says(driver, "Choose 1 card to discard")


def test_a_late_click_for_the_owls_button_does_not_undo(open_game):
    driver = open_game(speed="normal", reduced_motion=True)
    start_at(driver, *HANDS, debts=(Debt(0, 1, 1),))
    past_the_teaching(driver)
    driver.click("card:5H")
    driver.click("confirm")
    past_the_teaching(driver)
    driver.click("go-on")
    driver.click("undo")
    assert played(driver) == ["give 5H 1"]


def test_the_player_chooses_who_gets_which_gift(open_game):
    driver = open_game(speed="normal")
    start_at(driver, *HANDS, debts=(Debt(0, 1, 1), Debt(0, 2, 1)))
    past_the_teaching(driver)
    for control in ("receiver:2", "card:2S", "card:5H", "confirm"):
        driver.click(control)
    past_the_teaching(driver)
    assert played(driver) == ["give 2S 2", "give 5H 1"]
    assert says(driver, "Came back")
    assert "KH" in hand(driver)


def test_the_table_waits_for_a_king_to_be_handed_over_and_says_why(open_game):
    driver = open_game(speed="normal")
    start_at(driver, "KH 3S", "2H 3H", "4S 5S", talon="AH", debts=(Debt(1, 0, 1),))
    past_the_teaching(driver)
    driver.settle(30)
    king = driver.table.view.sprites[parse_card("KH")]
    assert king.rect.y < driver.table.view.layout.hand.y - 10
    assert says(driver, "gets your highest in hearts: the king of hearts")
    driver.click("card:KH")
    past_the_teaching(driver)
    assert "KH" not in hand(driver)
    driver.click("trump:S")
    past_the_teaching(driver)
    assert says(driver, "You must show it, but you keep it")
    driver.click("go-on")
    past_the_teaching(driver)
    assert "AH" in hand(driver)


def test_at_the_fast_speed_the_king_goes_by_itself(open_game):
    driver = open_game(speed="fast")
    start_at(driver, "KH 3S", "2H 3H", "4S 5S", debts=(Debt(1, 0, 1),))
    past_the_teaching(driver)
    assert "trump:S" in driver.offered
    assert "KH" not in hand(driver)


def test_undo_takes_the_replies_back_and_the_record_notes_it(open_game):
    driver = at_the_lead(open_game)
    before = driver.model.view
    assert "undo" not in driver.offered
    driver.click("card:AH")
    wait_for_player(driver)
    driver.key(pygame.K_u)
    assert driver.model.view == before
    assert Aid.UNDO in driver.table.session.history.metadata.aids
    driver.click("redo")
    assert driver.model.board.taken == (1, 0, 0)


def test_a_lone_card_plays_itself_but_not_right_after_an_undo(open_game):
    driver = at_the_lead(open_game, leader=1, hands=("AH 2S 3S", "KH QH JH", "4H 5H 6H"), play_lone_card=True)
    assert played(driver) == ["play AH"]
    driver.click("undo")
    driver.settle()
    assert played(driver) == []


def test_the_rest_are_mine_only_when_it_is_proved(open_game):
    assert "claim" not in at_the_lead(open_game).offered
    driver = at_the_lead(open_game, hands=("AC KC AH", "2C 3H 4H", "5H 6H 7H"))
    driver.click("claim")
    wait_for_player(driver)
    assert driver.model.board.results[0].taken == (3, 0, 0)


def test_the_hand_can_be_sorted_either_way(open_game):
    driver = at_the_lead(open_game)
    one_way = hand(driver)
    driver.app.user.change(high_cards_left=False)
    driver.settle(1)
    assert sorted(one_way, key=lambda card: -driver.table.view.sprites[parse_card(card)].rect.x) == one_way


def test_open_cards_are_noted_and_leave_the_bots_moves_the_same(open_game, tmp_path):
    histories = []
    for open_cards in (False, True):
        driver = open_game(tmp_path / str(open_cards), open_cards=open_cards)
        start(driver, "55", level="strong")
        for _ in range(5):
            wait_for_player(driver)
            other = driver.table.session.history.state.hand(1)[0]
            assert (other in driver.table.view.sprites) == open_cards
            driver.click(f"card:{driver.model.view.legal[0].card}")
        wait_for_player(driver)
        histories.append(driver.table.session.history)
    assert histories[0].actions == histories[1].actions
    assert [Aid.OPEN_CARDS in history.metadata.aids for history in histories] == [False, True]


@pytest.mark.parametrize(("answer", "plays"), [("anyway", 1), ("rethink", 0)])
def test_a_costly_move_is_questioned_first(open_game, answer, plays):
    driver = open_game(warn_costly=True)
    # The ten is lost under the ace, and would have won the last trick.
    start_at(driver, "TH 7H", "AH KH", key="55", leader=1, trump=Suit.CLUBS, points=(50, 45))
    wait_for_player(driver)
    worse = "TH" if str(driver.model.board.trick[0].card) == "AH" else "7H"
    driver.click(f"card:{worse}")
    driver.tick()
    assert played(driver) == []
    assert Aid.HINT in driver.table.session.history.metadata.aids
    driver.click(answer)
    assert played(driver) == [f"play {worse}"] * plays
    assert plays or driver.model.bubble.text.startswith("Play the")


def test_a_look_at_open_cards_from_the_pause_is_noted_too(open_game):
    driver = at_the_lead(open_game)
    for control in ("pause", "settings", "open_cards", "back", "settings", "open_cards", "back", "resume"):
        driver.click(control)
    assert driver.table.session.history.metadata.aids == {Aid.OPEN_CARDS}


def test_the_systems_shortcuts_are_not_the_tables(open_game):
    driver = at_the_lead(open_game)
    driver.key(pygame.K_h, pygame.K_s, mod=pygame.KMOD_LGUI)
    assert (driver.scene.name, driver.table.session.history.metadata.aids) == ("play", frozenset())


def test_a_burst_from_the_wheel_does_not_hold_up_a_key(open_game):
    driver = at_the_lead(open_game)
    driver.app.frame(
        [*[pygame.Event(pygame.MOUSEWHEEL, y=1)] * 40, pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE)], 0
    )
    assert driver.scene.name == "pause"


def test_with_reduced_motion_no_card_is_ever_in_flight(open_game):
    driver = open_game(speed="normal", reduced_motion=True)
    start(driver, "55", first=1)
    while not driver.model.turn:
        assert not driver.table.view.sprites.is_moving
        driver.tick(seconds=0.05)


def test_a_still_table_is_not_redrawn(open_game):
    driver = at_the_lead(open_game)
    driver.settle()
    assert not driver.app.frame([], 0.1)


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_what_stays_on_the_screen_is_never_out_of_date(open_game, speed):
    driver = open_game(speed=speed)
    start(driver, "55", first=1)

    def check():
        assert not all(driver.app.frame([], 0.3) for _ in range(30)), "the table never comes to rest"
        left_standing = pygame.image.tobytes(driver.app.window.surface, "RGB")
        driver.draw()
        assert pygame.image.tobytes(driver.app.window.surface, "RGB") == left_standing

    for size in [(1000, 760), (1200, 540), (960, 540)]:
        wait_for_player(driver)
        driver.app.window.system.size = size
        check()
        driver.click("hint")
        check()
        driver.key(pygame.K_RETURN)
        check()


def test_a_resize_in_mid_deal_puts_the_cards_in_their_new_places(open_game):
    driver = open_game(speed="slow")
    start(driver)
    driver.settle(0.5)
    driver.resize((1400, 1000))
    wait_for_player(driver)
    room = driver.table.view.layout.hand.inflate(2, 2)
    assert room.bottom > 660
    assert all(room.contains(driver.table.view.sprites[card].rect) for card in driver.model.hand)
