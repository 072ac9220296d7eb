import random
from dataclasses import replace
from functools import cache

import pytest

from game.coach.hand_analysis import HandAnalysis
from game.coach.hints import Advice
from game.coach.reasons import FORCED, GENERAL, PROBABLE, Reason, Why, explain, true_reasons
from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play, parse_action
from game.engine.cards import Suit, parse_card, parse_cards
from game.text.reasons import word_advice, word_warning
from game.text.words import language
from tests.coach.claims import CLAIMS, Truth, holds
from tests.coach.matches import TABLES, decisions, played, position

SEEDS = 2
TALON = parse_cards("2S 3S")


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
def every_reason():
    """All that the coach could say about any action, good or bad, and against any card of the player's."""
    dice, found = random.Random(1), []
    two_short_suits = position("358", "AS KS 2H 3D / 3H 4C 5C 6D / 5H 6C 7C 7D", "trump S", leader=None, talon=TALON)
    for state in (*decisions(range(SEEDS)), two_short_suits.state):
        view = state.view(state.decision.seat)
        sight = HandAnalysis(view)
        for actions in whole_decisions(view, dice):
            instead = dice.choice([None, *view.legal])
            found += [(state, actions, reason) for reason in true_reasons(sight, actions, instead)]
    return found


def test_every_reason_is_true_in_the_whole_deal():
    false = {
        reason.why: (actions, reason, state.piles)
        for state, actions, reason in every_reason()
        if not holds(state, actions, reason)
    }
    assert not false


def test_the_matches_reach_every_reason():
    assert {reason.why for _, _, reason in every_reason()} == {*CLAIMS, Why.JUDGEMENT} == set(Why) - {Why.PROVED}
    assert len(set(Why) - FORCED - GENERAL) >= 25


@pytest.mark.parametrize("why", sorted(PROBABLE, key=str))
def test_what_is_called_probable_mostly_happens(why):
    held = [Truth(*sample).sure for sample in every_reason() if sample[2].why == why]
    assert sum(held) > 0.6 * len(held)


def test_the_check_notices_a_false_reason():
    state = position("358", "AH 2C / 3S 4C / 5H 6C", trump="S").state
    assert not holds(state, (Play(parse_card("AH")),), Reason(Why.NO_TRUMPS_LEFT, group=Suit.HEARTS))


@pytest.mark.parametrize("code", ["en", "de"])
def test_every_hint_is_whole_sentences_of_at_most_25_words(code):
    examples = {reason.why: (actions, reason) for _, actions, reason in every_reason()}
    four_suits = parse_cards("2C 3C 2S 2H 2D")
    longest = {Kind.DISCARD: tuple(map(Discard, four_suits[1:])), Kind.GIVE: tuple(Give(c, 1) for c in four_suits)}
    for actions, reason in examples.values():
        advice = Advice(longest.get(actions[0].kind, actions), reason)
        text = word_advice(advice, language(code))
        assert len(text.split()) <= 25, text
        assert text.endswith(".") and "{" not in text
        assert all(sentence[0].isupper() or sentence[0].isdigit() for sentence in text.split(". ")), text
        assert word_warning(advice, language(code)).endswith(text.partition(". ")[2])
        assert code == "en" or not {"the", "you", "of"} & set(text.lower().split()), text


def said(history, action, code="en"):
    actions = (parse_action(action),)
    sight = HandAnalysis(history.state.view(history.state.decision.seat))
    return word_advice(Advice(actions, explain(sight, actions)), language(code))


def test_an_ace_is_called_sure_only_once_the_trumps_are_gone():
    hands = "AH 2C 3C / 3H 4C 5C / 5H 6C {}"
    assert said(position("358", hands.format("7C"), trump="S"), "play AH") == (
        "Play the ace of hearts. The others have no trumps and no higher heart, so nothing can beat it."
    )
    assert "nothing can beat" not in said(position("358", hands.format("7S"), trump="S"), "play AH")


def test_german_declines_the_cards():
    history = position("358", "KH JH 2C / 3H 4C 5C / 5H 6C QH", "3H", "5H", trump="S", leader=1)
    assert said(history, "play JH", "de").startswith("Spiel den Herz-Buben.")
    assert "den Herz-König" in said(history, "play JH", "de")


def test_a_reason_speaks_of_the_card_the_player_had_in_mind():
    view = position("358", "AH QH 9H / 3H KH TH / 5H 6C 7C", "3H", "5H", trump="S", leader=1).state.view(0)
    nine, queen = (Play(parse_card(card)) for card in ("9H", "QH"))
    assert explain(HandAnalysis(view), (nine,), instead=queen).own == queen.card


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"ending": "3 rounds"}, Why.EXTRA_EXCHANGE),
        ({"ending": "1 round"}, Why.EXTRA_DENIES),
        ({"ending": "3 rounds", "exchange": "off"}, Why.EXTRA_DENIES),
        ({"ending": "12 tricks"}, Why.EXTRA_EXCHANGE),
        ({"scoring": "tricks"}, Why.EXTRA_POINT),
    ],
)
def test_the_use_of_an_extra_trick_follows_the_house_rules(choices, why):
    view = position("358", "KH 2H / 3H 4C / 5H 6C", "3H", "5H", trump="S", leader=1, taken=(8, 3, 3)).state.view(0)
    options = view.board.options
    for name, text in choices.items():
        options = options.choosing(name, text)
    view = replace(view, board=view.board._replace(options=options))
    assert explain(HandAnalysis(view), (Play(parse_card("KH")),)).why == why


def test_an_exchange_is_promised_only_when_another_round_follows():
    promised = {id(state) for state, _, reason in every_reason() if reason.why == Why.EXTRA_EXCHANGE}
    for table in TABLES:
        for seed in range(SEEDS):
            history = played(*table, seed)
            last = history.state.board.round if history.is_over else None
            assert not [state for state in history.states if id(state) in promised and state.board.round == last]


def test_naming_a_suit_without_a_card_has_no_false_reason():
    view = position("358", "AH KH / 3H 4C / 5H 6C", leader=None).state.view(0)
    assert explain(HandAnalysis(view), (NameTrump(Suit.CLUBS),)).why == Why.JUDGEMENT
