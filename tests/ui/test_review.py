import pygame
import pytest

from game.engine.actions import Kind
from game.engine.cards import FULL_PACK
from game.engine.events import Returned
from game.session.review import ReviewSession
from game.session.stops import open_rounds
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


def test_every_card_is_open_at_every_stop(open_game):
    game = open_game()
    review = reviewing(game, played("358", 3, "quick", 1), 2)
    assert [stop.kind for stop in review.model.stops] == [Kind.GIVE, Kind.TRUMP, Kind.DISCARD] + [Kind.PLAY] * 16
    for _ in review.model.stops:
        assert all(card in review.view.sprites for card in FULL_PACK)
        game.key(pygame.K_PAGEDOWN)
    assert list(review.model.stops[0].after.happened(Returned))
    assert review.model.stops[-1].outcome.taken == review.history.state.board.results[1].taken


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("table", [("358", 3, "quick"), ("55", 2, "series"), ("55", 5, "series"), ("55", 6, "series")])
def test_every_stop_fits(open_game, language, table):
    game = open_game(language=language)
    review = reviewing(game, played(*table, 1), 2)
    assert review.model.progress is None and len(review.model.key_moves) <= 3
    assert game.flaws() == []
    for _ in review.model.stops:
        game.key(pygame.K_PAGEDOWN)
        assert game.flaws() == []
    assert review.model.place == len(review.model.stops) - 1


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
    assert review.model.place == len(review.model.stops) - 1
    press("later")
    assert (review.model.table.board.round, review.model.place) == (2, 0)
    press("back")
    assert game.scene.name == "menu"


def test_the_arrows_step_until_the_end_and_then_move_the_focus(open_game):
    game = open_game()
    review = reviewing(game, lost_king())
    for key, place in ((pygame.K_RIGHT, 1), (pygame.K_LEFT, 0), (pygame.K_RIGHT, 1)):
        game.key(key)
        assert review.model.place == place
    game.key(pygame.K_RIGHT, pygame.K_RIGHT)
    assert game.app.controls.focused.id not in ("previous", "chart", "next")


def test_a_mistake_is_tried_again_by_keyboard_alone(open_game):
    game, history = open_game(), lost_king()
    reviewing(game, history)
    assert says(game, "1 move could have been better")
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
