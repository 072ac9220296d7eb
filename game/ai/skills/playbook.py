"""Playing by skills alone: the first skill that applies picks the card."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.ai.skills.situation import Situation
from game.ai.skills.skill import Skill, Tip
from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card

COUNTING = frozenset({"count-cards", "count-points"})


@dataclass(frozen=True)
class Playbook:
    skills: tuple[Skill, ...]  # in the order in which they are tried
    guesses: bool = False  # where no skill applies: any card, and not the lowest that beats the trick

    def without(self, *keys: str) -> "Playbook":
        return replace(self, skills=tuple(skill for skill in self.skills if skill.key not in keys))

    def tips(self, situation: Situation) -> Iterator[tuple[Skill, Tip]]:
        """Every tip that applies, the one to follow first. Without the skill of counting, nothing is remembered."""
        if not any(skill.key in COUNTING for skill in self.skills):
            situation = situation.without_memory()
        others = []
        for skill in self.skills:
            for tip in skill.tips(situation) if skill.kind == situation.decision.kind else ():
                if tip.is_firm:
                    yield skill, tip
                else:
                    others.append((skill, tip))
        yield from others

    def choose(self, situation: Situation, rng: random.Random) -> Action:
        for _, tip in self.tips(situation):
            return action_for(situation, tip.cards[0])
        plain = (situation.beating or situation.legal)[0]
        return action_for(situation, rng.choice(situation.legal) if self.guesses else plain)


def action_for(situation: Situation, card: Card) -> Action:
    """The action that answers the decision with this card."""
    match situation.decision.kind:
        case Kind.GIVE:
            return Give(card, situation.decision.debts[0].receiver)
        case Kind.TRUMP:
            return NameTrump(card.suit)
        case Kind.DISCARD:
            return Discard(card)
        case Kind.PLAY:
            return Play(card)
