"""Who probably holds which card of 55, and the luck of the draw."""

import numpy as np
import pytest

from game.ai.batch.bits import SKAT_PACK, count, flags
from game.ai.batch.decisions import greedy
from game.ai.batch.inputs import card_features
from game.ai.batch.inputs.odds import Odds
from game.ai.batch.likelihood import BITS
from game.ai.batch.luck import draws_since
from game.ai.search_root import SearchRoot
from game.ai.weights import FOLDER, networks_for
from game.engine.actions import parse_action
from game.engine.cards import parse_card, parse_cards
from tests.ai.tables import mover, position, random_states
from tools.training.dealing import deal_fifty_five, shuffled
from tools.training.playing import play_trick


def dealt(players, size):
    return deal_fifty_five(shuffled(SKAT_PACK.cards, size, np.random.default_rng(players)), players)


def chances(table, seat):
    seats = np.full(len(table), seat)
    return Odds(table, table.clockwise_from(seats)[1:], table.unplayed & ~table.hands[seat]).chance


def chances_after(*actions):
    stock = parse_cards("7D 8D 9D QD KD TD AD 8H 9H 7S 8S 8C")
    state = position("55", "AH AS 9C", "TH 9S QS", turn_up=parse_card("7C"), stock=stock, leader=0)
    for action in actions:
        state = state.apply(parse_action(action))[-1]
    return dict(zip(SKAT_PACK.index, chances(SearchRoot(mover(state)).table, 0)[0, [*SKAT_PACK.names], 0], strict=True))


def test_whoever_failed_to_follow_can_only_have_drawn_one_since():
    chance = chances_after("play 9C", "play QS")
    assert chance["7C"] == chance["QS"] == chance["AS"] == 0
    assert 0 < chance["8C"] < chance["8S"] / 2


def test_once_the_stock_is_gone_the_other_hand_is_known():
    table, chooser = dealt(2, 50), greedy(networks_for("55", 2, FOLDER))
    while table.stock_left.any():
        play_trick(table, chooser)
    assert np.allclose(chances(table, 0)[0].T, flags(table.hands[1], BITS), atol=0.01)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_odds_favour_the_cards_that_are_really_there(players):
    table, chooser = dealt(players, 200), greedy(networks_for("55", players, FOLDER))
    for _ in range(3):
        play_trick(table, chooser)
    hit = (chances(table, 0)[0].T * flags(table.hands[1], BITS)).sum(axis=1)
    blind = count(table.hands[1]).astype(float) ** 2 / count(table.unplayed & ~table.hands[0])
    assert (hit - blind).mean() > 3 * (hit - blind).std() / len(table) ** 0.5


@pytest.mark.parametrize("players", [2, 4])
def test_a_policy_is_shown_the_same_wherever_the_hidden_cards_lie(players):
    for state, _ in list(random_states("55", players))[::5]:
        root, seat = SearchRoot(mover(state)), np.array([state.decision.seat])
        hidden = np.array([bit for bit in SKAT_PACK.names if root.hidden >> bit & 1])[:, None]
        deals, cards = root.table.choices()
        one, other = (root.with_cards(order)[0] for order in (hidden, hidden[::-1]))
        assert (card_features(one, seat, deals, cards) == card_features(other, seat, deals, cards)).all()


@pytest.mark.parametrize("players", [2, 3])
def test_luck_averages_nothing_and_explains_much_of_a_result(players):
    table, networks, luck = dealt(players, 400), networks_for("55", players, FOLDER), 0
    while not table.over:
        drawn = int(table.drawn[0])
        play_trick(table, greedy(networks))
        if draws := draws_since(table, drawn):
            luck = luck + draws.luck(networks["luck"], table) * SKAT_PACK.unit
    assert np.allclose(luck.sum(axis=0), 0, atol=1e-6)
    assert abs(luck[0].mean()) < 3 * luck[0].std() / len(table) ** 0.5
    assert (table.taken - luck).std() < 0.9 * table.taken.std()


def test_a_draw_is_as_lucky_in_a_search_as_in_training():
    """A search's table holds only what is left of the stock."""
    table, chooser = dealt(3, 20), greedy(networks_for("55", 3, FOLDER))
    for _ in range(3):
        play_trick(table, chooser)
    rest = table.take(table.deals)
    rest.stock, rest.drawn = table.stock[6:], table.drawn - 6
    assert np.allclose(draws_since(rest, 0).deviations, draws_since(table, 6).deviations)
