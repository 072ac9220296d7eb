"""The words of the lessons."""

import sys
from collections.abc import Sequence

from game.coach.lessons.lines import Line
from game.engine.cards import Card
from game.text.cards import card_subject
from game.text.words import Words, capitalised


def word_line(line: Line, names: Sequence[str], words: Words) -> str:
    """`names` are by seat. In a lesson, the player sits in the first."""
    card = card_subject(line.fault, words) if isinstance(line.fault, Card) else ""
    other = "" if line.other is None else names[line.other]
    return capitalised(words.say(line.text, left=names[1], right=names[-1], other=other, card=card))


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
