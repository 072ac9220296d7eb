from functools import cache
from itertools import combinations

import pytest

from game.coach.puzzles import all_puzzles
from game.coach.puzzles.book import SEAT, Puzzle, missing
from game.coach.puzzles.defence import defend
from game.coach.puzzles.prover import Prover
from game.engine.actions import Play
from game.engine.cards import parse_cards
from game.engine.history import Aid
from game.engine.order import Played
from game.thinking import finish
from tests.coach.matches import position
from tools.puzzles import Group, fill

PUZZLES = all_puzzles()
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=range(1, len(PUZZLES) + 1))


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        rest = [card for card in cards if card not in hand]
        yield from ((hand, *others) for others in splits(rest, sizes[1:]))


def consistent_deals(puzzle):
    """Every way the hands can lie. Follows the cards already in the trick, and shares nothing with the prover."""
    state, order = puzzle.start.state, puzzle.board.order
    hands = [tuple(sorted(state.hand(seat))) for seat in range(puzzle.board.players)]
    if puzzle.is_open:
        return frozenset([tuple(hands)])
    trick, hidden = puzzle.board.trick, sorted(card for hand in hands[1:] for card in hand)
    deals = ((hands[SEAT], *split) for split in splits(hidden, [len(hand) for hand in hands[1:]]))
    return frozenset(
        deal
        for deal in deals
        if all(card in order.playable((*deal[seat], card), trick[:at]) for at, (seat, card) in enumerate(trick))
    )


def right_first_cards(puzzle):
    """A second proof, by listing deals: the player picks one card for all deals that still look alike."""
    board, order = puzzle.board, puzzle.board.order

    def outcomes(deals, leader, trick, need):
        sample, done = next(iter(deals)), [played.seat for played in trick]
        seat = next((seat for seat in board.clockwise(leader) if seat not in done and sample[seat]), None)
        by_card = {}
        for deal in deals if seat is not None else ():
            for card in order.playable(deal[seat], trick):
                hand = tuple(other for other in deal[seat] if other != card)
                by_card.setdefault(card, set()).add((*deal[:seat], hand, *deal[seat + 1 :]))
        return seat, {c: (frozenset(left), leader, (*trick, Played(seat, c)), need) for c, left in by_card.items()}

    @cache
    def wins(deals, leader, trick, need):
        if need <= 0:
            return True
        seat, following = outcomes(deals, leader, trick, need)
        if seat is not None:
            return (any if seat == SEAT else all)(wins(*after) for after in following.values())
        if not trick:
            return False
        winner = order.winning(trick).seat
        gain = 1 if board.targets else sum(board.rules.worth(card) for _, card in trick)
        return wins(deals, winner, (), need - gain * (winner == SEAT))

    _, first = outcomes(consistent_deals(puzzle), board.leader, board.trick, missing(board))
    return {card for card, after in first.items() if wins(*after)}


def test_there_are_forty_in_rising_difficulty_over_both_games():
    assert len({puzzle.key for puzzle in PUZZLES}) == len(PUZZLES) >= 40
    for game in ("358", "55"):
        sizes = [puzzle.tricks for puzzle in PUZZLES if puzzle.board.rules.key == game]
        assert len(sizes) >= 20
        thirds = [sizes[:7], sizes[7:-7], sizes[-7:]]
        assert sum(thirds[0]) / 7 < sum(thirds[1]) / len(thirds[1]) < sum(thirds[2]) / 7


@each_puzzle
def test_one_plan_always_works_and_some_first_card_fails(puzzle):
    state = puzzle.start.state
    right = right_first_cards(puzzle)
    assert state.decision.seat == SEAT
    assert 0 < len(right) < len(state.legal_actions())
    prover = Prover(state, puzzle.is_open)
    assert set(finish(prover.winning_cards(prover.node(state)))) == right


def played_out(puzzle, prover, first):
    """After the first card the player does their best, and the defence answers."""
    history = puzzle.start.after(Play(first))
    while decision := history.state.decision:
        if decision.seat == SEAT:
            right = finish(prover.winning_cards(prover.node(history.state)))
            history = history.after(Play(right[0]) if right else history.state.legal_actions()[0])
        else:
            seen = history.state.view(SEAT)
            history, action = finish(defend(prover, history))
            assert history.state.view(SEAT) == seen
            assert not puzzle.is_open or history.setup == puzzle.start.setup
            history = history.after(action)
    return missing(history.state.board) <= 0


@each_puzzle
def test_the_defence_punishes_exactly_the_wrong_cards(puzzle):
    state = puzzle.start.state
    prover = Prover(state, puzzle.is_open)
    right = finish(prover.winning_cards(prover.node(state)))
    for action in state.legal_actions():
        assert played_out(puzzle, prover, action.card) == (action.card in right)


def test_a_finesse_is_proved_only_with_open_cards():
    history = position("358", "AH QH / 2H 3H / KH 4H", "4H", trump="S", leader=2, taken=(6, 5, 3))
    for start, cards in ((history, ""), (history.with_aid(Aid.OPEN_CARDS), "QH")):
        prover = Prover(start.state, Puzzle(start).is_open)
        assert finish(prover.winning_cards(prover.node(start.state))) == parse_cards(cards)


@pytest.mark.parametrize("group", [Group("358", 3, 3, False, 1), Group("55", 2, 3, True, 1)])
def test_the_miner_finds_sound_puzzles(group):
    (find,) = fill(group, seed=5, tries=1)
    assert 0 < len(right_first_cards(find.puzzle)) < len(find.puzzle.start.state.legal_actions())
