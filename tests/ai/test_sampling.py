"""Sampled deals never contradict what the seat knows, and do not overlook the truth."""

import random
from collections import Counter

import numpy as np
import pytest

from game.ai.knowledge import Slot, hidden_slots
from game.ai.sampling import one_fitting_deal, sample_deals
from game.ai.search_root import SearchRoot
from game.ai.weights import FOLDER, networks_for
from game.engine.actions import Debt, parse_action
from game.engine.cards import Suit, parse_card
from game.engine.events import CardPlayed, Drew, Received, Returned, TrickWon
from game.engine.piles import Place, Zone, hand_of
from game.thinking import finish
from tests.ai.tables import TABLES, mover, position, random_states


def sampled(view, size=8):
    """Each deal maps the hidden places to their cards."""
    root = SearchRoot(view)
    weights = root.beliefs(networks_for(view.board.rules.key, view.board.players, FOLDER))
    for cards in finish(sample_deals(root.slots, weights, size, np.random.default_rng(0))).T:
        deal = {place: [] for place, _ in view.piles}
        for slot, bit in zip(root.slots, cards, strict=True):
            deal[slot.place].append(parse_card(root.pack.names[bit]))
        yield deal


def assert_voids_hold(view, deal):
    """Whatever a seat had of a suit after failing to follow it, it must have drawn since."""
    order, led = view.board.order, None
    for at, event in enumerate(view.events):
        if isinstance(event, TrickWon):
            led = None
        elif isinstance(event, CardPlayed):
            led = led or order.group(event.card)
            if order.group(event.card) != led and event.seat != view.seat:
                later = [e for e in view.events[at:] if isinstance(e, CardPlayed | Drew) and e.seat == event.seat]
                had = [e.card for e in later if isinstance(e, CardPlayed)] + deal.get(hand_of(event.seat), [])
                draws = [e for e in later if isinstance(e, Drew) and (not e.card or order.group(e.card) == led)]
                assert sum(order.group(card) == led for card in had) <= len(draws)


def assert_exchange_holds(view, deal):
    def dealt_to(seat):
        played = [event.card for event in view.seen(CardPlayed) if event.seat == seat]
        return {*deal.get(hand_of(seat), []), *deal.get(Place(Zone.DISCARDS, seat), []), *played}

    returns = [event for event in view.seen(Returned) if event.card]
    for event in returns:
        if event.receiver == view.seat:
            assert event.card in dealt_to(event.giver)
        else:
            higher = {card for card in dealt_to(event.receiver) if card.suit == event.card.suit and card > event.card}
            assert higher <= set(view.shown)
    if len({debt.giver for debt in view.board.debts}) == 1:
        for event in view.seen(Received):
            if event.giver == view.seat:
                assert set(event.cards) - {each.card for each in returns} <= dealt_to(event.receiver)
    assert set(view.shown) <= dealt_to(view.board.first)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_sampled_deals_fit_the_view(table):
    for seed in range(3):
        for state, _ in list(random_states(*table, seed=seed, rounds=3))[seed::5]:
            view = mover(state)
            for deal in sampled(view, 4):
                known = [card for _, pile in view.piles for card in pile if card]
                assert sorted(known + sum(deal.values(), [])) == sorted(view.board.pack)  # noqa: RUF017
                assert all(len(deal[place]) == pile.count(None) for place, pile in view.piles)
                assert_voids_hold(view, deal)
                assert_exchange_holds(view, deal)
                for drew in view.seen(Drew):
                    if drew.was_turn_up and drew.card not in known:
                        assert drew.card in deal[hand_of(drew.seat)]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_real_deal_is_always_among_the_possible_ones(table):
    for seed in range(4):
        for state, _ in list(random_states(*table, seed=seed, rounds=4))[seed::4]:
            view = mover(state)
            pack = SearchRoot(view).pack
            slots, _ = hidden_slots(view, pack, gifts_stay=False)
            true = [Slot(slot.place, slot.allowed & pack.mask(state.piles[slot.place])) for slot in slots]
            assert one_fitting_deal(true, random.Random(0)) is not None


def after(state, *actions):
    for action in actions:
        state = state.apply(parse_action(action))[-1]
    return state


def test_a_gift_that_was_passed_on_is_sampled_with_the_second_giver():
    debts = (Debt(0, 2, 1), Debt(1, 2, 1))
    state = position("358", "5H AH 2C", "2H 3C 4C", "KH 5C 6C", debts=debts, trump=Suit.SPADES)
    state = after(state, "give 5H 2", "give 2H 2", "play 3C", "play 5C", "play 2C", "play 2H", "play AH")
    state = after(state, "play 5H")
    assert all(len(deal[hand_of(1)]) == 1 for deal in sampled(mover(state)))


def test_deals_are_drawn_in_proportion_to_their_weights():
    slots = [Slot(hand_of(seat), 0b111) for seat in range(3)]
    weights = np.ones((3, 64))
    weights[0, 0] = 4
    cards = finish(sample_deals(slots, weights, 3000, np.random.default_rng(1)))
    shares = Counter(cards[0].tolist())
    assert [shares[card] / 3000 for card in range(3)] == pytest.approx([4 / 6, 1 / 6, 1 / 6], abs=0.03)
