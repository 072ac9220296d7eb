import pygame
import pytest

from game.coach.review import Account, Analysis
from game.engine.actions import Kind
from game.engine.cards import FULL_PACK, parse_card
from game.engine.events import Returned
from game.engine.objective import ReachTarget
from game.session.review import ReviewSession
from game.session.steps import open_rounds
from game.text import words
from game.text.review import summary
from tests.coach.matches import played, position


def lost_king():
    """The king is fed to the ace in the first of two tricks."""
    cards = ("AH", "4H", "KH", "3H", "5H", "2H")
    return position("358", "KH 2H / AH 3H / 4H 5H", *cards, trump="S", leader=1, taken=(7, 4, 3))


def reviewing(game, history, round_number=1):
    game.app.scenes.push("review", history=history, seat=0, round_number=round_number)
    game.tick()
    game.tick()
    return game.scene


def says(game, words):
    return any(words in text for text in game.texts())


def test_a_round_still_being_played_stays_closed(open_game):
    history = played("358", 3, "standard", 0)
    assert not history.is_over
    assert list(open_rounds(history)) == [1, 2, 3]
    assert ReviewSession(open_game().app.user, history, 0, 4).model.table.board.round == 3
    assert list(open_rounds(history.closed(0))) == [1, 2, 3, 4]


def test_every_card_is_open_at_every_step(open_game):
    game = open_game()
    review = reviewing(game, played("358", 3, "quick", 1), 2)
    assert [step.kind for step in review.model.steps] == [None, Kind.GIVE, Kind.TRUMP, Kind.DISCARD] + [Kind.PLAY] * 16
    for _ in review.model.steps:
        assert all(card in review.view.sprites for card in FULL_PACK)
        game.key(pygame.K_PAGEDOWN)
    assert list(review.model.steps[1].after.happened(Returned))
    assert review.model.steps[-1].outcome.taken == review.history.state.board.results[1].taken


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "table",
    [
        ("358", 3, "quick"),
        ("358", 3, "1-1-2"),
        ("358", 3, "2-3-5"),
        ("55", 2, "series"),
        ("55", 5, "series"),
        ("55", 6, "series"),
    ],
)
def test_every_step_fits(open_game, language, table):
    game = open_game(language=language)
    review = reviewing(game, played(*table, 1), 2)
    assert review.model.progress is None and len(review.model.key_moves) <= 3
    assert game.flaws() == []
    for _ in review.model.steps:
        game.key(pygame.K_PAGEDOWN)
        assert game.flaws() == []
    assert review.model.place == len(review.model.steps) - 1


def test_the_page_is_there_before_the_analysis(open_game):
    game = open_game()
    game.app.scenes.push("review", history=played("358", 3, "quick", 1), seat=0)
    assert says(game, "Let me look") and game.flaws() == []
    slices = 0
    while not game.scene.session.model.chances:
        slices += game.app.work()
    assert slices > 10 and game.scene.session.model.progress is not None


@pytest.mark.parametrize("device", ["click", "tap"])
def test_stepping_by_pointer(open_game, device):
    game = open_game()
    review, press = reviewing(game, played("55", 6, "series", 1)), getattr(game, device)
    press("next")
    press("next")
    press("previous")
    assert review.model.place == 1
    plot = game.app.controls.offered["chart"].rect
    press((plot.right - 3, plot.centery))
    assert review.model.place == len(review.model.steps) - 1
    press("later")
    assert (review.model.table.board.round, review.model.place) == (2, 0)
    press("back")
    assert game.scene.name == "menu"


def test_the_arrows_step_until_the_end_and_then_move_the_focus(open_game):
    game = open_game()
    review = reviewing(game, lost_king())
    for key, place in ((pygame.K_RIGHT, 1), (pygame.K_LEFT, 0), (pygame.K_RIGHT, 1), (pygame.K_RIGHT, 2)):
        game.key(key)
        assert review.model.place == place
    game.key(pygame.K_RIGHT, pygame.K_RIGHT)
    assert game.app.controls.focused.id not in ("previous", "chart", "next")


