"""The names of levels, speeds and languages."""

from game.engine.history import LEVELS
from game.text.words import LANGUAGES, Words


def level_names(words: Words) -> dict[str, str]:
    names = {
        "beginner": words.say("Beginner"),
        "casual": words.say("Casual"),
        "textbook": words.say("Textbook"),
        "strong": words.say("Strong"),
        "master": words.say("Master"),
    }
    return {level: names[level] for level in LEVELS}


def speed_names(words: Words) -> dict[str, str]:
    return {
        "slow": words.say("Slow"),
        "normal": words.say("Normal"),
        "fast": words.say("Fast"),
        "instant": words.say("Instant"),
    }


def other_language(words: Words) -> tuple[str, str]:
    """The code and the name of the next language."""
    languages = list(LANGUAGES.items())
    return languages[(list(LANGUAGES).index(words.code) + 1) % len(languages)]
