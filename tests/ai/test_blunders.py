"""Strong and Master make no plain blunder, and Beginner does nothing absurd.

The endings are proved here, on the engine alone. With two cards left, a card is provably worse if the other card
takes more however the unseen cards lie, even when the others help the first and fight the second.
"""

from functools import cache
from itertools import combinations, count, islice

import pytest

from game import ai
from game.engine.actions import Kind, Play
from game.engine.cards import Rank
from game.engine.order import Played
from tests.ai.tables import mover, random_states, start

ENDINGS_EACH = 16
ENDING_TABLES = [("358", 3), ("55", 2), ("55", 4)]


def views(game, players, cards_in_hand):
    for seed in count():
        for state, action in random_states(game, players, seed=seed, rounds=1):
            held = len(state.hand(state.decision.seat))
            if action.kind == Kind.PLAY and held in cards_in_hand and len(state.legal_actions()) > 1:
                yield mover(state)


def layouts(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in layouts([card for card in cards if card not in hand], sizes[1:]):
            yield (hand, *rest)


def takings(view, hands, trick, seat, card):
    """Every amount that the view's seat can still take, once `seat` has played the card."""
    board, trick = view.board, (*trick, Played(seat, card))
    hands = [tuple(held for held in hand if held != card) for hand in hands]
    gain, seat = 0, (seat + 1) % board.players
    if len(trick) == board.players:
        seat = board.order.winning(trick).seat
        value = sum(board.rules.worth(played.card) for played in trick) if board.objective.counts_points else 1
        gain, trick = value * (seat == view.seat), ()
    following = (takings(view, hands, trick, seat, each) for each in board.order.playable(hands[seat], trick))
    return {gain + rest for amounts in following for rest in amounts} or {gain}


def provably_better(view, good, bad):
    seen = {card for _, pile in view.piles for card in pile}
    sizes = [size * (seat != view.seat) for seat, size in enumerate(view.hand_sizes)]
    margin = view.board.objective.trick_size
    for layout in layouts([card for card in view.board.pack if card not in seen], sizes):
        hands = [view.hand if seat == view.seat else hand for seat, hand in enumerate(layout)]
        best, worst = (takings(view, hands, view.board.trick, view.seat, card) for card in (good, bad))
        if min(best) < max(worst) + margin:
            return False
    return True


@cache
def proved_endings(game, players):
    endings = views(game, players, [2])
    found = ((v, Play(good)) for v in endings for good, bad in (v.hand, v.hand[::-1]) if provably_better(v, good, bad))
    return list(islice(found, ENDINGS_EACH))


def is_decided(view):
    board = view.board
    if board.objective.has_targets:
        return not 0 < board.targets[view.seat] - board.taken[view.seat] <= len(view.hand)
    return max(board.points) > 60


@pytest.mark.parametrize("level", ["strong", "master"])
@pytest.mark.parametrize("table", ENDING_TABLES, ids=str)
def test_the_provably_worse_card_is_never_played_even_in_a_decided_round(level, table):
    endings = proved_endings(*table)
    assert table == ("55", 4) or any(is_decided(view) for view, _ in endings)
    for seed, (view, good) in enumerate(endings):
        assert ai.new_bot(level, seed).choose(view) == good, (view.hand, view.board.trick)


def thrown_away(view):
    """Aces (and in 55 tens) that would fall under a higher card, while a worthless one of their suit is at hand."""
    board, order = view.board, view.board.order
    if not board.trick or len(board.tricks) > 7:
        return []
    best = order.winning(board.trick).card
    losers = [action.card for action in view.legal if not order.beats(action.card, best)]
    small = {order.group(card) for card in losers if card.rank <= Rank.NINE}
    precious = (card for card in losers if card.rank == Rank.ACE or board.rules.worth(card) >= 10)
    return [Play(card) for card in precious if order.group(card) in small]


@cache
def temptations(game, players):
    return list(islice(filter(thrown_away, views(game, players, range(5, 17))), 20))


@pytest.mark.parametrize("level", ai.LEVELS)
@pytest.mark.parametrize("table", [("358", 3), ("55", 2)], ids=str)
def test_no_ace_is_thrown_away_and_no_ten_fed_to_an_ace(level, table):
    for seed, view in enumerate(temptations(*table)):
        assert ai.new_bot(level, seed).choose(view) not in thrown_away(view), (view.hand, view.board.trick)


@pytest.mark.parametrize("level", ai.LEVELS)
def test_trumps_are_named_in_a_long_suit_and_no_ace_or_trump_is_discarded(level):
    for seed in range(8):
        state, bot = start("358", 3, seed=seed), ai.new_bot(level, seed)
        trump = bot.choose(mover(state))
        assert sum(card.suit == trump.suit for card in state.hand(0)) >= 4 - (level == "beginner")
        state = state.apply(trump)[-1]
        while state.decision.kind == Kind.DISCARD:
            discard = bot.choose(mover(state))
            assert discard.card.rank != Rank.ACE and discard.card.suit != trump.suit
            state = state.apply(discard)[-1]
