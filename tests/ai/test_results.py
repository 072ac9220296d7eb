"""How a search's results pick the best action."""

import numpy as np
import pytest

from game.ai.results import Results


def results(wins, taken=None, weights=None, gaps=None, exact=False):
    wins = np.array(wins, float)
    outcomes = np.stack([wins, wins, np.zeros_like(wins) if taken is None else taken])
    weights = np.ones_like(wins) if weights is None else np.array(weights)
    return Results(outcomes, weights, np.array(gaps or [0] * len(wins)), unit=1, exact=exact)


def test_a_slim_chance_that_costs_nothing_in_any_deal_beats_more_tricks():
    found = results([[0, 0], [0, 1]], taken=[[9, 9], [2, 2]], weights=[[1, 1e-4]] * 2, exact=True)
    assert found.dominated.tolist() == [True, False]
    assert found.best == [1]


def test_tricks_decide_a_lost_ending():
    assert results([[0, 0]] * 3, taken=[[3, 4], [4, 4], [4, 4]], exact=True).best == [1, 2]


def test_an_action_that_was_given_up_is_compared_on_its_own_deals():
    found = results([[0.9, 0.7, 0.2, 0.2], [0.8, 0.6, 0, 0]], weights=[[1, 1, 1, 1], [1, 1, 0, 0]])
    assert found.means(found.values) == pytest.approx([0.5, 0.4])
    assert found.paired_error(found.values, 0) == pytest.approx([0, 0])


def test_only_what_is_clearly_behind_is_given_up():
    assert results([[1, 0] * 20, [0, 1] * 19 + [0, 0], [0, 0] * 20]).contenders().tolist() == [0, 1]


def test_a_lead_that_is_lost_in_the_noise_does_not_overrule_the_policy():
    assert results([[1, 0] * 50, [0, 1] * 49 + [1, 1]]).best == [0]
    assert results([[1, 0] * 50, [1, 1] * 10 + [1, 0] * 40]).best == [1]


def test_steadying_lets_card_points_speak_where_wins_are_level():
    found = results([[0, 1, 0, 1]] * 2, taken=[[40, 70, 40, 70], [50, 80, 50, 80]]).steadied()
    fewer, more = found.means(found.outcomes[0])
    assert fewer < 0.5 < more and fewer + more == pytest.approx(1)