def test_a_mistake_is_tried_again_by_keyboard_alone(open_game):
    game, history = open_game(), lost_king()
    reviewing(game, history)
    assert says(game, "about 1 trick more")
    for control in ("moment:1", "try"):
        game.key(pygame.K_TAB)
        while game.app.controls.focused.id != control:
            game.key(pygame.K_TAB)
        game.key(pygame.K_RETURN)
    game.until(lambda: game.model.turn)
    game.key(pygame.K_h, pygame.K_RETURN)
    game.until(lambda: "play-on" in game.offered)
    assert says(game, "That is a good move") and game.flaws() == []
    game.key(pygame.K_RETURN)
    assert game.scene.name == "review" and game.scene.history == history


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_same_mistake_is_explained_and_a_better_card_played_on(open_game, language):
    game = open_game(language=language)
    reviewing(game, lost_king())
    game.click("moment:1")
    game.click("try")
    for card, offer in (("KH", "again"), ("2H", "play-on")):
        game.until(lambda: game.model.turn)
        game.click(f"card:{card}")
        game.until(lambda offer=offer: offer in game.offered)
        assert game.flaws() == []
        game.click(offer)
    game.until(lambda: game.model.turn)
    game.click("card:KH")
    game.until(lambda: "leave" in game.offered)
    assert says(game, "8") and says(game, "7.") and game.flaws() == []
    assert game.app.store.unfinished() == ()


def test_a_match_given_up_at_any_point_can_be_reviewed(open_game):
    game, whole = open_game(), played("358", 3, "quick", 1)
    second_round = next(index for index, state in enumerate(whole.states) if state.board.round == 2)
    for actions in (0, 1, 3, 6, second_round, second_round + 1):
        history = whole.rewound(actions).closed(0)
        review = reviewing(game, history, history.state.board.round)
        game.key(pygame.K_END)
        assert review.model.progress is None and game.flaws() == []
        game.key(pygame.K_ESCAPE)


def test_a_mistake_names_its_skill_and_leads_to_its_practice_and_back(open_game):
    game = open_game()
    review = reviewing(game, lost_king())
    assert review.model.skill.key == "play-low"  # at the deal, as the one that cost most
    game.click("moment:1")
    assert says(game, "Give a small card")
    game.click("practise")
    assert game.table.session.skills == (review.model.skill,)
    game.key(pygame.K_ESCAPE)
    game.click("menu")
    assert game.scene is review and review.model.key_move


def test_good_play_in_a_lost_round_is_praised_and_told_from_the_cards(open_game):
    game = open_game()
    cards = ("AH", "4H", "2H", "QH", "5H", "3H")
    review = reviewing(game, position("358", "3H 2H / AH QH / 4H 5H", *cards, trump="S", leader=1, taken=(7, 4, 3)))
    assert not review.model.account.is_met
    assert review.spoken == "Your cards were weak. It was not enough this time, but you played really well!"
    assert {"weak", "very good", "even"} <= set(game.texts())


def test_the_numbers_for_cards_play_and_luck_add_up(open_game):
    game = open_game(show_numbers=True)
    reviewing(game, lost_king())
    texts = game.texts()
    cards, play, luck = (
        float(texts[texts.index(name) + 1].replace("−", "-")) for name in ("Your cards", "Your play", "Luck")
    )
    assert play < 0 and cards + play + luck == pytest.approx(7, abs=0.15) and "You took 7 tricks." in texts


@pytest.mark.parametrize("way", ["ask", "played", "hand", "key"])
def test_any_card_can_be_asked_about(open_game, way):
    game = open_game()
    review = reviewing(game, lost_king())
    game.click("next")
    if way == "key":
        game.key(pygame.K_w)
    else:
        game.tap(review.view.sprites[parse_card("2H")].rect.center if way == "hand" else way)
    game.until(lambda: game.model.marks.grades)
    assert game.scene.spoken.startswith("Great!" if way == "hand" else "Careful!") and game.flaws() == []
    game.key(pygame.K_ESCAPE if way == "key" else pygame.K_RETURN)
    assert game.scene is review and review.model.place == 1


def test_a_game_without_a_talon_speaks_of_none(open_game):
    game = open_game()
    review = reviewing(game, played("358", 3, "1-2-3", 1))
    game.click("next")
    assert review.model.step.kind == Kind.TRUMP and not says(game, "alon")


@pytest.mark.parametrize(("others_took", "is_named"), [(2, False), (3, True)])
def test_the_owl_promises_no_more_tricks_than_the_others_took(others_took, is_named):
    account = Account(par=3, promised=7, lost=2.8, gained=0, taken=8, is_met=True, trick_size=1)
    text = summary(Analysis(account=account, done=True), ReachTarget(), others_took, words.language("en"))
    assert ("3 tricks more" in text) == is_named and "You reached your target!" in text
