"""No text overflows, overlaps or is faint, and nothing is too small to press, in any scene or language."""

import random
from dataclasses import replace

import pygame
import pytest

from game.engine.actions import Debt
from game.engine.history import LONGEST_NAME
from game.text.words import LANGUAGES
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.canvas import centred
from game.ui.kit.scene import Scene
from game.ui.table import panels
from game.ui.table.cards import CARD
from game.ui.table.layout import _lay_out as lay_out
from tests.ui.tables import play_match, start, start_at, wait_for_player
from tools.soak.entrances import ENTRANCES

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_text = pytest.mark.parametrize(("language", "larger"), [("en", False), ("de", True)])


def flaws_through_a_match(driver):
    """Looks once at each kind of situation, and into the dialogs whenever a round ends."""
    flaws, seen = set(), set()

    def watch():
        table = driver.table.view
        moment, turn = driver.model.moment, driver.model.turn
        situation = (driver.scene.name, type(moment), turn and turn.decision.kind, driver.model.board.round)
        if situation in seen or not (moment or turn):
            return
        seen.add(situation)
        table.sprites.finish()
        if driver.scene.name == "results":
            driver.settle(8)
        flaws.update(driver.flaws())
        if turn:
            driver.click("hint")
            driver.until(lambda: driver.model.turn.advice)
            driver.settle(0.5)
            flaws.update(driver.flaws())
            for action in driver.model.turn.selected:
                driver.click(f"card:{action.card}")
            for key in (pygame.K_l, pygame.K_s, pygame.K_ESCAPE):
                driver.key(key)
                flaws.update(driver.flaws())
                driver.key(pygame.K_ESCAPE)

    play_match(driver, driver.click, watch=watch)
    return sorted(flaws)


@every_text
@pytest.mark.parametrize(
    ("key", "players", "preset"), [("358", 3, "quick"), ("358", 3, "1-2-3"), ("55", 2, "series"), ("55", 6, "standard")]
)
def test_the_table_at_the_smallest_size(open_game, language, larger, key, players, preset):
    driver = open_game(language=language, speed="normal", reduced_motion=True, tracker=True, larger_text=larger)
    driver.app.store.update(replace(driver.app.store.profile, name="W" * LONGEST_NAME))
    start(driver, key, players, preset)
    assert flaws_through_a_match(driver) == []


@every_language
def test_the_largest_exchange(open_game, language):
    driver = open_game(language=language, speed="normal")
    hands = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CSH"]
    start_at(driver, *hands, debts=(Debt(0, 1, 8), Debt(0, 2, 5)))
    for _ in range(8):
        wait_for_player(driver)
        driver.key(pygame.K_h)
        driver.settle(1)
        assert driver.flaws() == []
        driver.key(pygame.K_RETURN)
    wait_for_player(driver)
    driver.key(pygame.K_l)
    assert driver.flaws() == []


@every_language
@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (1920, 1080), (3840, 2160)])
def test_the_menus(open_game, language, size):
    driver = open_game(language=language, size=size)
    steps = "settings back preset:house preset:sergeant-major preset:9-5-2 back game:55 preset:house back play pause"
    flaws = driver.flaws()
    for control in [*steps.split(), "give-up", "no", "menu", "play"]:
        driver.click(control)
        flaws += driver.flaws()
    assert flaws == []


