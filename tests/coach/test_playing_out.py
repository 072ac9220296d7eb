"""The rounds that the coach plays out to see which reason holds."""

import pytest

from game import ai
from game.ai.skills import Situation
from game.coach.open_ending import Ending
from game.coach.reasons.move import played_out
from game.engine.actions import Kind
from game.engine.cards import parse_card, parse_cards
from game.thinking import finish
from tests.coach.matches import decisions, position


@pytest.mark.parametrize("table", [("358", 3, "quick"), ("55", 2, "series"), ("55", 5, "series")], ids=str)
def test_a_round_that_is_played_out_starts_from_the_table_and_counts_as_the_engine_does(table):
    states = [state for state in decisions([0], [table]) if state.decision.kind == Kind.PLAY]
    for state in states[3::17]:
        view, board = state.view(state.decision.seat), state.board
        card = view.legal[0].card
        for tricks in finish(ai.play_out(view, (card,)))[card]:
            plays = [each for trick in tricks for each in trick.plays]
            assert plays[: len(board.trick) + 1] == [*board.trick, (view.seat, card)]
            assert {(view.seat, card) for card in view.hand} <= set(plays)
            assert len({each.card for each in plays}) == len(plays)
            for trick in tricks:
                assert trick.winner == board.order.winning(trick.plays).seat
                assert trick.points == sum(board.rules.worth(each.card) for each in trick.plays)


def test_a_move_tells_which_cards_won():
    view = position("358", "KH QH AS / AH 3H 2S / 4H 5H 3S", trump="C").state.view(0)
    king, queen, ace = cards = parse_cards("KH QH AS")
    move = finish(played_out(view, Situation.of(view), cards, cards))[ace]
    assert move.wins_now == 1 and move.rival.card == king
    assert move.amount == pytest.approx(move.wins(king, queen, ace))


def test_in_an_open_ending_the_opponent_saves_what_it_can():
    situation = Situation.of(position("55", "AH 7C / TH 9H", trump="H").state.view(0))
    lines = finish(Ending(situation).all_lines(parse_cards("AH 7C")))
    assert [[trick.points for trick in line] for line in lines[parse_card("AH")]] == [[11, 10]]
