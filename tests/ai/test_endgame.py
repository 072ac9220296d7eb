"""The exact ending of two-player 55, against a plain minimax on the engine."""

import pytest

from game import ai
from game.thinking import finish
from tests.ai.tables import mover, random_states


def minimax(state, seat):
    if state.decision is None:
        return state.board.points[seat]
    values = [minimax(state.apply(action)[-1], seat) for action in state.legal_actions()]
    return max(values) if state.decision.seat == seat else min(values)


@pytest.mark.parametrize("seed", range(6))
def test_values_and_choices_are_exact_once_the_stock_is_gone(seed):
    for state, _ in list(random_states("55", 2, seed=seed))[-8:-2]:
        view = mover(state)
        exact = {action: minimax(state.apply(action)[-1], view.seat) for action in view.legal}
        assert {value.action: value.expected for value in finish(ai.evaluate(view))} == exact
        assert exact[ai.new_bot("master").choose(view)] == max(exact.values())
