"""Solved endings, against a plain search on the engine over every deal that fits the view."""

from functools import cache
from itertools import count, islice, permutations
from statistics import fmean

import pytest
from msgspec import structs

import game
from game import ai
from game.ai.evaluation import TIE_BREAK
from game.ai.knowledge import hidden_slots
from game.ai.sampling import all_deals
from game.ai.search_root import SearchRoot
from game.engine.actions import Kind
from game.engine.cards import parse_card
from game.engine.piles import Piles, Zone
from game.thinking import finish
from tests.ai.tables import mover, random_states


def last_round_states(name, players, rules, seed):
    """Those of a randomly played match whose round ends the match, however it is played."""
    states = [state for state, action in random_states(name, players, rules, seed, 3) if action.kind == Kind.PLAY]
    return [state for state in states if state.board.round == state.board.options.ending.limit]


def cards_left(state):
    return sum(mover(state).hand_sizes) + mover(state).stock_size


def fitting_states(state):
    """One for each way in which the other hands can lie."""
    view, pack = mover(state), SearchRoot(mover(state)).pack
    slots, hidden = hidden_slots(view, pack)
    in_hands = [slot for slot in slots if slot.place.zone == Zone.HAND]
    bits, found = {bit for bit in pack.names if hidden >> bit & 1}, {}
    for order in permutations(sorted(bits), len(in_hands)):
        rest = bits - set(order)
        pairs = list(zip([*in_hands, *(slot for slot in slots if slot not in in_hands)], [*order, *rest], strict=True))
        if all(slot.allowed >> bit & 1 for slot, bit in pairs):
            found[frozenset((slot.place, bit) for slot, bit in pairs)] = None
    for layout in found:
        piles = {place: view.piles.cards(place) for place, _ in view.piles}
        for place, bit in sorted(layout, key=lambda pair: pair[1]):
            piles[place] += (parse_card(pack.names[bit]),)
        yield structs.replace(state, piles=Piles(piles))


def best_play(state):
    """By seat, the share of the win and the amount taken, when each plays for the first and then for the second."""
    board = state.board
    if state.decision is None:
        return [(board.win_share(seat), amount) for seat, amount in enumerate(board.objective.amounts(board))]
    results = [best_play(state.apply(action)[-1]) for action in state.legal_actions()]
    own = [result[state.decision.seat] for result in results]
    values = [win + TIE_BREAK * amount / board.objective.trick_size for win, amount in own]
    best = [result for result, value in zip(results, values, strict=True) if value > max(values) - 1e-9]
    return [tuple(map(fmean, zip(*each, strict=True))) for each in zip(*best, strict=True)]


@cache
def saving_cards(name, players, rules, cards, wanted):
    """Endings in which a card wins the match at least as often as each other in every deal, and more often in one."""

    def mined():
        for seed in count():
            for state in last_round_states(name, players, rules, seed):
                view, actions = mover(state), state.legal_actions()
                if cards_left(state) not in cards or len(actions) != 2:
                    continue
                # Few endings turn on a card, so the real deal sorts them out first.
                if len({best_play(state.apply(action)[-1])[view.seat][0] for action in actions}) == 1:
                    continue
                deals = list(fitting_states(state))
                one, other = ([best_play(deal.apply(a)[-1])[view.seat][0] for deal in deals] for a in actions)
                if len(signs := {a > b for a, b in zip(one, other, strict=True) if a != b}) == 1:
                    yield view, actions[not signs.pop()]

    return list(islice(mined(), wanted))


@pytest.mark.parametrize(
    "table",
    [("55", 2, "standard", (4, 5, 6), 6), ("55", 3, "standard", (4, 5, 6, 7), 6), ("55", 5, "standard", (4, 5), 3),
     ("358", 3, "1-2-3", (4, 5, 6), 6), ("358", 3, "2-3-5", (4, 5), 3), ("358", 3, "quick", (4,), 2)],
    ids=str,
)  # fmt: skip
def test_the_card_that_saves_the_match_is_never_missed(table):
    for seed, (view, right) in enumerate(saving_cards(*table)):
        best, other = finish(ai.evaluate(view))
        assert best.exact and other.dominated and not best.dominated
        assert best.action == ai.new_bot("master", seed).choose(view) == game.hint(view, "en").action == right


@pytest.mark.parametrize("seed", range(4))
def test_values_are_exact_for_two_players_once_the_stock_is_gone(seed):
    for state in last_round_states("55", 2, "standard", seed)[-7:-2]:
        view = mover(state)
        for value in finish(ai.evaluate(view)):
            exact = best_play(state.apply(value.action)[-1])[view.seat]
            assert (value.win_chance, value.expected) == pytest.approx(exact)


@pytest.mark.parametrize("table", [("358", 3, "quick"), ("55", 3, "standard"), ("55", 6, "standard")], ids=str)
def test_every_deal_that_fits_is_listed_once(table):
    for seed in range(3):
        for state in last_round_states(*table, seed)[-6:-3]:
            root = SearchRoot(mover(state))
            listed = finish(all_deals(root.slots, 10_000))
            expected = [tuple(root.pack.mask(deal.piles[place]) for place in listed) for deal in fitting_states(state)]
            assert sorted(zip(*listed.values(), strict=True)) == sorted(expected)


def test_the_last_three_tricks_are_always_solved():
    for seed in range(4):
        assert finish(ai.evaluate(mover(last_round_states("358", 3, "quick", seed)[-9])))[0].exact
