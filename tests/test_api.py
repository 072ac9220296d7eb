"""The public names, as a program that uses them would."""

import dataclasses
import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import game
from game.engine.cards import FULL_PACK

CHECKOUT = Path(__file__).parent.parent
PACK = [str(card) for card in FULL_PACK]


def test_the_public_names():
    assert sorted(game.__all__) == [
        "IllegalAction",
        "RecordError",
        "analyse",
        "dumps",
        "hint",
        "loads",
        "new_bot",
        "new_match",
    ]


def test_the_examples_in_the_docs_run():
    failed, tried = doctest.testfile(str(CHECKOUT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_importing_loads_neither_pygame_nor_numpy():
    code = "import sys, game; game.new_match('55'); sys.exit('pygame' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=CHECKOUT).returncode == 0


def test_packs_stack_the_deal_and_the_seed_does_the_rest():
    match = game.new_match("358", packs=[PACK], first=1, seed=3)
    assert sorted(map(str, match.view(1).hand)) == sorted(PACK[16:32])
    match.apply("trump C")
    assert set(PACK[48:]) <= set(map(str, match.view(1).hand))
    assert game.dumps(game.new_match("55", seed=3)) == game.dumps(game.new_match("55", seed=3))
    assert {game.new_match("358", seed=seed).to_move for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("play 2C", 'has to "trump"'),
        ("trump X", "is not an action"),
        ("", "is not an action"),
        ("give 2H x", "is not an action"),
        ("{0} %s", "is not an action"),
        (None, "is not an action"),
    ],
)
def test_an_illegal_action_names_the_rule_and_changes_nothing(action, cause):
    match = game.new_match("358", packs=[PACK], first=0)
    before = game.dumps(match), match.view(0)
    with pytest.raises(game.IllegalAction, match=cause):
        match.apply(action)
    assert (game.dumps(match), match.view(0)) == before


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("skat", {}, 'no game "skat"'),
        ("358", {"players": 4}, "is for 3 players"),
        ("55", {"players": 7}, "not 7"),
        ("55", {"rules": "quick"}, 'no rules called "quick"'),
        ("358", {"first": 3}, "no seat 3"),
        ("358", {"seed": "x"}, "whole number"),
        ("358", {"packs": [PACK[1:]]}, "lacks 2C"),
        ("358", {"packs": [[*PACK[1:], "AD"]]}, "AD is dealt twice"),
        ("55", {"packs": [PACK]}, "2C is not in this game's pack"),
    ],
)
def test_a_bad_argument_is_named(name, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        game.new_match(name, **arguments)


def test_any_kind_of_integer_will_do():
    match = game.new_match("55", players=np.int64(2), seed=np.int32(1), first=True)
    assert game.loads(game.dumps(match)).view(np.int64(1)) == match.view(1)


def test_a_view_is_a_snapshot():
    match = game.new_match("55", seed=1, first=0)
    view, hand = match.view(0), match.view(0).hand
    match.apply(match.legal_actions()[0])
    assert view.hand == hand
    assert view != match.view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.seat = 1


def test_a_finished_match_takes_no_action_and_a_waiting_seat_gets_no_move():
    match, bot = game.new_match("55", seed=1, first=0), game.new_bot("beginner", seed=1)
    for ask in (bot.choose, game.hint, game.analyse):
        with pytest.raises(ValueError, match="not to move"):
            ask(match.view(1))
    while match.to_move is not None:
        assert match.winners == ()
        match.apply(bot.choose(match.view(match.to_move)))
    assert match.winners
    assert match.legal_actions() == ()
    with pytest.raises(game.IllegalAction, match="the match is over"):
        match.apply("play AH")
