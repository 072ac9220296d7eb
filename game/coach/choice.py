"""Which move to hint: of those that are about as good as the best, one that a skill explains."""

from collections.abc import Sequence
from typing import NamedTuple

from game import ai
from game.ai.skills import Situation, Skill, Tip
from game.ai.skills.situation import BIG, SOME_CHANCE
from game.coach.gap import COSTLY, TRIFLE, Gap
from game.engine.actions import Action, Play
from game.engine.cards import Card

# A move is as good as the best if it is behind by no more than so many standard errors, within these bounds in tricks.
ERRORS, LEAST_SLACK, MOST_SLACK = 1.5, 0.03, 0.15
SAFER = 0.08  # of moves that are as good for the match, one this much likelier to reach the target goes first
MOST_DOUBTED = 0.6  # tricks: a gap this large counts even if it is within the noise
NO_SKILL = 0.08  # tricks that a lead has to gain, to go before one that follows a skill
RISKIER = 0.05  # a loss of chance that counts, however little it costs in tricks


class Option(NamedTuple):
    evaluation: ai.Evaluation
    skill: Skill
    tip: Tip


def choose(situation: Situation, options: Sequence[Option], evaluations: Sequence[ai.Evaluation]) -> Option | None:
    """The first option that is level with the best move, else the best that is fine. Doubtful ones come last."""
    best = evaluations[0]
    level = [
        each
        for each in options
        if is_level(each.evaluation, best)
        or (_is_natural(situation, each.tip) and _is_harmless(situation, each.evaluation, best))
    ]
    fine = [each for each in options if _is_fine(situation, each.evaluation, best)]
    ranked = level + sorted(fine, key=lambda each: -each.evaluation.value)
    if safer := safer_for_target(situation, evaluations):
        as_safe = [each for each in ranked if each.evaluation.chance > safer.chance - RISKIER]
        # Chances are noisy too, so the best move gives way only to another skill's.
        ranked = as_safe or [each for each in ranked if each.evaluation.value == best.value]
    return min(
        ranked, key=lambda each: each.tip.is_doubtful or _wastes_points(situation, each.evaluation.action), default=None
    )


def fine_leads(s: Situation, options: Sequence[Option], evaluations: Sequence[ai.Evaluation]) -> dict[Card, float]:
    """The leads that may be hinted, each with the tricks that it is behind beyond the noise. The skills' come first."""
    best, safer = evaluations[0], safer_for_target(s, evaluations)
    by_skill = [each.evaluation for each in options]
    losses: dict[Card, float] = {}
    for each in (*by_skill, *evaluations):
        is_risky = safer is not None and each.chance <= safer.chance - RISKIER
        if (
            isinstance(each.action, Play)
            and _is_fine(s, each, best)
            and not (is_risky or _wastes_points(s, each.action))
        ):
            losses.setdefault(each.action.card, _behind(s, each, best) + NO_SKILL * (each not in by_skill))
    return losses


def _behind(s: Situation, evaluation: ai.Evaluation, best: ai.Evaluation) -> float:
    """The tricks that a move is behind beyond the noise. The best of several noisy values looks better than it is."""
    gap = Gap.of(best, evaluation)
    own = gap.amount / s.board.objective.trick_size
    return max(0, own - gap.error, 0 if is_level(evaluation, best) else min(gap.tricks, MOST_SLACK) - gap.error)


def obvious_first(options: Sequence[Option]) -> list[Action]:
    """The skills' moves, in the order in which a player thinks of them."""
    return [each.evaluation.action for each in sorted(options, key=lambda each: each.tip.is_doubtful)]


def safer_for_target(situation: Situation, evaluations: Sequence[ai.Evaluation]) -> ai.Evaluation | None:
    """A card that is about as good as the best, and reaches the target much more often."""
    best = evaluations[0]
    if not (situation.board.objective.has_targets and isinstance(best.action, Play) and situation.beating):
        return None
    close = (each for each in evaluations if _is_fine(situation, each, best) and Gap.of(best, each).tricks < COSTLY)
    safer = (each for each in close if each.chance > best.chance + SAFER)
    return max(safer, key=lambda each: each.chance, default=None)


def without_skill(situation: Situation, evaluations: Sequence[ai.Evaluation]) -> Action:
    """The safer or the best action. If it loses the trick, the lowest card of its suit that is about as good."""
    best = safer_for_target(situation, evaluations) or evaluations[0]
    if not isinstance(best.action, Play) or situation.beats_trick(best.action.card):
        return best.action
    least = best.value - MOST_SLACK * best.trick_value
    level = {each.action for each in evaluations if each.value >= least and not each.dominated}
    lowest_first = map(Play, reversed(situation.mine(situation.group(best.action.card))))
    return next((action for action in lowest_first if action in level), best.action)


def is_level(evaluation: ai.Evaluation, best: ai.Evaluation) -> bool:
    """Whether the action is as good as the recommended one, within the noise."""
    trick = best.trick_value
    noise = min(max(ERRORS * evaluation.value_error, LEAST_SLACK * trick), MOST_SLACK * trick)
    if best.chance - evaluation.chance > RISKIER:
        noise = min(noise, evaluation.value_error)
    return not evaluation.dominated and best.value - evaluation.value <= noise


def _is_fine(situation: Situation, evaluation: ai.Evaluation, best: ai.Evaluation) -> bool:
    """Whether what the best move gains is no reason to go against a skill."""
    gap = Gap.of(best, evaluation)
    # A move that only shifts tricks between the others is too hard to learn from, unless the match hangs on it.
    most = TRIFLE if evaluation.dominated else MOST_SLACK
    is_shift = gap.amount < most * situation.board.objective.trick_size and gap.chance < RISKIER
    if is_shift and best.win_chance - evaluation.win_chance < RISKIER:
        return True
    # Many leads are close, and one with a clear reason teaches more than a slightly better one without.
    is_beyond_doubt = gap.is_costly if situation.led else gap.is_clear
    misses_target = situation.board.objective.has_targets and gap.chance > RISKIER
    return not (evaluation.dominated or misses_target or is_beyond_doubt or gap.tricks >= MOST_DOUBTED)


def _is_natural(situation: Situation, tip: Tip) -> bool:
    """Whether anybody would play this: the cheapest card to a lost trick, or a last card that wins what counts."""
    card = tip.cards[0]
    counts = situation.worth(card) >= BIG or not situation.board.objective.counts_points
    banks = not situation.later and counts and situation.beats_trick(card)
    is_cheapest = not situation.beating and situation.worth(card) == min(map(situation.worth, situation.legal))
    return bool(situation.led) and tip.is_firm and not tip.is_doubtful and (banks or is_cheapest)


def _is_harmless(situation: Situation, evaluation: ai.Evaluation, best: ai.Evaluation) -> bool:
    """Whether the natural card gives up too little to teach an exception."""
    gap = Gap.of(best, evaluation)
    # Even in a solved ending, a fraction of a card point is no reason to put points into somebody else's trick.
    is_trifle = situation.board.objective.counts_points and gap.tricks < MOST_SLACK and gap.chance < 0.01
    return is_trifle or not (evaluation.dominated or gap.is_clear)


def _wastes_points(situation: Situation, action: Action) -> bool:
    """Whether a card of just the same strength would bring more points home, or give fewer away."""
    if not isinstance(action, Play):
        return False
    card, worth = action.card, situation.worth
    twins = (other for other in situation.legal if situation.are_as_strong(card, other))
    if situation.is_sure(card):
        return any(worth(other) > worth(card) for other in twins)
    return situation.chance(card) < SOME_CHANCE and any(worth(other) < worth(card) for other in twins)
