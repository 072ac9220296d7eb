"""What the owl says when it is asked about a card or a suit."""

from game.coach.grades import Graded
from game.coach.verdict import Grade
from game.engine.actions import Kind
from game.engine.objective import Objective
from game.text.reasons import decimal
from game.text.skills import word_graded
from game.text.words import Words


def invitation(kind: Kind, words: Words) -> str:
    if kind == Kind.TRUMP:
        return words.say("Thumbs up means best. Press a suit, and I will tell you why.")
    return words.say("Thumbs up means best. Press any card, and I will tell you about it.")


def legend(objective: Objective, words: Words) -> str:
    """What the `numbers` are."""
    if objective.counts_points:
        return words.say("The numbers are the points to expect, and your chance of winning the deal.")
    return words.say("The numbers are the tricks to expect, and your chance of reaching your target.")


def numbers(graded: Graded, words: Words) -> tuple[str, str]:
    return decimal(graded.expected, words), words.say("{percent}%", percent=round(100 * graded.chance))


def answer(graded: Graded, words: Words) -> str:
    """The mark in a word, for those who only listen, and the reason."""
    marks = {Grade.BEST: words.say("Great!"), Grade.FINE: words.say("Okay."), Grade.COSTLY: words.say("Careful!")}
    return f"{marks[graded.grade]} {word_graded(graded, words)}"


def way_on(kind: Kind, words: Words) -> tuple[str, str]:
    """The label of the button that takes the choice, and what is said after the answer."""
    if kind == Kind.PLAY:
        return words.say("Play it"), words.say("Press it again to play it.")
    return words.say("Choose it"), words.say("Press it again to choose it.")
