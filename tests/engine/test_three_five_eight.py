"""Each example and each decided point of the rules of 3-5-8."""

import random

import pytest

import game
from game.engine.actions import Debt, IllegalAction, Kind, Rule, parse_action
from game.engine.cards import Suit, parse_cards
from game.engine.events import Gave, Received, Returned, Shown
from game.engine.games.three_five_eight import ENDINGS, HouseRules, ThreeFiveEight
from game.engine.history import History
from game.engine.position import Position
from game.engine.setup import Setup

RULES = ThreeFiveEight()


def start(*hands, options=None, first=0, talon="", **fields):
    position = Position(tuple(map(parse_cards, hands)), parse_cards(talon), **fields)
    return History.begin(Setup(RULES, options or HouseRules(), 3, seed=1, first=first, stacked=(position,)))


def play(history, *actions):
    for action in actions:
        history = history.after(parse_action(action))
    return history


def finish(taken, options=None):
    """Plays the last trick of a round, which seat 0 wins, so that it ends with these tricks."""
    before = (taken[0] - 1, *taken[1:])
    history = start("AH", "2H", "3H", options=options, trump=Suit.CLUBS, leader=0, taken=before)
    return play(history, "play AH", "play 2H", "play 3H").state.board


def texts(cards):
    return sorted(map(str, cards))


@pytest.mark.parametrize(
    ("holds", "given", "returns"),
    [
        ("KH 9H 4H", "2H", "KH"),
        ("KH 9H 4H", "2H 3H", "KH 9H"),
        ("KH", "2H 3H", "KH 3H"),
        ("4H", "JH", "JH"),
        ("AS", "2H 3H", "3H 2H"),
    ],
)
def test_the_receiver_returns_the_highest_of_the_suit(holds, given, returns):
    history = start(given, holds, "2C", debts=(Debt(0, 1, len(given.split())),))
    history = play(history, *(f"give {card} 1" for card in given.split()))
    assert [str(event.card) for event in history.state.happened(Returned)] == returns.split()
    assert texts(history.state.hand(0)) == sorted(returns.split())


def test_gifts_leave_at_once_and_arrive_with_the_last_one():
    history = start("2H 3S 4D", "KH", "KS", debts=(Debt(0, 1, 1), Debt(0, 2, 1)))
    history = play(history, "give 3S 2")
    assert texts(history.state.view(0).hand) == ["2H", "4D"]
    assert texts(history.state.view(2).hand) == ["KS"]
    assert [event.card for event in history.state.view(2).seen(Gave)] == [None]
    with pytest.raises(IllegalAction) as refusal:
        play(history, "give 2H 2")
    assert refusal.value.rule == Rule.NOT_OWED
    assert texts(play(history, "give 2H 1").state.hand(0)) == ["4D", "KH", "KS"]


def test_the_third_player_sees_only_how_many_cards_moved():
    view = play(start("2H", "KH", "2C", debts=(Debt(0, 1, 1),)), "give 2H 1").state.view(2)
    assert [event.cards for event in view.seen(Received)] == [(None,)]
    assert [(event.given, event.card) for event in view.seen(Returned)] == [(None, None)]


def test_the_giver_with_the_higher_new_target_goes_first():
    # Seat 0 declared and is down. Next round seat 1 needs 8, seat 2 needs 5.
    assert finish((5, 6, 5)).debts == (Debt(1, 0, 1), Debt(2, 0, 2))
    # Seat 1 is down. Next round seat 2 needs 5, seat 0 needs 3.
    assert finish((10, 2, 4)).debts == (Debt(2, 1, 1), Debt(0, 1, 2))


def test_one_giver_serves_two_receivers_and_exact_players_stay_out():
    assert set(finish((11, 4, 1)).debts) == {Debt(0, 1, 1), Debt(0, 2, 2)}
    assert finish((8, 7, 1)).debts == (Debt(1, 2, 2),)
    assert finish((8, 5, 3)).debts == ()


