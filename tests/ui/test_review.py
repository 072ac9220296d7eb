import pygame
import pytest

from game.controller.review import Review, open_rounds
from game.engine.actions import Kind
from game.engine.cards import FULL_PACK
from game.engine.events import Returned
from game.ui import routes
from game.ui.scenes.review.layout import lay_out, poses_for
from tests.coach.matches import played, position


def lost_king():
    """The king is fed to the ace in the first of two tricks."""
    cards = ("AH", "4H", "KH", "3H", "5H", "2H")
    return position("358", "KH 2H / AH 3H / 4H 5H", *cards, trump="S", leader=1, taken=(7, 4, 3))


def reviewing(game, history, round_number=None):
    routes.review(game.app, history, 0, round_number)
    game.tick()
    game.tick()
    return game.scene.review


def says(game, words):
    return any(words in text for text in game.texts())


def test_a_round_still_being_played_stays_closed():
    history = played("358", 3, "standard", 0)
    assert not history.is_over
    assert list(open_rounds(history)) == [1, 2, 3]
    assert Review(history, 0, 4).round == 3
    assert list(open_rounds(history.closed(0))) == [1, 2, 3, 4]


def test_every_card_is_open_at_every_stop():
    review = Review(played("358", 3, "quick", 1), 0, 2)
    layout = lay_out(pygame.FRect(0, 0, 960, 540), 3, 0)
    assert [stop.kind for stop in review.stops] == [Kind.GIVE, Kind.TRUMP, Kind.DISCARD] + [Kind.PLAY] * 16
    for stop in review.stops:
        assert {pose.face for pose in poses_for(stop, layout, ()).values()} == set(FULL_PACK)
    assert list(review.stops[0].after.happened(Returned))
    assert review.stops[-1].outcome.taken == review.history.state.board.results[1].taken


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("table", [("358", 3, "quick"), ("55", 2, "series"), ("55", 5, "series"), ("55", 6, "series")])
def test_every_stop_fits(open_game, language, table):
    game = open_game(language=language)
    review = reviewing(game, played(*table, 1), 2)
    assert review.analysis.done and len(review.analysis.key_moves) <= 3
    assert game.flaws() == []
    for _ in review.stops:
        game.key(pygame.K_PAGEDOWN)
        assert game.flaws() == []
    assert review.place == len(review.stops) - 1


def test_the_page_is_there_before_the_analysis(open_game):
    game = open_game()
    routes.review(game.app, played("358", 3, "quick", 1), 0)
    assert says(game, "Let me look") and game.flaws() == []
    slices = 0
    while not game.scene.review.analysis.chances:
        slices += game.app.work()
    assert slices > 10 and not game.scene.review.analysis.done


@pytest.mark.parametrize("device", ["click", "tap"])
def test_stepping_by_pointer(open_game, device):
    game = open_game()
    review, press = reviewing(game, played("55", 6, "series", 1)), getattr(game, device)
    press("next")
    press("next")
    press("previous")
    assert review.place == 1
    plot = game.app.controls.offered["chart"].rect
    press((plot.right - 3, plot.centery))
    assert review.place == len(review.stops) - 1
    press("later")
    assert (review.round, review.place) == (2, 0)
    press("back")
    assert game.scene.name == "menu"


def test_the_arrows_step_until_the_end_and_then_move_the_focus(open_game):
    game = open_game()
    review = reviewing(game, lost_king())
    for key, place in ((pygame.K_RIGHT, 1), (pygame.K_LEFT, 0), (pygame.K_RIGHT, 1)):
        game.key(key)
        assert review.place == place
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
    game.until(lambda: game.table.turn)
    game.key(pygame.K_h, pygame.K_RETURN)
    game.until(lambda: "play-on" in game.offered)
    assert says(game, "That is a good move") and game.flaws() == []
    game.key(pygame.K_RETURN)
    assert game.scene.name == "review" and game.scene.review.history == history


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_same_mistake_is_explained_and_a_better_card_played_on(open_game, language):
    game = open_game(language=language)
    reviewing(game, lost_king())
    game.click("moment:1")
    game.click("try")
    for card, offer in (("KH", "again"), ("2H", "play-on")):
        game.until(lambda: game.table.turn)
        game.click(f"card:{card}")
        game.until(lambda offer=offer: offer in game.offered)
        assert game.flaws() == []
        game.click(offer)
    game.until(lambda: game.table.turn)
    game.click("card:KH")
    game.until(lambda: "review" in game.offered)
    assert says(game, "8") and says(game, "7.") and game.flaws() == []
    assert game.app.store.unfinished() == ()


def test_a_match_given_up_at_any_point_can_be_reviewed(open_game):
    game, whole = open_game(), played("358", 3, "quick", 1)
    second_round = next(index for index, state in enumerate(whole.states) if state.board.round == 2)
    for actions in (0, 1, 3, 6, second_round, second_round + 1):
        history = whole.rewound(actions).closed(0)
        review = reviewing(game, history, history.state.board.round)
        game.key(pygame.K_END)
        assert review.analysis.done and game.flaws() == []
        game.key(pygame.K_ESCAPE)
