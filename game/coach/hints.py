"""A suggestion for the seat to move: the move that a skill explains, unless another one is clearly better."""

from collections.abc import Sequence
from dataclasses import dataclass

from game import ai
from game.ai.heuristics import wants_tricks
from game.ai.skills import Reason, Situation, Skill, Tip, textbook
from game.ai.skills.playbook import action_for
from game.coach.choice import Option, choose, without_skill
from game.coach.claim import rest_are_mine
from game.coach.facts import deciding_fact, unusual_fact
from game.engine.actions import Action, Kind, NameTrump, Play
from game.engine.cards import Card, Cards
from game.engine.view import View
from game.messages import mark
from game.thinking import Thinking

MOST_CARDS_FOR_MASTER = 5  # in one decision; with more it would think for over half a second

LAST_CARD = Reason(mark("It is your last card."))
ALL_EQUAL = Reason(mark("The cards you may play are equally good here, so any of them will do."))
SAME_POINTS = Reason(mark("Whichever card you play now, you get the same points against good play."))
SAME_TRICKS = Reason(mark("Whichever card you play now, you get just as many tricks against good play."))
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
        return Advice(claim[:1], _why_claim(Situation.of(view)), skill_followed(view, claim[:1]))
    evaluations = evaluations or (yield from ai.evaluate(view))
    yield
    return clearest(view, evaluations)


def _why_claim(situation: Situation) -> Reason:
    if all(map(situation.is_sure, situation.hand)):
        return Reason(mark("Nobody can beat any of your cards, so you take every trick that is left."))
    if situation.trumps and situation.suits:
        return Reason(mark("Trumps first, then the rest from the top: you take every trick that is left."))
    return Reason(mark("From the highest down, your cards take every trick that is left."))


def clearest(view: View, evaluations: Sequence[ai.Evaluation]) -> Advice:
    """The first tip's move that is as good as the best within the noise. Without one, the best and what it gains."""
    situation = Situation.of(view)
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    tips = tips_for(view, situation)
    options = [Option(by_action[action_for(situation, card)], skill, tip) for skill, tip in tips for card in tip.cards]
    option = choose(situation, options, evaluations)
    action = _lowest_equal(situation, option.evaluation.action if option else without_skill(situation, evaluations))
    if isinstance(action, Play) and _changes_nothing(situation, action.card, evaluations):
        same = SAME_POINTS if view.board.objective.counts_points else SAME_TRICKS
        return _advice(situation, action, same, option.skill if option else None)
    if option:
        return _advice(situation, action, option.tip.reason, option.skill)
    if not isinstance(action, Play) or _no_choice(situation):
        return _advice(situation, action, TRIED)
    # The card is set against the skills' card, or else against the next best.
    rivals = [*(each.evaluation for each in sorted(options, key=lambda each: each.tip.is_doubtful)), *evaluations]
    usual, card = next(
        (each, each.action.card)
        for each in rivals
        if isinstance(each.action, Play) and not situation.are_equal(each.action.card, action.card)
    )
    fact = unusual_fact(situation, action.card, card) if wants_tricks(view) else None
    return _advice(situation, action, fact or _gain(view, by_action[action], usual, card))


def _changes_nothing(situation: Situation, card: Card, evaluations: Sequence[ai.Evaluation]) -> bool:
    """Whether all cards end with the same result, and this one is neither a winner nor the natural loser."""
    # The solver sees every hand, so it is too hopeful about a later choice among hidden cards.
    is_open = not situation.led and not any(holding.unknown for holding in situation.others.values())
    is_same = evaluations[0].exact and len({each.expected for each in evaluations}) == 1
    is_over = evaluations[0].expected == situation.board.objective.amounts(situation.board)[situation.seat]
    is_blank = situation.board.objective.counts_points and not situation.worth(card)
    is_cheapest = not situation.beating and (situation.can_follow or is_blank)
    is_plain = is_cheapest or situation.is_sure(card)
    return is_same and (is_open or is_over or len(situation.hand) <= 2) and not is_plain


def _advice(situation: Situation, action: Action, reason: Reason, skill: Skill | None = None) -> Advice:
    if isinstance(action, Play):
        reason = _no_choice(situation) or deciding_fact(situation, action.card, reason)
    return Advice((action,), reason, skill)


def tips_for(view: View, situation: Situation) -> list[tuple[Skill, Tip]]:
    """All that the skills say here, in Textbook's order. In a game that is not about winning tricks, nothing."""
    return list(textbook(view.board).tips(situation)) if wants_tricks(view) else []


def explained(view: View, actions: Sequence[Action]) -> Advice | None:
    """The whole decision with its reason, if it follows a skill or there is no real choice."""
    situation = Situation.of(view)
    return explained_by(tips_for(view, situation), situation, actions)


def explained_by(tips: Sequence[tuple[Skill, Tip]], situation: Situation, actions: Sequence[Action]) -> Advice | None:
    """As `explained`, for tips that are at hand."""
    for skill, tip in sorted(tips, key=lambda each: each[1].is_doubtful):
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
        elif round(gain, 1) == 1:
            text = mark("I played it through many times: on average it wins one trick more than {own}.")
        else:
            text = mark("I played it through many times: on average it wins {number} tricks more than {own}.")
    elif objective.has_targets and best.chance > usual.chance + 0.03:
        text = mark("I played it through many times: it reaches your target more often than {own}.")
    elif best.win_chance > usual.win_chance + 0.01:
        text = mark("I played it through many times: you win the match more often than with {own_object}.")
    else:
        text = mark("I played it through many times, and it did a little better than {own}.")
    return Reason(text, card, number=gain)
