"""The words of the lessons."""

import sys

from game.text.words import Words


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
