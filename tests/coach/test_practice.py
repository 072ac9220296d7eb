"""Practice positions, and the chances to use a skill in a real match."""

import pytest

from game import ai
from game.ai.skills import SKILLS
from game.coach import practice as practice_module
from game.coach.chances import skill_chance
from game.coach.grades import grade_actions
from game.coach.practice import mixed_set, practice
from game.coach.verdict import Grade
from game.engine.actions import Decision, Discard, Kind, Play
from game.engine.cards import parse_card, parse_cards
from game.thinking import Job, finish
from tests.coach.matches import decisions, position


@pytest.mark.parametrize("skill", SKILLS.values(), ids=list(SKILLS))
def test_every_skill_has_practice_and_the_analysis_agrees_with_it(skill):
    search = Job(practice(skill, seed=1))
    assert any(not search.run() for _ in range(2 * practice_module.LIMIT)), "the search does not end"
    found = search.result
    graded = {each.action: each for each in finish(grade_actions(found.view))}
    right, tempting = graded[found.advice.actions[0]], graded[found.tempting]
    assert (right.grade, right.skill) == (Grade.BEST, skill)
    assert right.expected - tempting.expected >= 0.2 * found.view.board.objective.trick_size
    assert right.action in found.right and 2 * len(found.right) <= len(graded)


@pytest.mark.parametrize("key", ["force-trumps", "count-points", "lead-kings", "lead-nothing"])
def test_a_skill_that_chance_seldom_deals_is_found_in_few_deals(key, monkeypatch):
    dealt, deal = [], practice_module._deal
    monkeypatch.setattr(practice_module, "_deal", lambda *arguments: dealt.append(1) or deal(*arguments))
    for seed in range(3):
        finish(practice(SKILLS[key], seed))
    assert len(dealt) < 300


def test_winning_cheaply_is_practised_with_a_dearer_winner_in_hand():
    for seed in range(5):
        found = finish(practice(SKILLS["win-cheaply"], seed))
        assert len(found.view.board.trick) == 2 and found.advice.reason.own in found.view.hand


def test_a_seed_fixes_the_position_and_other_seeds_give_others():
    hands = [finish(practice(SKILLS["win-cheaply"], seed)).history.state.piles for seed in (0, *range(8))]
    assert hands[0] == hands[1] and len(set(hands)) >= 7


def test_the_first_skills_are_practised_without_trumps():
    assert finish(practice(SKILLS["play-low"], 3, size=4)).view.board.order.trump is None


@pytest.mark.parametrize("key", ["play-low", "take-winners", "trump-points"])
def test_neither_always_the_highest_nor_always_the_lowest_passes_a_set(key):
    found = [finish(practice(*task)) for task in mixed_set(SKILLS[key], seed=5)]
    assert sum(each.skill.key == key for each in found) >= 3
    for habit in (max, min):
        picks = [habit(each.view.legal, key=lambda a, e=each: e.view.board.order.strength(a.card)) for each in found]
        assert not all(pick in each.right for pick, each in zip(picks, found, strict=True))


def chance(hands, card):
    view = position("358", hands, "3H", "5H", trump="S", leader=1).state.view(0)
    found = skill_chance(view, [Play(parse_card(card))])
    return found and (found.skill.key, found.is_followed)


def test_a_chance_is_taken_or_missed_only_where_the_card_matters():
    hands = "AH 9H 8H / 3H KH 4C / 5H 6C 7C"
    assert [chance(hands, card) for card in ("8H", "9H", "AH")] == [("win-cheaply", taken) for taken in (1, 1, 0)]
    assert chance("9H 8H 2C / 3H KH 4C / 5H 6C 7C", "9H") is None


def test_a_firm_tip_is_a_chance_even_if_the_hint_would_prefer_another():
    view = position("55", "KC 7D TH / 8C AH 7H", trump="S", turn_up="7S", stock="AC TC AD").state.view(0)
    chances = [skill_chance(view, [Play(card)]) for card in parse_cards("KC 7D TH")]
    assert chances == [(SKILLS["lead-kings"], True), None, (SKILLS["lead-kings"], False)]


def test_a_discard_counts_as_a_whole():
    hands = "AS KS 2H / 3H 4C 5C / 5H 6C 7C"
    view = position("358", hands, "trump S", leader=None, talon=parse_cards("QS 2C")).state.view(0)
    followed = [skill_chance(view, list(map(Discard, parse_cards(cards)))) for cards in ("2H 2C", "AS KS")]
    assert [each.is_followed for each in followed] == [True, False]


def test_both_skills_of_discarding_get_their_chances():
    states = [
        state
        for state in decisions([0], [("358", 3, "quick")])
        if state.decision == Decision(Kind.DISCARD, state.board.first, 4)
    ]
    views = [state.view(state.decision.seat) for state in states]
    chances = [skill_chance(view, finish(ai.new_bot("textbook").plan(view))) for view in views]
    assert {chance.skill.key for chance in chances if chance} == {"empty-a-suit", "discard-low"}