@every_language
@pytest.mark.parametrize("name", sorted(ENTRANCES.keys() - {"deal", "saved-for-sharing"}))
def test_every_scene_with_larger_text(open_game, language, name):
    driver = open_game(language=language, larger_text=True)
    ENTRANCES[name](driver, random.Random(1))
    driver.settle(1)
    assert driver.flaws() == []


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("players", range(2, 7))
def test_the_trick_lies_clear_of_the_hands_at_the_top(players, larger):
    layout = lay_out(theme.SMALLEST, players, 0, False, True, larger)
    trick_top = min(at.trick.y for at in layout.seats) - CARD[1] * layout.trick_zoom / 2
    hands_end = [at.plate.bottom + 25 for at in layout.seats if at.plate.top == theme.MARGIN]
    assert bool(hands_end) == (players != 3)
    assert all(end <= trick_top for end in hands_end)


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("players", [2, 3])
def test_the_panel_of_a_lesson_covers_no_plate(players, larger):
    layout = lay_out(theme.SMALLEST, players, 0, players == 3, players == 2, larger)
    assert panels.frame_rect(layout, 300).collidelistall([at.plate for at in layout.seats]) == []


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize(("key", "players"), [("358", 3), *(("55", players) for players in range(2, 7))])
def test_open_cards_cover_no_text(open_game, key, players, larger):
    driver = open_game(open_cards=True, tracker=True, larger_text=larger)
    start(driver, key, players)
    wait_for_player(driver)
    assert driver.flaws() == []


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("players", range(2, 7))
def test_the_trick_covers_no_open_card(open_game, players, larger):
    driver = open_game(open_cards=True, larger_text=larger)
    start(driver, "55", players)
    wait_for_player(driver)
    table = driver.table.view
    table.sprites.finish()
    size = [side * table.layout.trick_zoom for side in CARD]
    trick = [centred(at.trick, *size) for at in table.layout.seats]
    cards = dict(driver.open_cards())
    assert cards and [card for card, rect in cards.items() if rect.collidelistall(trick)] == []


@pytest.mark.parametrize(("preset", "larger"), [("1-1-2", False), ("2-3-5", False), ("quick", True)])
def test_small_hands_and_larger_text_get_larger_cards(open_game, preset, larger):
    driver = open_game(larger_text=larger)
    start(driver, preset=preset)
    wait_for_player(driver)
    assert driver.table.view.sprites[driver.model.hand[0]].rect.w >= 1.14 * CARD[0]
    assert driver.flaws() == []


def test_larger_text_is_one_click_from_the_menu_and_enlarges_the_owls_words(open_game):
    driver, sizes = open_game(), []
    for _ in range(2):
        start(driver, "55")
        wait_for_player(driver)
        driver.click("hint")
        driver.until(lambda: driver.model.turn.advice)
        sizes.append({written.text: written.size for written in driver.written()})
        driver.app.scenes.show("menu")
        driver.tick()
        driver.click("larger_text")
    usual, larger = sizes
    assert all(larger[text] >= size for text, size in usual.items())
    assert larger[max(usual, key=len)] >= 1.1 * usual[max(usual, key=len)]


@pytest.mark.parametrize("players", range(2, 7))
def test_larger_text_enlarges_the_points_at_every_table(open_game, players):
    driver = open_game(larger_text=True)
    start(driver, "55", players)
    wait_for_player(driver)
    sizes = [written.size for written in driver.written() if written.text == "0 points"]
    assert len(sizes) == players
    assert min(sizes) >= 1.1 * theme.LABEL.size


@pytest.mark.parametrize(
    ("name", "shown", "font"),
    [
        ("Zoë", "Zoë", "display"),
        ("Ayşe", "Ayşe", "body"),
        ("Женя", "Женя", "body"),
        ("Mia ❤️👍🏽", "Mia ◆◆", "body"),
        ("\0", "◆", "body"),
    ],
)
def test_a_name_never_has_boxes_or_gaps(open_game, name, shown, font):
    open_game()
    block = lettering.fit(name, "display", 17, 17, 300, 30)
    assert (block.lines, block.font) == ((shown,), font)


def test_the_check_finds_each_kind_of_flaw(open_game):
    class Careless(Scene):
        name = "careless"

        def draw(self, canvas):
            canvas.felt()
            canvas.text("Far too many words for this", pygame.FRect(0, 0, 50, 20), colour=theme.CREAM)
            canvas.text("Faint", pygame.FRect(0, 100, 90, 20), colour=theme.INK)
            canvas.text("Across", pygame.FRect(0, 100, 90, 20), colour=theme.CREAM)
            canvas.text("Minute", pygame.FRect(0, 300, 90, 20), theme.Style("body", 9, 9), theme.CREAM)
            widgets.button(canvas, "tiny", pygame.FRect(200, 200, 60, 30), "", print)

    driver = open_game()
    driver.app.scenes.stack = [Careless(scenes=driver.app.scenes)]
    found = " ".join(driver.flaws())
    assert all(flaw in found for flaw in ("overflows", "contrast", "overlaps", "too small", "is only"))
