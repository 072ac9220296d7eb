"""A suggestion for the seat to move: the move that a skill explains, unless another one is clearly better."""

from collections.abc import Sequence
from dataclasses import dataclass

from game import ai
from game.ai.heuristics import wants_tricks
from game.ai.skills import Reason, Situation, Skill, Tip, textbook
from game.ai.skills.playbook import action_for
from game.coach.claim import rest_are_mine
from game.engine.actions import Action, Kind, NameTrump, Play
from game.engine.cards import Card, Cards
from game.engine.view import View
from game.messages import mark
from game.thinking import Thinking

# A move is as good as the best if it is behind by no more than so many standard errors, and so many tricks.
ERRORS, SLACK = 1.5, 0.15
# Spending a higher card on a lost trick is hardly ever right, so that takes stronger evidence.
LOST_TRICK_FACTOR = 2.5
MOST_CARDS_FOR_MASTER = 5  # in one decision; with more it would think for over half a second

LAST_CARD = Reason(mark("It is your last card."))
ALL_EQUAL = Reason(mark("The cards you may play are equally good here, so any of them will do."))
REST_ARE_MINE = Reason(mark("From the top down, any trumps first, your cards take every trick that is left."))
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
        return Advice(claim[:1], REST_ARE_MINE, skill_followed(view, claim[:1]))
    evaluations = evaluations or (yield from ai.evaluate(view))
    yield
    return clearest(view, evaluations)


def clearest(view: View, evaluations: Sequence[ai.Evaluation]) -> Advice:
    """The first tip's move that is as good as the best within the noise. Without one, the best and what it gains."""
    situation, best = Situation.of(view), evaluations[0]
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    tips = tips_for(view, situation)
    is_lost = bool(situation.led) and not situation.beating
    for skill, tip in tips:
        factor = LOST_TRICK_FACTOR if is_lost and tip.is_firm else 1
        for action in (action_for(situation, card) for card in tip.cards):
            if is_level(by_action[action], best, factor):
                return Advice((_lowest_equal(situation, action),), _no_choice(situation) or tip.reason, skill)
    action = _lowest_equal(situation, best.action)
    if reason := _no_choice(situation):
        return Advice((action,), reason)
    if not tips:
        return Advice((action,), TRIED)
    usual = tips[0][1].cards[0]
    return Advice((action,), _gain(view, best, by_action[action_for(situation, usual)], usual))


def is_level(evaluation: ai.Evaluation, best: ai.Evaluation, factor: float = 1) -> bool:
    """Whether the action is as good as the recommended one, within the noise."""
    noise = factor * min(ERRORS * evaluation.value_error, SLACK * best.trick_value)
    return not evaluation.dominated and best.value - evaluation.value <= noise + 1e-9


def tips_for(view: View, situation: Situation) -> list[tuple[Skill, Tip]]:
    """All that the skills say here. They are about winning tricks, so in another kind of game they say nothing."""
    return list(textbook(view.board).tips(situation)) if wants_tricks(view) else []


def explained(view: View, actions: Sequence[Action]) -> Advice | None:
    """The whole decision with its reason, if it follows a skill or there is no real choice."""
    situation = Situation.of(view)
    for skill, tip in tips_for(view, situation):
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
    if not isinstance(best.action, Play):
        return TRIED
    if gain >= 0.15 * objective.trick_size:
        if objective.counts_points:
            text = mark("I played it through many times: on average it brings {points} more than {own}.")
        else:
            text = mark("I played it through many times: it wins more tricks than {own}, {number} on average.")
    elif objective.has_targets and best.chance > usual.chance + 0.03:
        text = mark("I played it through many times: it reaches your target more often than {own}.")
    elif best.win_chance > usual.win_chance + 0.01:
        text = mark("I played it through many times: you win the match more often than with {own_object}.")
    else:
        text = mark("I played it through many times, and it did a little better than {own}.")
    return Reason(text, card, number=gain)
