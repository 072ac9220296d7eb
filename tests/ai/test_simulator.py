"""The batch simulator against the engine, action by action."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game.ai.batch.bits import FULL_PACK, SKAT_PACK, SUITS
from game.ai.batch.inputs import card_features
from game.ai.search_root import SearchRoot
from game.engine.actions import Debt, Give, Kind, NameTrump
from game.engine.events import RoundScored
from game.engine.games import GAMES
from tests.ai.tables import mover, position, start
from tools.training.dealing import Variant, deal_fifty_five, deal_three_five_eight

DEALS = 6
EXCHANGES = [
    (),
    (Debt(1, 0, 4),),
    (Debt(0, 1, 3), Debt(0, 2, 2)),
    (Debt(1, 0, 5), Debt(2, 0, 3)),
    (Debt(0, 2, 2), Debt(1, 2, 1)),
    (Debt(2, 0, 6), Debt(2, 1, 1)),
]


def deal(game, players, pack, rules, seed, exchanges):
    rng, chosen = random.Random(seed), GAMES[game]
    packs = [tuple(rng.sample(chosen.pack, len(chosen.pack))) for _ in exchanges]
    states = [
        start(game, players, rules, stacked=(replace(chosen.deal(cards, players), debts=debts),))
        for cards, debts in zip(packs, exchanges, strict=True)
    ]
    return states, np.array([[pack.index[str(card)] for card in cards] for cards in packs]).T


def assert_same_hands(table, states):
    for number, state in enumerate(states):
        assert table.hands[:, number].tolist() == [table.pack.mask(state.hand(seat)) for seat in range(table.seats)]


def assert_same_features(table, number, state):
    """What a bot works out from its view is what the policy was shown in training."""
    seen, seat = SearchRoot(mover(state)).table, state.decision.seat
    cards = np.array([table.pack.index[str(card)] for card in state.hand(seat)])
    trained = card_features(table, np.full(len(table), seat), np.full(len(cards), number), cards)
    differences = np.abs(card_features(seen, np.array([seat]), np.zeros_like(cards), cards) - trained)
    assert np.allclose(seen.likelihoods[..., 0], table.likelihoods[..., number])
    rounding = int(table.pack.counts_points)  # the odds of 55 are sums of floats, cut to integers
    assert differences.max() <= rounding and (differences > 0).mean() < 0.05


def play_out(table, states, rng):
    table.for_target[:] = SearchRoot(mover(states[0])).table.for_target[0]
    while not table.over:
        assert_same_hands(table, states)
        assert table.to_move.tolist() == [state.decision.seat for state in states]
        assert table.legal().tolist() == [table.pack.mask(a.card for a in state.legal_actions()) for state in states]
        assert table.taken.T.tolist() == [list(s.board.objective.amounts(s.board)) for s in states]
        number = rng.randrange(len(states))
        assert_same_features(table, number, states[number])
        actions = [rng.choice(state.legal_actions()) for state in states]
        table.play(np.array([table.pack.index[str(action.card)] for action in actions]))
        steps = [state.apply(action) for state, action in zip(states, actions, strict=True)]
        states = [step[-1] for step in steps]
    return [next(s.events[-1] for s in step if isinstance(s.events[-1], RoundScored)) for step in steps]


@pytest.mark.parametrize("players", range(2, 7))
def test_fifty_five(players):
    states, packs = deal("55", players, SKAT_PACK, "standard", players, [()] * 2 * DEALS)
    table = deal_fifty_five(packs, players)
    scored = play_out(table, states, random.Random(1))
    assert table.taken.T.tolist() == [list(each.result.points) for each in scored]
    assert [tuple(np.flatnonzero(shares)) for shares in table.successes().T] == [each.winners for each in scored]


@pytest.mark.parametrize("rules", ["standard", "sergeant-major", "9-5-2"])
@pytest.mark.parametrize("seed", range(2))
def test_three_five_eight(rules, seed):
    rng, index = random.Random(seed), FULL_PACK.index
    states, packs = deal("358", 3, FULL_PACK, rules, seed, EXCHANGES)
    margins = [[sum(d.cards * ((d.giver == s) - (d.receiver == s)) for d in ds) for ds in EXCHANGES] for s in range(3)]
    variant = Variant(states[0].board.targets, discard_first=rules == "sergeant-major")
    opening = deal_three_five_eight(packs, variant, np.array(margins))
    opening.table.for_target[:] = rules == "standard"
    while not opening.over:
        assert_same_hands(opening.table, states)
        giving = [number for number, state in enumerate(states) if state.decision.kind == Kind.GIVE]
        assert opening.exchanging == bool(giving)
        acting = giving or range(DEALS)
        actions = [rng.choice(states[number].legal_actions()) for number in acting]
        for number in acting:
            assert_same_features(opening.table, number, states[number])
        if isinstance(actions[0], Give):
            assert opening.givers()[giving].tolist() == [states[number].decision.seat for number in giving]
            opening.give(np.array(giving), *np.array([(index[str(a.card)], a.receiver) for a in actions]).T)
        elif isinstance(actions[0], NameTrump):
            opening.name_trump(np.array([SUITS.index(action.suit) for action in actions]))
        else:
            opening.discard(np.array([index[str(action.card)] for action in actions]))
        for number, action in zip(acting, actions, strict=True):
            states[number] = states[number].apply(action)[-1]
    scored = play_out(opening.table, states, rng)
    assert opening.table.taken.T.tolist() == [list(each.result.taken) for each in scored]
    assert opening.table.successes().T.tolist() == [[m >= 0 for m in each.result.margins] for each in scored]


def choices(state):
    table = SearchRoot(mover(state)).table
    return {table.pack.names[bit] for bit in table.choices()[1]}


def test_of_cards_that_are_as_good_as_each_other_only_the_lowest_is_a_choice():
    assert choices(position("358", "AH KH 9H 2H AS", "QH 3C 4C 5C 6C", "7C 8C 9C TC JC", leader=0)) == {
        "KH",
        "2H",
        "AS",
    }


def test_card_points_keep_neighbours_apart():
    assert choices(position("55", "AH TH 9H 8H", "7C 8C 9C QC", leader=0)) == {"AH", "TH", "8H"}


def test_the_card_now_winning_keeps_neighbours_apart():
    state = position("358", "QH 2C", "KH JH", "3C 4C", leader=0)
    assert choices(state.apply(next(a for a in state.legal_actions() if str(a) == "play QH"))[-1]) == {"KH", "JH"}
