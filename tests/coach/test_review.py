"""Judging moves. Positions are chosen so that any sensible player agrees; noise comes from made-up appraisals."""

import random

import pytest

from game import ai
from game.coach.gap import Gap
from game.coach.hints import Advice, advise
from game.coach.review import MOST_KEY_MOVES, Analysis, HandQuality, KeyMove, analyse, chosen
from game.coach.verdict import Grade, judge
from game.coach.warnings import costly
from game.engine.actions import Discard, Kind, Play, parse_action
from game.engine.cards import parse_card, parse_cards
from game.thinking import finish
from tests.coach.claims import false_claims
from tests.coach.matches import decisions, played, position


def play(card):
    return (Play(parse_card(card)),)


def guarded_king(*cards):
    return position("358", "KH 2H / AH 3H / 4H 5H", "AH", "4H", *cards, trump="S", leader=1, taken=(7, 4, 3))


def evaluation(action, tricks, error):
    return ai.Evaluation(action, 0.5, 0.5, tricks, error, tricks / 10, error / 10, 0.1)


def analysed(history, seat=0):
    analysis = Analysis()
    finish(analyse(history, seat, 1, analysis))
    return analysis


def test_every_kind_of_decision_gets_a_whole_legal_hint_with_a_true_reason():
    kinds = set()
    tables = [("358", 3, "quick"), ("358", 3, "sergeant-major"), ("55", 2, "series"), ("55", 5, "series")]
    for table in tables:
        states = list(decisions([0], [table]))
        first_of_a_kind = {state.decision.kind: state for state in reversed(states)}
        for state in (*first_of_a_kind.values(), *states[5::25]):
            advice = finish(advise(state.view(state.decision.seat)))
            kinds.add(state.decision.kind)
            assert len(advice.actions) == state.decision.remaining
            assert not false_claims(state, advice.actions, advice.reason)
            for action in advice.actions:
                state = state.apply(action)[-1]
    assert kinds == set(Kind)


def test_good_play_with_poor_cards_is_told_from_the_loss():
    hands = "KH 2H / AH 3H / 4H 5H"
    history = position("358", hands, "AH", "4H", "2H", "3H", "5H", "KH", trump="S", leader=1, taken=(5, 5, 4))
    account = analysed(history).account
    assert (account.cards, account.is_met, account.is_well_played) == (HandQuality.POOR, False, True)


def test_a_king_fed_to_the_ace_raises_a_warning():
    view = guarded_king().state.view(0)
    advice = finish(costly(view, play("KH")))
    assert (advice.actions, advice.skill.key) == (play("2H"), "play-low")
    assert finish(costly(view, play("2H"))) is None


def test_the_hinted_card_is_never_called_costly(monkeypatch):
    def hint_the_king(view, evaluations):
        yield
        return Advice(play("KH"))

    view = guarded_king().state.view(0)
    assert finish(judge(view, play("KH"))).grade == Grade.COSTLY
    monkeypatch.setattr("game.coach.verdict.advise", hint_the_king)
    verdict = finish(judge(view, play("KH")))
    assert (verdict.grade, verdict.better) == (Grade.FINE, None)


def test_discarding_the_winners_raises_a_warning():
    hands = "AS KS 2H / 3H 4C 5C / 5H 6C 7C"
    view = position("358", hands, "trump S", leader=None, talon=parse_cards("QS 2C"), taken=(5, 5, 3)).state.view(0)
    advice = finish(costly(view, tuple(map(Discard, parse_cards("AS KS")))))
    assert {action.card for action in advice.actions} == set(parse_cards("2H 2C"))


def test_noise_is_never_called_a_mistake(monkeypatch):
    """All cards are equally good, and their values scatter by far more than a clear loss."""
    dice, spread = random.Random(3), 0.5

    def evaluate(view, seed=0):
        yield
        values = sorted(((dice.gauss(5, spread), str(action)) for action in view.legal), reverse=True)
        return tuple(
            evaluation(parse_action(action), value, spread * 2**0.5 * bool(rank))
            for rank, (value, action) in enumerate(values)
        )

    monkeypatch.setattr(ai, "evaluate", evaluate)
    for seed in range(2):
        for seat in range(3):
            assert analysed(played("358", 3, "quick", seed), seat).key_moves == ()


def test_the_review_finds_the_mistake_and_praises_the_right_card():
    lost = analysed(guarded_king("KH", "3H", "5H", "2H"))
    (key_move,) = lost.key_moves
    assert (key_move.index, key_move.is_good, key_move.advice.actions) == (2, False, play("2H"))
    assert key_move.skill.key == "play-low" and list(lost.costs) == ["play-low"] and lost.grades == {2: Grade.COSTLY}
    assert (lost.account.promised, lost.account.lost, lost.account.luck, lost.account.is_well_played) == (
        8,
        1,
        0,
        False,
    )
    assert lost.chances == {2: 0, 5: 0} and lost.done
    won = analysed(guarded_king("2H", "3H", "5H", "KH"))
    assert [key_move.is_good for key_move in won.key_moves] == [True]
    assert won.chances == {2: 1, 5: 1}


def test_the_review_judges_only_what_the_player_could_know():
    def first_decision(hands):
        return analysed(position("358", hands, "4H", "QH", trump="S", leader=2, taken=(5, 5, 3)))

    assert first_decision("AH QH 2C / KH 3H 3C / 2H 4H 4C") == first_decision("AH QH 2C / 2H 3H 3C / KH 4H 4C")


@pytest.mark.parametrize(("good", "bad", "praised"), [(0, 5, 0), (4, 5, 1), (4, 1, 2), (4, 0, 3)])
def test_at_most_three_moments_with_praise_among_them(good, bad, praised):
    key_moves = [
        KeyMove(index, play("2H"), Advice(play("2H" if index < good else "KH")), Gap(index, 0, 0))
        for index in range(good + bad)
    ]
    picked = chosen(key_moves)
    assert len(picked) == MOST_KEY_MOVES
    assert sum(key_move.is_good for key_move in picked) == praised
    assert picked[-1] == key_moves[-1]
