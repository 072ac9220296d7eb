import pygame
import pytest

from game.coach.puzzles import all_puzzles
from game.coach.puzzles.prover import Prover
from game.thinking import finish

PUZZLES = all_puzzles()
FIRST_HIDDEN = next(place for place, puzzle in enumerate(PUZZLES) if not puzzle.is_open)
# The largest of each sort of table.
SORTS = {(puzzle.board.rules.key, puzzle.board.players, puzzle.is_open): place for place, puzzle in enumerate(PUZZLES)}


def is_over(game):
    return "leave" in game.offered


def play(game, press, first_is_right=True):
    """Plays until the owl has the last word: the right cards, but for the first if told so."""
    session = game.table.session
    prover = Prover(session.puzzle.start.state, session.puzzle.is_open)
    while not game.until(lambda: game.model.turn or is_over(game)) and not is_over(game):
        game.tick()
        assert game.flaws() == []
        right = finish(prover.winning_cards(prover.node(session.history.state)))
        wrong = [action.card for action in game.model.view.legal if action.card not in right]
        press(f"card:{right[0] if right and first_is_right else wrong[0]}")
        first_is_right = True
    assert game.flaws() == []


def stars(game, place):
    return game.app.store.profile.stars.get(PUZZLES[place].key)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_page_offers_every_puzzle(open_game, language):
    game = open_game(language=language)
    game.click("puzzles")
    assert sum(control.startswith("puzzle:") for control in game.offered) == len(PUZZLES)
    assert game.flaws() == []


@pytest.mark.parametrize(("place", "language"), list(zip(SORTS.values(), ["de", "en"] * 4, strict=False)))
def test_a_wrong_card_fails_and_the_second_try_earns_two_stars(open_game, place, language):
    game = open_game(language=language)
    game.app.scenes.push("puzzle", place=place)
    play(game, game.click, first_is_right=False)
    assert "again" in game.offered and stars(game, place) is None
    game.click("again")
    play(game, game.click)
    assert stars(game, place) == 2


def test_by_touch_the_first_try_earns_three_stars_that_last(open_game):
    game = open_game()
    game.click("puzzles")
    game.tap("next")
    play(game, lambda card: (game.tap(card), game.tap(card)))
    game.tap("next")
    assert game.table.session.puzzle == PUZZLES[1]
    game.app.scenes.push("puzzle", place=0)
    game.until(lambda: is_over(game) or game.key(pygame.K_h, pygame.K_RETURN) or game.settle(1))
    assert stars(game, 0) == 3


def test_hints_alone_solve_a_puzzle_for_one_star(open_game):
    game = open_game()
    game.app.scenes.push("puzzle", place=FIRST_HIDDEN)
    while not game.until(lambda: game.model.turn or is_over(game)) and not is_over(game):
        game.key(pygame.K_h, pygame.K_RETURN)
        game.settle(0.5)
    assert stars(game, FIRST_HIDDEN) == 1
    assert game.app.store.unfinished() == ()


def wrong_first_card(game, place):
    game.app.scenes.push("puzzle", place=place)
    game.until(lambda: game.model.turn)
    game.tick()
    start = PUZZLES[place].start.state
    prover = Prover(start, PUZZLES[place].is_open)
    right = finish(prover.winning_cards(prover.node(start)))
    card = next(action.card for action in start.legal_actions() if action.card not in right)
    game.click(f"card:{card}")
    game.until(lambda: game.model.turn or is_over(game))
    return card


def test_undo_takes_a_wrong_card_back(open_game):
    game = open_game()
    wrong_first_card(game, len(PUZZLES) - 1)
    game.key(pygame.K_u)
    play(game, game.click)
    assert stars(game, len(PUZZLES) - 1) == 2


def test_a_hint_after_a_wrong_card_names_that_card(open_game):
    game = open_game()
    card = wrong_first_card(game, len(PUZZLES) - 1)
    game.key(pygame.K_h)
    game.until(lambda: is_over(game))
    assert game.model.bubble.cards == (card,)
    assert any("It went wrong here" in text for text in game.texts())
    assert game.model.view == PUZZLES[-1].start.state.view(0)
    game.settle(0.5)
    game.key(pygame.K_RETURN)
    game.settle(0.5)
    assert game.table.session.history == PUZZLES[-1].start


def test_the_open_cards_setting_shows_nothing_of_a_hidden_puzzle(open_game):
    game = open_game(open_cards=True)
    game.app.scenes.push("puzzle", place=FIRST_HIDDEN)
    game.until(lambda: game.model.turn)
    assert not list(game.open_cards())
    assert "The others hold these:" in game.texts()
