"""What holds in every match, under every combination of house rules."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from game.engine.actions import Discard, Give, IllegalAction, NameTrump, Play
from game.engine.cards import FULL_PACK, Suit
from game.engine.events import CardPlayed, Dealt
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.record import read_record, write_record
from game.engine.setup import Setup

SHORT_ENDINGS = ["1 round", "2 rounds", "3 rounds", "1 point", "2 points", "12 tricks"]


@st.composite
def histories(draw, most_actions=170):
    rules = GAMES[draw(st.sampled_from(sorted(GAMES)))]
    players = draw(st.sampled_from(rules.table_sizes))
    options = rules.presets(players)["standard"]
    for name, choices in options.CHOICES.items():
        texts = [text for text in choices if name != "ending" or text in SHORT_ENDINGS]
        options = options.choosing(name, draw(st.sampled_from(texts)))
    seed = draw(st.integers(0, 10**6))
    history, rng = History.begin(Setup.by_lot(rules, options, players, seed)), random.Random(seed)
    for _ in range(rng.randrange(most_actions)):
        if not history.is_over:
            history = history.after(rng.choice(history.state.legal_actions()))
    return history


@given(histories())
def test_no_card_appears_or_vanishes(history):
    pack = sorted(history.setup.rules.pack)
    for before, action in zip(history.states, history.actions, strict=False):
        for state in before.apply(action):
            assert sorted(card for _, pile in state.piles for card in pile) == pack


@given(histories())
def test_a_view_has_every_pile_at_its_true_size_and_no_wrong_card(history):
    state = history.state
    for seat in range(state.board.players):
        view = state.view(seat)
        assert [(place, len(pile)) for place, pile in view.piles] == [(place, len(pile)) for place, pile in state.piles]
        assert all(set(view.piles.cards(place)) <= set(pile) for place, pile in state.piles)
        assert sorted(view.hand) == sorted(state.hand(seat))


def replayed_with_cards_swapped(history, one, other):
    """The same match with two cards of the current round's deal in each other's place, or None if that is illegal."""
    setup, number = history.setup, history.state.board.round
    swap = {one: other, other: one}
    deals = [setup.position(each) for each in range(1, number + 1)]
    deals[-1] = setup.rules.deal(tuple(swap.get(card, card) for card in deals[-1].cards), setup.players)
    twin = History.begin(replace(setup, seed=setup.seed + 1, stacked=tuple(deals)))
    for state, action in zip(history.states, history.actions, strict=False):
        if state.board.round == number and not isinstance(action, NameTrump):
            action = structs.replace(action, card=swap.get(action.card, action.card))
        try:
            twin = twin.after(action)
        except IllegalAction:
            return None
    return twin


@given(histories(), st.randoms(use_true_random=False))
def test_a_view_is_unchanged_when_hidden_cards_move(history, rng):
    seat = rng.randrange(history.setup.players)
    view = history.state.view(seat)
    seen = {*view.shown, *(move.card for event in view.events for move in event.moves)}
    hidden = [card for card in view.board.pack if card not in seen]
    # The exchange depends on hidden cards too, and what the seat saw of it has to stay the same.
    involved = any(seat in debt[:2] for debt in view.board.debts)
    tied = {card.suit for card in seen - {None}} if involved and view.board.debts else set()
    free = [card for card in hidden if card.suit not in tied]
    for _ in range(3 if len(free) > 1 else 0):
        if twin := replayed_with_cards_swapped(history, *rng.sample(free, 2)):
            assert twin.state.view(seat) == view
            assert hash(twin.state.view(seat)) == hash(view)


def test_swapping_cards_does_change_the_view_of_who_holds_one():
    history = History.begin(Setup.by_lot(GAMES["358"], GAMES["358"].presets(3)["standard"], 3, seed=1))
    twin = replayed_with_cards_swapped(history, history.state.hand(1)[0], history.state.hand(2)[0])
    assert [twin.state.view(seat) == history.state.view(seat) for seat in range(3)] == [True, False, False]


@given(histories())
def test_a_view_never_names_a_card_in_another_hand_that_it_has_not_seen_move(history):
    state = history.state
    dealt = next(state.happened(Dealt))
    moved = {move.card for event in state.events if event is not dealt for move in event.moves}
    view = state.view(0)
    named = {move.card for event in view.events for move in event.moves}
    assert not named & (set(state.hand(1)) - moved)
    assert named >= {event.card for event in state.happened(CardPlayed)}


@given(histories())
def test_a_record_round_trips_and_deals_the_same_next_rounds(history):
    text = write_record(history)
    loaded = read_record(text)
    assert write_record(loaded) == text
    assert loaded.state.view(0) == history.state.view(0)
    assert loaded.setup.position(9) == history.setup.position(9)


@given(histories(), st.data())
def test_rewinding_restores_the_earlier_state(history, data):
    point = data.draw(st.integers(0, len(history.actions)))
    replayed = History.begin(history.setup)
    for action in history.actions[:point]:
        replayed = replayed.after(action)
    assert history.rewound(point) == replayed


@given(histories())
def test_exactly_the_legal_actions_are_accepted(history):
    state = history.state
    legal = state.legal_actions()
    everything = [NameTrump(suit) for suit in Suit]
    for card in FULL_PACK:
        everything += [Play(card), Discard(card), *(Give(card, seat) for seat in range(4))]
    assert bool(legal) != history.is_over
    for action in everything:
        if action in legal:
            assert state.apply(action)
        else:
            with pytest.raises(IllegalAction):
                state.apply(action)


@given(histories())
def test_scores_are_the_sum_of_the_gains_and_the_exchange_balances(history):
    board = history.state.board
    running = (0,) * board.players
    for result in board.results:
        running = tuple(map(sum, zip(running, result.gains, strict=True)))
        assert result.scores == running
        for seat, margin in enumerate(result.margins if result.debts else ()):
            given_away = sum(debt.cards for debt in result.debts if debt.giver == seat)
            assert given_away - sum(debt.cards for debt in result.debts if debt.receiver == seat) == margin
