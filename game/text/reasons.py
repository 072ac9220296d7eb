"""The words for a hint."""

from game.coach.hints import Advice
from game.text.words import Words


def word_advice(advice: Advice, words: Words) -> str:
    return words.say("This is what I would do.")


def word_warning(advice: Advice, words: Words) -> str:
    return word_advice(advice, words)
