"""One position from a player's own matches that is worth talking about."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

from game.ai.skills import Skill
from game.coach.chances import skill_chance
from game.coach.hints import Advice, clearest, explained
from game.coach.verdict import Grade, judge
from game.engine.actions import Action, Kind
from game.engine.history import History
from game.engine.view import View
from game.thinking import Thinking

_MOST_JUDGED = 8  # positions of each kind; judging one takes a search


class TalkingPoint(NamedTuple):
    skill: Skill
    view: View
    played: Action
    advice: Advice  # the better card, or the played one, with the reason
    missed: int  # of the chances to use the skill in these matches
    chances: int

    @property
    def is_praise(self) -> bool:
        return self.advice.actions == (self.played,)


class _Chance(NamedTuple):
    skill: Skill
    is_followed: bool
    view: View
    played: Action
    may_be_hinted: bool


def talking_point(matches: Iterable[tuple[History, int]], taught: Container[str] = ()) -> Thinking[TalkingPoint | None]:
    """For these matches, each with the player's seat and the newest first.

    It is a miss of the skill that was missed most often, where a search agrees that the card cost something.
    Skills that are `taught` come first. Failing all, it is a card that was played well without help.
    """
    found: list[_Chance] = []
    for history, seat in matches:
        for index in reversed(range(len(history.actions))):
            if (played := history.actions[index]).kind == Kind.PLAY and history.seat_of(index) == seat:
                yield
                if chance := skill_chance(view := history.states[index].view(seat), (played,)):
                    found.append(_Chance(*chance, view, played, bool(history.metadata.aids_of(seat))))
    chances = Counter(each.skill.key for each in found)
    missed = Counter(each.skill.key for each in found if not each.is_followed)

    def rank(key: str) -> tuple[bool, int, str]:
        return key not in taught, -missed[key], key

    # Positions with few cards come first, as they are the easiest to talk through.
    found.sort(key=lambda each: (*rank(each.skill.key), len(each.view.hand) > 8))
    misses = [each for each in found if not each.is_followed]
    hits = [each for each in found if each.is_followed and not each.may_be_hinted]
    for each in (*misses[:_MOST_JUDGED], *hits[:_MOST_JUDGED]):
        if advice := (yield from _confirmed(each)):
            return TalkingPoint(
                each.skill, each.view, each.played, advice, missed[each.skill.key], chances[each.skill.key]
            )
    return None


def _confirmed(chance: _Chance) -> Thinking[Advice | None]:
    """The move that the skill calls for, if the search agrees with the skill."""
    verdict = yield from judge(chance.view, (chance.played,))
    if chance.is_followed:
        return explained(chance.view, (chance.played,)) if verdict.grade == Grade.BEST else None
    advice = verdict.better or (clearest(chance.view, verdict.evaluations) if verdict.loss.is_real else None)
    return advice if advice and advice.skill is chance.skill and advice.actions != (chance.played,) else None
