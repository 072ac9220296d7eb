"""A suggestion for the seat to move: the move that a skill explains, unless another one is clearly better."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game import ai
from game.ai.heuristics import wants_tricks
from game.ai.skills import Reason, Situation, Skill, Tip, textbook
from game.ai.skills.playbook import action_for
from game.ai.skills.situation import BIG
from game.coach.claim import rest_are_mine
from game.coach.facts import deciding_fact, unusual_fact
from game.engine.actions import Action, Kind, NameTrump, Play
from game.engine.cards import Card, Cards
from game.engine.view import View
from game.messages import mark
from game.thinking import Thinking

# A move is as good as the best if it is behind by no more than so many standard errors, within these bounds in tricks.
ERRORS, LEAST_SLACK, MOST_SLACK = 1.5, 0.03, 0.15
# Factors on that. To go against every skill, a move must be clearly better, and more so to go against the natural card.
CLEARLY, NATURAL = 1.6, 3
HARMLESS, SMALL_GAIN = 0.015, 0.04  # of the chance to win the match
SAFER = 0.08  # of moves that are about as good for the match, one this much likelier to reach the target goes first
RISKIER = 0.05  # a move this much less likely to reach the target gets no more slack than one standard error
MOST_CARDS_FOR_MASTER = 5  # in one decision; with more it would think for over half a second

LAST_CARD = Reason(mark("It is your last card."))
ALL_EQUAL = Reason(mark("The cards you may play are equally good here, so any of them will do."))
REST_ARE_MINE = Reason(mark("Highest first in each suit, your cards take every trick that is left."))
TRUMPS_FIRST = Reason(mark("Trumps first, then the rest from the top: you take every trick that is left."))
SAME_POINTS = Reason(mark("Whichever card you lead now, you get the same points against good play."))
PROVED = Reason(mark("From there you can reach the goal, whatever the others do."))
TRIED = Reason(mark("I played it through many times, and this did best."))


@dataclass(frozen=True)
class Advice:
    actions: tuple[Action, ...]  # all discards, all gifts, or one action
    reason: Reason | None = None  # a lesson's script gives none
    skill: Skill | None = None

    @property
    def cards(self) -> Cards:
        return tuple(action.card for action in self.actions if not isinstance(action, NameTrump))


def advise(view: View, evaluations: Sequence[ai.Evaluation] = ()) -> Thinking[Advice]:
    """The hint for the seat to move. Pass the view's evaluations if they are at hand."""
    if len(view.legal) < 2 or view.legal[0].kind in (Kind.GIVE, Kind.DISCARD):
        many = view.decision is not None and view.decision.remaining > MOST_CARDS_FOR_MASTER
        actions = yield from ai.new_bot("strong" if many else "master").plan(view)
        return explained(view, actions) or Advice(actions, TRIED)
    if claim := rest_are_mine(view):
        is_mixed = len({view.board.order.is_trump(play.card) for play in claim}) > 1
        return Advice(claim[:1], TRUMPS_FIRST if is_mixed else REST_ARE_MINE, skill_followed(view, claim[:1]))
    evaluations = evaluations or (yield from ai.evaluate(view))
    yield
    return clearest(view, evaluations)


def clearest(view: View, evaluations: Sequence[ai.Evaluation]) -> Advice:
    """The first tip's move that is as good as the best within the noise. Without one, the best and what it gains."""
    situation, best = Situation.of(view), evaluations[0]
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    if _changes_nothing(situation, evaluations):
        return _advice(situation, best.action, SAME_POINTS, skill_followed(view, [best.action]))
    tips = _doubtful_last(tips_for(view, situation))
    options = [_Option(by_action[action_for(situation, card)], skill, tip) for skill, tip in tips for card in tip.cards]
    chosen = _safer(view, situation, evaluations) or best
    safe = [each for each in options if chosen is best or each.evaluation.chance > chosen.chance - RISKIER]
    if option := _as_good(view, situation, safe, best):
        return _advice(situation, option.evaluation.action, option.tip.reason, option.skill)
    action = _lowest_equal(situation, chosen.action)
    if not isinstance(action, Play) or _no_choice(situation):
        return _advice(situation, action, TRIED)
    # The card is set against the best, or else against the skills' card, or else against the next best.
    rivals = [best, *(each.evaluation for each in options), *evaluations]
    usual, card = next(
        (each, each.action.card)
        for each in rivals
        if isinstance(each.action, Play) and not situation.are_equal(each.action.card, action.card)
    )
    fact = unusual_fact(situation, action.card, card) if wants_tricks(view) else None
    return _advice(situation, action, fact or _gain(view, chosen, usual, card))


class _Option(NamedTuple):
    evaluation: ai.Evaluation
    skill: Skill
    tip: Tip


def _changes_nothing(situation: Situation, evaluations: Sequence[ai.Evaluation]) -> bool:
    """Whether no lead is sure to win, and all end with the same card points."""
    is_lead = situation.board.objective.counts_points and not situation.led
    is_same = evaluations[0].exact and len({each.expected for each in evaluations}) == 1
    return is_lead and is_same and not any(map(situation.is_sure, situation.legal))


def _safer(view: View, situation: Situation, evaluations: Sequence[ai.Evaluation]) -> ai.Evaluation | None:
    """A card that is about as good as the best, and reaches the target much more often."""
    best = evaluations[0]
    if not (view.board.objective.has_targets and isinstance(best.action, Play) and situation.beating):
        return None
    safer = (each for each in evaluations if is_level(each, best, CLEARLY) and each.chance > best.chance + SAFER)
    return max(safer, key=lambda each: each.chance, default=None)


