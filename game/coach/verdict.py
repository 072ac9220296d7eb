"""How a decision compares with the best one, judged only on what the player could know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game import ai
from game.ai.heuristics import wants_tricks
from game.coach.hand_analysis import HandAnalysis
from game.coach.hints import Advice, advise
from game.coach.reasons import explain
from game.engine.actions import Action, Kind
from game.engine.view import View
from game.thinking import Thinking

# A gap is clear when it is large in tricks or in chance, and more than this many standard errors.
CLEAR_TRICKS, CLEAR_CHANCE, ERRORS = 0.4, 0.2, 2.5
SECOND_LOOK = 1  # the seed of other imagined deals than the hint's


class Gap(NamedTuple):
    """By how much one decision beats another."""

    tricks: float  # card points count in `trick_size`
    chance: float
    error: float  # of the tricks

    @property
    def is_real(self) -> bool:
        return self.tricks > ERRORS * self.error and self.chance > -CLEAR_CHANCE / 4

    @property
    def is_clear(self) -> bool:
        return self.is_real and (self.tricks >= CLEAR_TRICKS or self.chance >= CLEAR_CHANCE)

    @property
    def weight(self) -> float:
        return self.tricks / CLEAR_TRICKS + self.chance / CLEAR_CHANCE


@dataclass(frozen=True)
class Verdict:
    chance: float  # after the decision
    loss: Gap
    better: Advice | None  # only where the loss is clear
    evaluations: tuple[ai.Evaluation, ...]  # of the decision's first action


def gap_between(view: View, evaluations: Sequence[ai.Evaluation], better: Action, worse: Action) -> Gap:
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    high, low, unit = by_action[better], by_action[worse], view.board.objective.trick_size
    gain = (high.expected - low.expected) * (1 if wants_tricks(view) else -1)
    return Gap(gain / unit, high.chance - low.chance, math.hypot(high.error, low.error) / unit)


def judge(view: View, actions: Sequence[Action]) -> Thinking[Verdict]:
    """The best of many noisy values looks better than it is, so a loss counts only if fresh deals show it again."""
    steps = yield from _evaluated(view, actions, seed=0)
    favourites = [evaluations[0].action for evaluations in steps]
    loss = _total(view, steps, favourites, actions)
    chance = next(evaluation.chance for evaluation in steps[-1] if evaluation.action == actions[-1])
    if loss.is_clear:
        loss = _total(view, (yield from _evaluated(view, actions, SECOND_LOOK)), favourites, actions)
    better = None
    if loss.is_clear:
        advice = yield from advise(view, steps[0])
        if set(advice.actions) != set(actions):
            better = Advice(advice.actions, explain(HandAnalysis(view), advice.actions, instead=actions[0]))
    return Verdict(chance, loss, better, steps[0])


def _evaluated(view: View, actions: Sequence[Action], seed: int) -> Thinking[list[tuple[ai.Evaluation, ...]]]:
    steps = [(yield from ai.evaluate(view, seed))]
    if actions[0].kind in (Kind.GIVE, Kind.DISCARD):
        for action in actions[:-1]:
            view = ai.supposing(view, action)
            steps.append((yield from ai.evaluate(view, seed)))
    return steps


def _total(
    view: View, steps: Sequence[Sequence[ai.Evaluation]], favourites: Sequence[Action], actions: Sequence[Action]
) -> Gap:
    """Each value assumes good play afterwards, so what the cards of one decision lose adds up."""
    gaps = [gap_between(view, *step) for step in zip(steps, favourites, actions, strict=True) if step[1] != step[2]]
    return Gap(
        sum(gap.tricks for gap in gaps), sum(gap.chance for gap in gaps), math.hypot(*(gap.error for gap in gaps))
    )
