"""Sets up tables and plays at them as a person would."""

import pygame

from game.engine.actions import Kind
from game.engine.cards import parse_cards
from game.engine.games import GAMES
from game.engine.position import Position
from game.engine.setup import Setup
from game.session.seating import seated


def start(driver, key="358", players=3, preset="standard", seed=1, first=0, stacked=(), level="beginner"):
    rules = GAMES[key]
    setup = Setup(rules, rules.presets(players)[preset], players, seed, first, stacked)
    driver.app.scenes.show("match", history=seated(setup, level, driver.app.store.profile.name))
    driver.tick()


def start_at(driver, *hands, key="358", first=0, talon="", **fields):
    position = Position(tuple(map(parse_cards, hands)), parse_cards(talon), **fields)
    start(driver, key, len(hands), first=first, stacked=(position,))


def wait_for_player(driver):
    driver.until(lambda: not driver.table.session.is_busy)
    driver.tick(seconds=0.5)


def hand(driver):
    return [str(card) for card in driver.model.hand]


def played(driver):
    history = driver.table.session.history
    return [str(action) for index, action in enumerate(history.actions) if history.seat_of(index) == 0]


def is_over(driver):
    return driver.scene.name == "results" and bool(driver.model.board.winners)


def decide(driver, press, lifts=False):
    """Makes the waiting decision with `press`, which gets a control's id."""
    turn, legal = driver.model.turn, driver.model.view.legal
    if turn is None:
        press(driver.app.controls.focused.id)
    elif turn.decision.kind == Kind.TRUMP:
        press("trump:S")
    elif turn.picks_cards:
        for card in hand(driver)[-turn.left :]:
            press(f"card:{card}")
        press("confirm")
    else:
        for _ in range(1 + lifts):
            press(f"card:{legal[0].card}")


def play_match(driver, press, lifts=False, watch=lambda: None):
    """To the last results. Returns the scenes in which the player did something."""
    scenes = set()
    for _ in range(2000):
        driver.until(lambda: watch() or not driver.table.session.is_busy, seconds=0.4)
        scenes.add(driver.scene.name)
        if is_over(driver):
            return scenes
        decide(driver, press, lifts)
    raise AssertionError("the match does not end")


def by_keys(driver):
    """A `press` that tabs to the control and confirms it."""

    def press(control_id):
        controls = driver.app.controls
        for _ in range(len(controls.offered) + 2):
            if controls.device == "key" and controls.focused and controls.focused.id == control_id:
                driver.key(pygame.K_RETURN)
                return
            driver.key(pygame.K_TAB)
        raise AssertionError(f"the keyboard cannot reach {control_id}")

    return press
