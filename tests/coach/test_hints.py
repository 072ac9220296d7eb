"""What the owl says about a move is true, short and about the natural card."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import game
from game import ai
from game.ai.skills import SKILLS, Reason, Situation, textbook
from game.ai.skills.playbook import action_for
from game.coach.grades import grade_actions, missing
from game.coach.hints import Advice, advise, clearest
from game.coach.verdict import Grade
from game.engine.actions import Action, Discard, Give, Kind, Play, parse_action
from game.engine.cards import Suit, parse_card, parse_cards
from game.text.reasons import word_advice, word_reason, word_warning
from game.text.words import language
from game.thinking import finish
from tests.coach.claims import CLAIMS, Truth, claims_of, false_claims
from tests.coach.matches import TABLES, decisions, position
from tools.catalogues import in_code

CASES = Path(__file__).with_name("cases")
LITTLE = [("358", 3, preset) for preset in ("1-1-2", "1-2-3", "2-3-5")]
SEEDS, HINTS = 2, 500


def whole_decisions(view, dice) -> list[tuple[Action, ...]]:
    """Every card and suit; of the many ways to discard or give, some that go suit by suit and some at random."""
    decision = view.decision
    if decision.kind in (Kind.PLAY, Kind.TRUMP):
        return [(action,) for action in view.legal]
    orders = [dice.sample(view.hand, len(view.hand)), sorted(view.hand)]
    orders += [sorted(view.hand, key=lambda card, suit=suit: (card.suit != suit, card.rank)) for suit in Suit]
    orders += [sorted(view.hand, key=lambda card: sum(other.suit == card.suit for other in view.hand))]
    if decision.kind == Kind.DISCARD:
        return [tuple(map(Discard, cards[: decision.remaining])) for cards in orders]
    receivers = [debt.receiver for debt in decision.debts for _ in range(debt.cards)]
    return [tuple(map(Give, cards, receivers)) for cards in orders]


@cache
def every_tip():
    """All that the skills could say about any decision, good or bad."""
    dice, found = random.Random(1), []
    for state in decisions(range(SEEDS), TABLES + LITTLE):
        view = state.view(state.decision.seat)
        situation = Situation.of(view)
        for skill, tip in textbook(view.board).tips(situation):
            if skill.kind in (Kind.PLAY, Kind.TRUMP):
                choices = [(action_for(situation, card),) for card in tip.cards]
            else:
                choices = [actions for actions in whole_decisions(view, dice) if tip.is_followed(situation, actions)]
            found += [(state, Advice(actions, tip.reason, skill)) for actions in choices]
    return found


def values(*rows):
    """Evaluations from an action, its value in tricks and its error."""
    return [
        ai.Evaluation(parse_action(a), tricks / 10, 0.5, tricks, e, tricks / 10, e / 10, 0.1) for a, tricks, e in rows
    ]


@cache
def many_hints():
    """The hints for cards that are picked at random and given the best value, so that rare reasons come up too."""
    dice, found = random.Random(2), []
    states = [state for state in decisions(range(SEEDS), TABLES + LITTLE) if state.decision.kind == Kind.PLAY]
    for state in dice.sample([state for state in states if len(state.legal_actions()) > 1], HINTS):
        view = state.view(state.decision.seat)
        best, *others = map(str, dice.sample(view.legal, len(view.legal)))
        found.append((state, finish(advise(view, values((best, 6, 0), *((other, 5, 0.05) for other in others))))))
    return found


def test_every_reason_is_true_in_the_whole_deal():
    false = {
        (advice.reason.text, phrase): (advice.actions, state.board.trick, state.piles)
        for state, advice in (*every_tip(), *many_hints())
        for phrase in false_claims(state, advice.actions, advice.reason)
    }
    assert not false


def sentences(*skill_files):
    root = Path(game.__file__).parent
    patterns = ("coach/reasons/*.py", "coach/hints.py", *(f"ai/skills/{name}" for name in skill_files))
    files = [file for pattern in patterns for file in root.glob(pattern)]
    texts = {key[1][0] for file in files for key in in_code(file.read_text("utf-8"))}
    return texts - {text for skill in SKILLS.values() for text in (skill.rule, skill.missing)}


def test_the_matches_reach_every_skill_and_most_claims_and_no_claim_is_idle():
    assert {advice.skill.key for _, advice in every_tip()} == set(SKILLS)
    said = {phrase for _, advice in (*every_tip(), *many_hints()) for phrase in claims_of(advice.reason.text)}
    assert len(said) > 0.8 * len(CLAIMS)
    assert {phrase for text in sentences("*.py") for phrase in claims_of(text)} == set(CLAIMS)


def test_a_good_chance_mostly_comes_true():
    hopes = [(state, advice) for state, advice in (*every_tip(), *many_hints()) if "good chance" in advice.reason.text]
    held = [Truth(state, advice.actions, advice.reason).wins(advice.cards[0]) for state, advice in hopes]
    assert sum(held) > 0.7 * len(held) > 10


def test_the_check_notices_a_false_reason():
    state = position("358", "AH 2C / 3S 4C / 5H 6C", trump="S").state
    assert false_claims(state, (Play(parse_card("AH")),), Reason("It wins for sure."))


@pytest.mark.parametrize("code", ["en", "de"])
def test_every_hint_is_whole_sentences_of_at_most_25_words(code):
    examples = {advice.reason.text: (state, advice) for state, advice in every_tip()}
    four_suits = parse_cards("2C 3C 2S 2H 2D")
    longest = {Kind.DISCARD: tuple(map(Discard, four_suits[1:])), Kind.GIVE: tuple(Give(c, 1) for c in four_suits)}
    for state, advice in examples.values():
        is_one_gift = advice.actions[0].kind == Kind.GIVE and advice.reason.foe
        hint = advice if is_one_gift else Advice(longest.get(advice.actions[0].kind, advice.actions), advice.reason)
        text = word_advice(hint, language(code))
        assert word_warning(hint, language(code)).endswith(text.partition(". ")[2])
        for said in (text, word_reason(missing(state.view(state.decision.seat), advice), language(code))):
            assert len(said.split()) <= 25, said
            assert said.endswith(".") and "{" not in said
            assert all(sentence[0].isupper() for sentence in said.split(". ")), said
            assert code == "en" or not {"the", "you", "of"} & set(said.lower().split()), said


@pytest.mark.parametrize("code", ["en", "de"])
def test_the_rare_sentences_are_short_too(code):
    """Every text of the card play, with the longest names in its fields."""
    texts = sentences("*following.py", "*leading.py")
    card = parse_card("QS")
    said = [word_advice(Advice((Play(card),), Reason(t, card, card, card.suit, 11)), language(code)) for t in texts]
    assert len(said) > 150
    assert [text for text in said if len(text.split()) > 25] == []


def test_an_ace_is_called_sure_only_once_the_trumps_are_gone():
    def said(last):
        situation = Situation.of(position("358", f"AH 2C 3C / 3H 4C 5C / 5H 6C {last}", trump="S").state.view(0))
        return next(SKILLS["take-winners"].tips(situation)).reason.text

    assert "for sure" in said("7C") and "for sure" not in said("7S")


def test_german_declines_the_cards():
    view = position("358", "KH JH 2C / 3H 4C 5C / 5H 6C QH", "3H", "5H", trump="S", leader=1).state.view(0)
    assert game.hint(view, "de").text == (
        "Spiel den Herz-Buben. Das reicht für den Stich. Behalte den Herz-König für einen späteren."
    )


def test_within_the_noise_the_hint_is_the_skills_card_and_beyond_it_the_plain_truth():
    view = position("358", "KH 2H / AH 3H / 4H 5H", "AH", "4H", trump="S", leader=1).state.view(0)
    level = clearest(view, values(("play KH", 7.56, 0), ("play 2H", 7.5, 0.05)))
    assert (str(level.actions[0]), level.skill.key) == ("play 2H", "play-low")
    assert clearest(view, values(("play KH", 8.0, 0), ("play 2H", 7.5, 0.05))).skill is None


def test_a_card_with_no_reason_is_hinted_with_what_it_gains():
    view = position("358", "KH 2H / AH 3H / 4H 5H", "AH", "4H", trump="S", leader=1).state.view(0)
    half = finish(advise(view, values(("play KH", 8.0, 0), ("play 2H", 7.5, 0.05))))
    assert word_advice(half, language("en")).endswith("on average it wins 0.5 tricks more than the two of hearts.")
    assert word_advice(half, language("de")).endswith("0,5 Stiche mehr als die Herz-Zwei.")
    whole = finish(advise(view, values(("play KH", 8.5, 0), ("play 2H", 7.5, 0.05))))
    assert "one trick more" in word_advice(whole, language("en"))


def case(name):
    match = game.loads((CASES / f"{name}.stichfest").read_bytes())
    return match.view(match.to_move)


@pytest.mark.parametrize(
    ("name", "card", "skill"),
    [("queen-before-eight-55", "8D", "give-nothing"), ("eight-under-ace-358", "5S", "play-low")],
)
def test_a_lost_trick_gets_the_cheapest_card(name, card, skill):
    hint = game.hint(case(name))
    assert (hint.action, hint.skill) == (Play(parse_card(card)), skill)


def test_the_target_goes_before_a_tenth_of_a_trick():
    hands = "KS 3S 2C / AS 4C 5C / TS 6S 7C"
    view = position("358", hands, "TS", trump="H", leader=2).state.view(0)
    king, three = values(("play KS", 3.5, 0), ("play 3S", 3.4, 0.05))
    assert clearest(view, [king, three]).actions == (king.action,)
    assert clearest(view, [king, replace(three, chance=king.chance + 0.15)]).actions == (three.action,)


def test_a_king_is_led_before_an_eight_only_with_a_reason_that_the_eight_lacks():
    hint = game.hint(case("king-before-eight-55"))
    reasons = ("good chance", "harder to beat", "beside the big card")
    assert str(hint.action) == "play 8S" or any(said in hint.text for said in reasons)


def test_a_three_is_not_said_to_help_a_four():
    assert "four of spades" not in game.hint(case("no-real-reason-358")).text


def test_every_card_gets_a_grade_and_its_own_sentence():
    hands = "AH TH 9H 2H / 3H KH 4C 5C / 5H 6C 7C 8C"
    view = position("358", hands, "3H", "5H", trump="S", leader=1, taken=(5, 4, 3)).state.view(0)
    graded = {str(each.action.card): each for each in finish(grade_actions(view))}
    assert [graded[card].grade for card in ("9H", "TH", "2H")] == [Grade.BEST, Grade.BEST, Grade.COSTLY]
    assert [(each.skill.key, each.is_followed) for each in map(graded.get, ("9H", "AH", "2H"))] == [
        ("win-cheaply", True),
        ("win-cheaply", False),
        ("win-cheaply", False),
    ]
    assert word_reason(graded["AH"].reason, language("en")).startswith("The nine of hearts already takes this trick")


@pytest.mark.parametrize("table", [("358", 3, "quick"), ("358", 3, "1-1-2"), ("55", 3, "series")], ids=str)
def test_the_analysis_has_every_legal_action_and_the_hint_first(table):
    states = list(decisions([0], [table]))
    for state in (*{state.decision.kind: state for state in reversed(states)}.values(), *states[7::40]):
        view = state.view(state.decision.seat)
        analysed, hint = game.analyse(view, "de"), game.hint(view, "de")
        assert sorted(str(each.action) for each in analysed) == sorted(map(str, view.legal))
        assert (analysed[0].action, analysed[0].skill) == (hint.action, hint.skill)
        assert all(0 <= each.chance <= 1 and each.text and each.skill in (None, *SKILLS) for each in analysed)
