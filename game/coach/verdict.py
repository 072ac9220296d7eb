"""How a decision compares with the best one, judged only on what the player could know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game import ai
from game.coach.gap import Gap, gap_between
from game.coach.hints import Advice, advise
from game.engine.actions import Action, Kind
from game.engine.view import View
from game.thinking import Thinking

SECOND_LOOK = 1  # the seed of other imagined deals than the hint's


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    COSTLY = "costly"


@dataclass(frozen=True)
class Verdict:
    chance: float  # after the decision
    loss: Gap
    better: Advice | None  # only where the loss is clear
    evaluations: tuple[ai.Evaluation, ...]  # of the decision's first action
    is_hinted: bool = False  # only looked at where the loss is costly

    @property
    def grade(self) -> Grade:
        if self.loss.is_costly and not self.is_hinted:
            return Grade.COSTLY
        return Grade.FINE if self.loss.tricks > self.loss.error else Grade.BEST


def judge(view: View, actions: Sequence[Action]) -> Thinking[Verdict]:
    """The best of many noisy values looks better than it is, so a loss counts only if fresh deals show it again."""
    steps = yield from _evaluated(view, actions, seed=0)
    favourites = [evaluations[0].action for evaluations in steps]
    loss = _total(steps, favourites, actions)
    chance = next(evaluation.chance for evaluation in steps[-1] if evaluation.action == actions[-1])
    if loss.is_clear:
        loss = _total((yield from _evaluated(view, actions, SECOND_LOOK)), favourites, actions)
    if not loss.is_costly:
        return Verdict(chance, loss, None, steps[0])
    advice = yield from advise(view, steps[0])
    is_hinted = set(advice.actions) == set(actions)
    return Verdict(chance, loss, advice if loss.is_clear and not is_hinted else None, steps[0], is_hinted)


def _evaluated(view: View, actions: Sequence[Action], seed: int) -> Thinking[list[tuple[ai.Evaluation, ...]]]:
    steps = [(yield from ai.evaluate(view, seed))]
    if actions[0].kind in (Kind.GIVE, Kind.DISCARD):
        for action in actions[:-1]:
            view = ai.supposing(view, action)
            steps.append((yield from ai.evaluate(view, seed)))
    return steps


def _total(steps: Sequence[Sequence[ai.Evaluation]], favourites: Sequence[Action], actions: Sequence[Action]) -> Gap:
    """Each value assumes good play afterwards, so what the cards of one decision lose adds up."""
    gaps = [gap_between(*step) for step in zip(steps, favourites, actions, strict=True) if step[1] != step[2]]
    return Gap(
        sum(gap.tricks for gap in gaps),
        sum(gap.chance for gap in gaps),
        math.hypot(*(gap.error for gap in gaps)),
        sum(gap.amount for gap in gaps),
    )