def _as_good(view: View, situation: Situation, options: Sequence[_Option], best: ai.Evaluation) -> _Option | None:
    """The option to hint: the first that is level with the best, else the best that is near it, else a firm one."""
    level = [
        each
        for each in options
        if is_level(each.evaluation, best)
        or (_is_natural(situation, each.tip) and _is_harmless(view, each.evaluation, best))
    ]
    near = [each for each in options if is_level(each.evaluation, best, CLEARLY)]
    near.sort(key=lambda each: -each.evaluation.value)
    taught = [each for each in options if each.tip.is_firm and _is_too_small_to_teach(each.evaluation, best)]
    return min(level + near + taught, key=lambda each: each.tip.is_doubtful, default=None)


def _is_too_small_to_teach(evaluation: ai.Evaluation, best: ai.Evaluation) -> bool:
    """Whether what the best move gains is no reason to go against a firm tip."""
    gap = best.value - evaluation.value
    is_small = gap <= min(CLEARLY * MOST_SLACK * best.trick_value, SMALL_GAIN)
    return is_small and not best.exact and best.chance - evaluation.chance <= RISKIER


def _advice(situation: Situation, action: Action, reason: Reason, skill: Skill | None = None) -> Advice:
    action = _lowest_equal(situation, action)
    if isinstance(action, Play):
        reason = _no_choice(situation) or deciding_fact(situation, action.card, reason)
    return Advice((action,), reason, skill)


def is_level(evaluation: ai.Evaluation, best: ai.Evaluation, factor: float = 1) -> bool:
    """Whether the action is as good as the recommended one, within the noise."""
    trick = best.trick_value
    noise = factor * min(max(ERRORS * evaluation.value_error, LEAST_SLACK * trick), MOST_SLACK * trick)
    if best.chance - evaluation.chance > RISKIER:
        noise = min(noise, evaluation.value_error)
    return not evaluation.dominated and best.value - evaluation.value <= noise


def _is_natural(situation: Situation, tip: Tip) -> bool:
    """Whether anybody would play this: the cheapest card to a lost trick, or a last card that wins what counts."""
    card = tip.cards[0]
    counts = situation.worth(card) >= BIG or not situation.board.objective.counts_points
    banks = not situation.later and counts and situation.beats_trick(card)
    return bool(situation.led) and tip.is_firm and not tip.is_doubtful and (banks or not situation.beating)


def _is_harmless(view: View, evaluation: ai.Evaluation, best: ai.Evaluation) -> bool:
    """Whether the natural card gives up too little to teach an exception."""
    tricks = (best.expected - evaluation.expected) / view.board.objective.trick_size
    is_near = tricks <= CLEARLY * MOST_SLACK and best.win_chance - evaluation.win_chance <= HARMLESS
    # Even in a solved ending, a fraction of a card point is no reason to put points into somebody else's trick.
    is_trifle = view.board.objective.counts_points and tricks < MOST_SLACK and best.chance - evaluation.chance < 0.01
    if is_trifle and not evaluation.dominated:
        return best.win_chance - evaluation.win_chance <= SMALL_GAIN
    return is_level(evaluation, best, NATURAL) or (is_near and (is_trifle or not evaluation.dominated))


def tips_for(view: View, situation: Situation) -> list[tuple[Skill, Tip]]:
    """All that the skills say here, in Textbook's order. In a game that is not about winning tricks, nothing."""
    return list(textbook(view.board).tips(situation)) if wants_tricks(view) else []


def _doubtful_last(tips: Sequence[tuple[Skill, Tip]]) -> list[tuple[Skill, Tip]]:
    return sorted(tips, key=lambda each: each[1].is_doubtful)


def explained(view: View, actions: Sequence[Action]) -> Advice | None:
    """The whole decision with its reason, if it follows a skill or there is no real choice."""
    situation = Situation.of(view)
    for skill, tip in _doubtful_last(tips_for(view, situation)):
        if tip.is_followed(situation, actions):
            return Advice(tuple(actions), _no_choice(situation) or tip.reason, skill)
    reason = _no_choice(situation)
    return Advice(tuple(actions), reason) if reason else None


def skill_followed(view: View, actions: Sequence[Action]) -> Skill | None:
    advice = explained(view, actions)
    return advice.skill if advice else None


def _no_choice(situation: Situation) -> Reason | None:
    legal = situation.legal
    if situation.decision.kind != Kind.PLAY:
        return None
    if len(situation.hand) == 1:
        return LAST_CARD
    if len(legal) == 1:
        return Reason(mark("It is your only {kind}, and you must follow suit."), group=situation.led)
    return ALL_EQUAL if all(situation.are_equal(card, legal[0]) for card in legal) else None


def _lowest_equal(situation: Situation, action: Action) -> Action:
    if not isinstance(action, Play):
        return action
    return Play(next(card for card in situation.legal if situation.are_equal(card, action.card)))


def _gain(view: View, best: ai.Evaluation, usual: ai.Evaluation, card: Card) -> Reason:
    """What the best move gains over the usual one, which is made with that card."""
    objective, gain = view.board.objective, best.expected - usual.expected
    if gain >= 0.15 * objective.trick_size:
        if objective.counts_points:
            text = mark("I played it through many times: on average it brings {points} more than {own}.")
        else:
            text = mark("I played it through many times: on average it wins {number} tricks more than {own}.")
    elif objective.has_targets and best.chance > usual.chance + 0.03:
        text = mark("I played it through many times: it reaches your target more often than {own}.")
    elif best.win_chance > usual.win_chance + 0.01:
        text = mark("I played it through many times: you win the match more often than with {own_object}.")
    else:
        text = mark("I played it through many times, and it did a little better than {own}.")
    return Reason(text, card, number=gain)
