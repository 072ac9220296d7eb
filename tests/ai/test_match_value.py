"""The chance of winning the match, and positions in which it decides."""

from pathlib import Path

import numpy as np
import pytest

import game
from game.ai.batch.match import Matches
from game.ai.match_value import WIN_CHANCE
from game.ai.search_root import SearchRoot
from game.ai.weights import FOLDER, networks_for
from game.engine.games.three_five_eight import HouseRules
from tests.ai.tables import TABLES, mover, random_states

CASES = {
    "match-point-358": {"9D"},
    "last-tricks-55": {"TS"},
    "only-chance-55": {"8D"},
    "target-first-358": {"3S", "5S"},
    "ten-into-lost-trick-55": {"7C", "9C"},
}


@pytest.mark.parametrize("name", CASES)
def test_master_and_the_hint_find_the_right_card(name):
    match = game.loads((Path(__file__).parent / "cases" / f"{name}.stichfest").read_text("utf-8"))
    view = match.view(match.to_move)
    actions = [game.hint(view, "en").action, *(game.new_bot("master", seed).choose(view) for seed in range(3))]
    assert {str(action.card) for action in actions} <= CASES[name]


@pytest.mark.parametrize("table", [table for table in TABLES if table[2] != "sergeant-major"], ids=str)
def test_the_last_round_of_a_match_counts_as_the_rules_say(table):
    for seed in range(3):
        *_, (state, action) = random_states(*table, seed=seed, rounds=100)
        board = state.apply(action)[-1].board
        value = SearchRoot(mover(state)).match_value(networks_for(*table[:2], FOLDER))
        chances = value.outcomes(np.array(board.objective.amounts(board))[:, None])[WIN_CHANCE, :, 0]
        assert chances.tolist() == pytest.approx([board.win_share(seat) for seat in range(board.players)])


def chances(scores, margins=(0, 0, 0), house=None):
    columns = (np.array(each)[:, None] for each in (scores, (0, 0, 0), margins))
    return Matches(house or HouseRules(), max(scores), *columns).win_chances(networks_for("358", 3, FOLDER)["match"])[
        :, 0
    ]


@pytest.mark.parametrize("seat", range(3))
def test_a_point_and_a_good_exchange_both_raise_the_chance(seat):
    own, even = np.eye(3, dtype=int)[seat], chances((2, 2, 2))
    assert even.sum() == pytest.approx(1)
    assert chances(2 + own)[seat] > even[seat] + 0.1
    assert chances((2, 2, 2), 3 * own - 1)[seat] > even[seat] + 0.03


def test_at_match_point_the_easy_target_is_the_place_to_be():
    _, five, three = chances((4, 4, 4))
    assert three > five + 0.05
