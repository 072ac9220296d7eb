"""The words for skills, grades and the opponents' manners."""

from game.ai.manners import MANNERS
from game.ai.skills import Reason, Skill
from game.coach.grades import Graded
from game.coach.verdict import Grade
from game.engine.board import Board
from game.messages import mark
from game.text.reasons import decimal, word_reason
from game.text.words import Words


def skill_name(skill: Skill, words: Words) -> str:
    return words.say(skill.name)


def skill_rule(skill: Skill, words: Words) -> str:
    """The skill in one sentence."""
    return words.say(skill.rule)


def picture_note(skill: Skill, words: Words) -> str:
    """What the owl says to somebody who picks a wrong card in the skill's picture."""
    card = skill.picture.right[0]
    return word_reason(Reason(skill.missing, card, group=card.suit), words)


def grade_name(grade: Grade, words: Words) -> str:
    names = {
        Grade.BEST: words.say_as("grade", "Best"),
        Grade.FINE: words.say_as("grade", "Fine"),
        Grade.COSTLY: words.say_as("grade", "Costly"),
    }
    return names[grade]


def word_graded(graded: Graded, words: Words) -> str:
    return word_reason(graded.reason, words)


def word_numbers(graded: Graded, board: Board, words: Words) -> str:
    """For an adult."""
    if board.objective.counts_points:
        text = mark("Expect {number} points. Chance of winning the deal: {chance}%, the match: {match}%.")
    else:
        text = mark("Expect {number} tricks. Chance of the target: {chance}%, of the match: {match}%.")
    percent = {"chance": round(100 * graded.chance), "match": round(100 * graded.win_chance)}
    return words.say(text, number=decimal(graded.expected, words), **percent)


def manner_habit(manner: str, name: str, words: Words) -> str:
    return words.say(MANNERS[manner].habit, name=name)


def manner_answer(manner: str, words: Words) -> str:
    """How to beat it."""
    return words.say(MANNERS[manner].answer)
