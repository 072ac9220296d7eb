"""Hints, warnings, claims and lone cards, without a window."""

import pytest

from game.controller.player import Player
from game.controller.seating import seated
from game.controller.sitting import Sitting
from game.engine.actions import Play
from game.engine.cards import Suit, parse_card, parse_cards
from game.engine.games import GAMES
from game.engine.history import Aid
from game.engine.position import Position
from game.engine.setup import Setup
from game.storage.settings import Settings

AIDED = Settings(warn_costly=True, play_lone_card=True)


def sit(*hands, key="358", **fields):
    position = Position(tuple(map(parse_cards, hands)), (), trump=Suit.CLUBS, **fields)
    setup = Setup(GAMES[key], GAMES[key].presets(len(hands))["standard"], len(hands), 1, 0, (position,))
    return Sitting(seated(setup, "beginner", "Ada"), 0)


def run(player, sitting, settings=AIDED):
    """Until nothing more happens by itself. Returns what the player has played."""
    for _ in range(100):
        while player.work():
            pass
        if sitting.upcoming:
            sitting.advance()
        elif sitting.view.board.round == 1:
            player.open_turn(0)
            player.attend(settings)
    history = sitting.history
    return [str(action.card) for index, action in enumerate(history.actions) if history.seat_of(index) == 0]


@pytest.mark.parametrize(
    ("is_match", "after_undo", "cards"), [(True, False, ["AH"]), (True, True, []), (False, False, [])]
)
def test_a_lone_card_goes_by_itself_in_a_match_but_not_after_an_undo(is_match, after_undo, cards):
    sitting = sit("AH 2S 3S", "KH QH JH", "4H 5H 6H", leader=1)
    assert run(Player(sitting, is_match, after_undo), sitting) == cards


def test_a_claim_plays_the_whole_hand():
    sitting = sit("AC KC AH", "2C 3H 4H", "5H 6H 7H", leader=0)
    player = Player(sitting, is_match=True)
    assert run(player, sitting) == []
    player.claim()
    assert run(player, sitting) == ["AC", "KC", "AH"]


def test_a_costly_card_is_questioned_once():
    sitting = sit("TH 7H", "AH KH", key="55", leader=1, points=(50, 45))
    player, settings = Player(sitting, is_match=True), Settings(warn_costly=True)
    run(player, sitting, settings)
    worse = "TH" if str(sitting.view.board.trick[0].card) == "AH" else "7H"
    player.submit((Play(parse_card(worse)),), settings)
    assert run(player, sitting, settings) == [] and player.turn.warning
    player.submit((Play(parse_card(worse)),), settings)
    assert run(player, sitting, settings) == [worse]


def test_a_hint_asked_for_early_waits_for_the_turn_and_lifts_its_card():
    sitting = sit("AH 2H 3S", "KH QH JH", "4H 5H 6H", leader=1)
    player = Player(sitting, is_match=True)
    player.ask_hint()
    assert run(player, sitting) == []
    assert player.turn.advice.actions == (Play(player.turn.lifted),)
    assert Aid.HINT in sitting.history.metadata.aids
