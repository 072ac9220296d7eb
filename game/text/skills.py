"""The words for skills and graded moves."""

from game.ai.skills import Skill
from game.coach.grades import Graded
from game.text.reasons import word_reason
from game.text.words import Words


def skill_name(skill: Skill, words: Words) -> str:
    return words.say(skill.name)


def skill_rule(skill: Skill, words: Words) -> str:
    """The skill in one sentence."""
    return words.say(skill.rule)


def word_graded(graded: Graded, words: Words) -> str:
    return word_reason(graded.reason, words)
