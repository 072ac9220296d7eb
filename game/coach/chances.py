"""Which skill a decision in a real match called for, and whether it was used. It needs no search."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.skills import Situation, Skill
from game.coach.hints import tips_for
from game.engine.actions import Action, Kind
from game.engine.view import View


class SkillChance(NamedTuple):
    skill: Skill
    is_followed: bool


def skill_chance(view: View, actions: Sequence[Action]) -> SkillChance | None:
    """For a whole decision: one card, a trump suit, or all discards or gifts.

    None where no skill is firm, where every choice follows it, and where the player took another tip's move,
    which only a search could judge.
    """
    situation = Situation.of(view)
    tips = tips_for(view, situation)
    if not tips or not tips[0][1].is_firm:
        return None
    skill = tips[0][0]
    if skill.kind == Kind.DISCARD and view.board.round % 2 == 0:
        # Emptying a suit nearly always comes first, so the other skill of discarding gets every second round.
        skill = tips[-1][0]
    own = [tip for each, tip in tips if each is skill and tip.is_firm]
    if actions[0].kind in (Kind.PLAY, Kind.TRUMP) and all(
        any(tip.is_followed(situation, [action]) for tip in own) for action in view.legal
    ):
        return None
    if any(tip.is_followed(situation, actions) for tip in own):
        return SkillChance(skill, True)
    return None if any(tip.is_followed(situation, actions) for _, tip in tips) else SkillChance(skill, False)
