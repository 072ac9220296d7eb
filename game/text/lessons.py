"""The words of the lessons."""

import sys
from collections.abc import Sequence

from game.coach.lessons.lines import Line
from game.engine.cards import Card, Cards, Rank
from game.engine.game_info import GameInfo
from game.messages import mark
from game.text.cards import card_subject, suit_name
from game.text.words import Words, capitalised

_RANKS = {Rank.JACK: mark("Jack"), Rank.QUEEN: mark("Queen"), Rank.KING: mark("King"), Rank.ACE: mark("Ace")}


def word_line(line: Line, names: Sequence[str], words: Words) -> str:
    """`names` are by seat. In a lesson, the player sits in the first."""
    card = card_subject(line.fault, words) if isinstance(line.fault, Card) else ""
    other = "" if line.other is None else names[line.other]
    return capitalised(words.say(line.text, left=names[1], right=names[-1], other=other, card=card))


def card_captions(cards: Cards, rules: GameInfo, words: Words) -> list[str]:
    """What tells the cards apart: their suit, or else their worth if they are sorted by it, or else their rank."""
    worths = [rules.worth(card) for card in cards]
    if len({card.rank for card in cards}) == 1:
        return [capitalised(suit_name(card.suit, words)) for card in cards]
    if rules.objective.counts_points and worths == sorted(worths, reverse=True):
        return list(map(str, worths))
    return [words.say(_RANKS[card.rank]) if card.rank in _RANKS else str(card.rank.value) for card in cards]


def verdict(stars: int, is_free_play: bool, words: Words) -> str:
    """Also says what the missing stars take."""
    if stars == 3:
        return words.say("Three stars! You did that very well.")
    if stars == 2 and is_free_play:
        return words.say("Well done, two stars! Win with no hint, and you get the third.")
    if stars == 2:
        return words.say("Well done, two stars! With no mistake and no hint, you get all three.")
    return words.say("You did it and earned a star! Play it again whenever you like, for more.")


def missing_voice(words: Words) -> str:
    """Tells a parent how to add a voice of the interface's language."""
    if sys.platform == "win32":
        return words.say(
            "This computer has no English voice. Add one in Windows under Settings, Time & language, Speech, "
            "Add voices. Then start Stichfest again."
        )
    if sys.platform == "darwin":
        return words.say(
            "This computer has no English voice. Add one under System Settings, Accessibility, Spoken Content, "
            "System voice. Then start Stichfest again."
        )
    return words.say(
        "This computer has no English voice. Install the package espeak-ng with its software manager. "
        "Then start Stichfest again."
    )
