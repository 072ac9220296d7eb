"""The names of levels, speeds and games."""

from game.engine.rules import Rules
from game.messages import mark
from game.text.words import LANGUAGES, Words

_SUMMARIES = {
    "358": mark("Three players, three targets. Can you take enough tricks?"),
    "55": mark("Five cards each. Catch the aces and the tens!"),
}


def level_names(words: Words) -> dict[str, str]:
    return {
        "beginner": words.say("Beginner"),
        "casual": words.say("Casual"),
        "strong": words.say("Strong"),
        "master": words.say("Master"),
    }


def speed_names(words: Words) -> dict[str, str]:
    return {
        "slow": words.say("Slow"),
        "normal": words.say("Normal"),
        "fast": words.say("Fast"),
        "instant": words.say("Instant"),
    }


def game_summary(rules: Rules, words: Words) -> str:
    return words.say(_SUMMARIES[rules.key]) if rules.key in _SUMMARIES else ""


def other_language(words: Words) -> tuple[str, str]:
    """The code and the name of the next language."""
    languages = list(LANGUAGES.items())
    return languages[(list(LANGUAGES).index(words.code) + 1) % len(languages)]
