"""The words for a hint: what to do, and why."""

import re
from collections.abc import Sequence

from game.ai.skills import Reason
from game.coach.hints import Advice
from game.engine.actions import Action, Kind, NameTrump
from game.engine.cards import Suit
from game.engine.order import TRUMPS, Group
from game.messages import mark
from game.text.cards import card_object, card_subject, suit_name
from game.text.words import Words

_HINTS = {
    Kind.PLAY: mark("Play {card}."),
    Kind.TRUMP: mark("Choose {suit} as trumps."),
    Kind.DISCARD: mark("Discard {cards}."),
    Kind.GIVE: mark("Give {cards}."),
}
_WARNINGS = {
    Kind.PLAY: mark("Are you sure? I would play {card}."),
    Kind.TRUMP: mark("Are you sure? I would choose {suit} as trumps."),
    Kind.DISCARD: mark("Are you sure? I would discard {cards}."),
    Kind.GIVE: mark("Are you sure? I would give {cards}."),
}
# Cards of a suit are counted in words, as a voice would read a German "1" without its ending.
_NUMBERS = (
    *(mark("two"), mark("three"), mark("four"), mark("five"), mark("six"), mark("seven")),
    *(mark("eight"), mark("nine"), mark("ten"), mark("eleven"), mark("twelve"), mark("thirteen")),
)
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))\w")


def word_advice(advice: Advice, words: Words) -> str:
    return with_reason(_HINTS[advice.actions[0].kind], advice, words)


def word_warning(advice: Advice, words: Words) -> str:
    return with_reason(_WARNINGS[advice.actions[0].kind], advice, words)


def with_reason(opening: str, advice: Advice, words: Words) -> str:
    """The opening names the advice through the field {card}, {cards} or {suit}."""
    what = word_actions(advice.actions, words)
    text = words.say(opening, card=what, cards=what, suit=what)
    return f"{text} {word_reason(advice.reason, words)}" if advice.reason else text


def word_actions(actions: Sequence[Action], words: Words) -> str:
    """What a decision is about, as an object: a suit, a card, or several cards counted by suit."""
    if isinstance(actions[0], NameTrump):
        return suit_name(actions[0].suit, words)
    cards = [action.card for action in actions if not isinstance(action, NameTrump)]
    if len(cards) == 1:
        return card_object(cards[0], words)
    suits = [card.suit for card in cards]
    return words.listing([_counted(suit, suits.count(suit), words) for suit in dict.fromkeys(suits)])


def word_reason(reason: Reason, words: Words) -> str:
    fields: dict[str, object] = {
        "number": decimal(reason.number, words),
        "points": words.count("{n} point", "{n} points", round(reason.number)),
        "cards": words.count("{n} card", "{n} cards", round(reason.number)),
    }
    for name, card in (("own", reason.own), ("foe", reason.foe)):
        if card:
            fields |= {name: card_subject(card, words), f"{name}_object": card_object(card, words)}
    if reason.group:
        fields["kind"], fields["kinds"] = _kinds(reason.group, words)
    if isinstance(reason.group, Suit):
        fields["suit"] = suit_name(reason.group, words)
    return sentence_case(words.say(reason.text, **fields))


def sentence_case(text: str) -> str:
    """A card's name may open any of the sentences."""
    return _SENTENCE_START.sub(lambda letter: letter.group().upper(), text)


def decimal(number: float, words: Words) -> str:
    whole, _, tenths = f"{round(number, 1):g}".partition(".")
    return words.say("{whole}.{tenths}", whole=whole, tenths=tenths) if tenths else whole


def _counted(suit: Suit, count: int, words: Words) -> str:
    one, several = _kinds(suit, words)
    return words.say("one {kind}", kind=one) if count == 1 else f"{words.say(_NUMBERS[count - 2])} {several}"


def _kinds(group: Group, words: Words) -> tuple[str, str]:
    """As in "your last heart" and "three hearts". In German all are feminine: deine letzte Herz-Karte."""
    names: dict[Group, tuple[str, str]] = {
        Suit.CLUBS: (words.say_as("one card", "club"), words.say_as("several cards", "clubs")),
        Suit.SPADES: (words.say_as("one card", "spade"), words.say_as("several cards", "spades")),
        Suit.HEARTS: (words.say_as("one card", "heart"), words.say_as("several cards", "hearts")),
        Suit.DIAMONDS: (words.say_as("one card", "diamond"), words.say_as("several cards", "diamonds")),
        TRUMPS: (words.say_as("one card", "trump"), words.say_as("several cards", "trumps")),
    }
    return names[group]