def test_a_declarer_shows_talon_cards_higher_than_one_they_returned():
    history = start("KH 9H 2C 3C", "2H 3H 4C 5C", "6C 7C 8C 9C", talon="AH QH 5H AS", debts=(Debt(1, 0, 2),))
    state = play(history, "give 2H 0", "give 3H 0", "trump C").state
    assert texts(state.view(1).shown) == ["AH", "QH"]
    assert {"AH", "QH"} <= set(texts(state.hand(0)))
    assert state.view(0).shown == state.view(2).shown == ()
    assert not list(state.view(2).seen(Shown))
    assert state.decision.kind == Kind.DISCARD


def test_a_card_that_went_straight_back_counts_as_returned_and_each_giver_sees_their_own():
    history = start("2C 3C", "4H 5C", "4S 6C", talon="5H 5S", debts=(Debt(1, 0, 1), Debt(2, 0, 1)))
    state = play(history, "give 4H 0", "give 4S 0", "trump C").state
    assert (texts(state.view(1).shown), texts(state.view(2).shown)) == (["5H"], ["5S"])


def test_trump_is_named_before_the_talon_is_seen_and_the_next_player_leads():
    match = game.new_match("358", seed=5, first=2)
    assert (match.to_move, len(match.view(2).hand)) == (2, 16)
    assert match.view(0).board.targets == (5, 3, 8)
    match.apply("trump S")
    assert len(match.legal_actions()) == len(match.view(2).hand) == 20
    for _ in range(4):
        match.apply(match.legal_actions()[0])
    assert (match.to_move, len(match.view(2).hand)) == (0, 16)


def test_discarding_first_keeps_the_talon_and_still_shows_it():
    options = HouseRules(talon="discard-first")
    history = start("KH 2C", "2H 4C", "6C 7C", talon="AH", debts=(Debt(1, 0, 1),), options=options)
    history = play(history, "give 2H 0", "trump C")
    assert (texts(history.state.hand(0)), history.state.view(1).shown) == (["2C", "2H"], ())
    state = play(history, "discard 2H").state
    assert (texts(state.hand(0)), texts(state.view(1).shown)) == (["2C", "AH"], ["AH"])


def test_suit_must_be_followed_but_nobody_has_to_trump():
    history = play(start("AH 2D", "3H 2C", "3C 4D", trump=Suit.CLUBS, leader=0), "play AH")
    with pytest.raises(IllegalAction, match="must follow suit"):
        play(history, "play 2C")
    history = play(history, "play 3H")
    assert play(history, "play 4D").state.decision.seat == 0
    assert play(history, "play 3C").state.decision.seat == 2


def test_reaching_the_target_is_one_point_and_the_declarer_moves_on():
    board = finish((11, 5, 0))
    assert (board.scores, board.declarer, board.targets) == ((1, 1, 0), 1, (3, 8, 5))


def test_players_who_reach_the_limit_together_share_the_win():
    assert finish((9, 5, 2), HouseRules(ENDINGS["1 point"])).winners == (0, 1)


def test_after_a_fixed_number_of_rounds_tricks_break_the_tie():
    assert finish((9, 5, 2), HouseRules(ENDINGS["1 round"])).winners == (0,)
    assert finish((8, 8, 0), HouseRules(ENDINGS["1 round"])).winners == (0, 1)


def test_twelve_tricks_win_whatever_the_score():
    options = HouseRules(ENDINGS["12 tricks"], scoring="tricks")
    assert finish((11, 5, 0), options).winners == ()
    board = finish((12, 0, 4), options)
    assert board.winners == (0,)
    behind = board._replace(scores=(-9, 20, 5), results=(), taken=(12, 0, 4), leader=0)
    assert RULES._finish_round(behind).winners == (0,)


def test_scoring_by_tricks_can_go_negative():
    assert finish((7, 5, 4), RULES.presets(3)["9-5-2"]).scores == (-2, 0, 2)


def test_the_exchange_can_be_switched_off():
    assert finish((11, 4, 1), HouseRules(exchange=False)).debts == ()


@pytest.mark.parametrize("seed", range(3))
def test_a_quick_match_lets_everybody_declare_once(seed):
    match, rng, declarers = game.new_match("358", seed=seed, rules="quick"), random.Random(seed), []
    while match.to_move is not None:
        action = rng.choice(match.legal_actions())
        declarers += [match.to_move] * (action.kind == Kind.TRUMP)
        match.apply(action)
    assert sorted(declarers) == [0, 1, 2]
