"""Each decided point of the rules of 55."""

import random

import pytest

import game
from game.engine.cards import SKAT_PACK, parse_cards
from game.engine.events import Drew


def stacked(cards, players=2, **options):
    """The pack starts with these cards: five for each seat, the turn-up, then the stock."""
    top = cards.replace("|", " ").split()
    pack = top + [str(card) for card in SKAT_PACK if str(card) not in top]
    return game.new_match("55", players=players, packs=[pack], first=0, **options)


def legal(match):
    return sorted(str(action.card) for action in match.legal_actions())


def played_out(players, seed, **options):
    match, rng = game.new_match("55", players=players, seed=seed, **options), random.Random(seed)
    while match.to_move is not None:
        match.apply(rng.choice(match.legal_actions()))
    return match


def test_the_order_runs_from_the_jack_of_clubs_down_to_the_seven():
    order = stacked("JC JS JH JD AH | TH KH QH 9H 8H | 7H").view(0).board.order
    trumps = parse_cards("JC JS JH JD AH TH KH QH 9H 8H 7H")
    assert order.arrange(reversed(trumps)) == trumps
    assert all(map(order.is_trump, trumps))


def test_a_jack_does_not_belong_to_its_printed_suit():
    match = stacked("AH 7C 8C 9C QC | JH 7S 8S 9S QS | 7D")
    match.apply("play AH")
    assert len(legal(match)) == 5
    match.apply("play JH")
    assert match.scores == (0, 13)


def test_a_led_jack_asks_for_trumps():
    match = stacked("JH 7C 8C 9C QC | AH 8D JS 9S QS | 7D")
    match.apply("play JH")
    assert legal(match) == ["8D", "JS"]


def test_with_a_jack_turned_up_only_the_jacks_are_trumps():
    match = stacked("7C 8C 9C QC KC | AD TD JH 9S QS | JD")
    assert [str(card) for card in SKAT_PACK if match.view(0).board.order.is_trump(card)] == ["JC", "JS", "JH", "JD"]
    match.apply("play 7C")
    match.apply("play AD")
    assert match.scores == (11, 0)


def test_the_winner_draws_first_and_leads():
    match = stacked("7C 8C 9C QC KC | TC 7S 8S 9S QS | 7D | AH KH")
    match.apply("play KC")
    match.apply("play TC")
    assert match.to_move == 1
    assert "AH" in map(str, match.view(1).hand)
    assert "KH" in map(str, match.view(0).hand)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_turn_up_is_drawn_last_and_everybody_sees_it(players):
    view = played_out(players, seed=players).view(0)
    draws = list(view.seen(Drew))
    assert len(draws) == 32 - 5 * players
    assert draws[-1].card == view.board.turn_up
    assert all((draw.card is None) == (draw.seat != 0) for draw in draws[:-1])


@pytest.mark.parametrize(("players", "last_trick"), [(2, 2), (3, 2), (4, 4), (5, 2), (6, 2)])
def test_the_uneven_ending(players, last_trick):
    match = played_out(players, seed=1)
    assert len(match.view(0).board.tricks[-1].plays) == last_trick
    assert sum(match.scores) == 120
    assert match.winners == tuple(seat for seat in range(players) if match.scores[seat] == max(match.scores))


def test_a_winner_without_cards_passes_the_lead_clockwise():
    passed = 0
    for seed in range(12):
        *_, before, last = played_out(5, seed).view(0).board.tricks
        holders = [seat for seat, _ in last.plays]
        assert holders[0] == min(holders, key=lambda seat: (seat - before.winner) % 5)
        passed += before.winner not in holders
    assert passed


def test_in_a_series_everybody_deals_once_and_the_points_add_up():
    match = played_out(4, seed=2, rules="series", first=1)
    board = match.view(0).board
    assert (len(board.results), sum(match.scores)) == (4, 480)
    assert (board.first, board.dealer) == (0, 3)
