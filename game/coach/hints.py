"""A suggestion for the seat to move: the move that a skill explains, unless another one is clearly better."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game import ai
from game.ai.heuristics import wants_tricks
from game.ai.skills import Reason, Situation, Skill, Tip, textbook
from game.ai.skills.playbook import action_for
from game.coach.choice import Option, choose, fine_leads, obvious_first, without_skill
from game.coach.claim import rest_are_mine
from game.coach.reasons import clearest_lead, why_discard, why_follow
from game.engine.actions import Action, Kind, NameTrump, Play
from game.engine.cards import Card, Cards
from game.engine.view import View
from game.messages import mark
from game.thinking import Thinking

MOST_CARDS_FOR_MASTER = 5  # in one decision; with more it would think for over half a second

LAST_CARD = Reason(mark("It is your last card."))
ALL_EQUAL = Reason(mark("The cards you may play are equally good here, so any of them will do."))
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
        advice = explained(view, actions) or Advice(actions, TRIED)
        if advice.reason and advice.skill and advice.skill.kind == Kind.DISCARD:
            return replace(advice, reason=why_discard(Situation.of(view), advice.cards, advice.reason))
        return advice
    if claim := rest_are_mine(view):
        return Advice(claim[:1], _why_claim(Situation.of(view)), skill_followed(view, claim[:1]))
    evaluations = evaluations or (yield from ai.evaluate(view))
    yield
    return (yield from _best_explained(view, evaluations))


def _why_claim(situation: Situation) -> Reason:
    if all(map(situation.is_sure, situation.hand)):
        return Reason(mark("Nobody can beat any of your cards, so you take every trick that is left."))
    if situation.trumps and situation.suits:
        return Reason(mark("Trumps first, then the rest from the top: you take every trick that is left."))
    return Reason(mark("From the highest down, your cards take every trick that is left."))


def clearest(view: View, evaluations: Sequence[ai.Evaluation]) -> Advice:
    """The first tip's move that is about as good as the best, in its skill's words. Without one, the best move."""
    situation = Situation.of(view)
    return _by_skills(situation, _options(view, situation, evaluations), evaluations)


def _options(view: View, situation: Situation, evaluations: Sequence[ai.Evaluation]) -> list[Option]:
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    tips = tips_for(view, situation)
    return [Option(by_action[action_for(situation, card)], skill, tip) for skill, tip in tips for card in tip.cards]


def _by_skills(situation: Situation, options: Sequence[Option], evaluations: Sequence[ai.Evaluation]) -> Advice:
    option = choose(situation, options, evaluations)
    action = option.evaluation.action if option else without_skill(situation, evaluations)
    if isinstance(action, Play):
        action = Play(_lowest_equal(situation, action.card))
    return Advice((action,), _no_choice(situation) or (option.tip.reason if option else TRIED), option and option.skill)


def _best_explained(view: View, evaluations: Sequence[ai.Evaluation]) -> Thinking[Advice]:
    """The skills' advice. For a card, the round is played out to see which reason holds."""
    s = Situation.of(view)
    options = _options(view, s, evaluations)
    advice = _by_skills(s, options, evaluations)
    if s.decision.kind != Kind.PLAY or _no_choice(s):
        return advice
    (card,), skill = advice.cards, advice.skill
    reason = advice.reason if skill else None
    obvious = _distinct(s, [*obvious_first(options), *(each.action for each in evaluations)])
    if view.board.rules.key in ai.LEARNED_GAMES and s.led:
        reason = yield from why_follow(view, s, obvious, card, reason)
    elif view.board.rules.key in ai.LEARNED_GAMES:
        losses: dict[Card, float] = {}
        for lead, loss in fine_leads(s, options, evaluations).items():
            losses.setdefault(_lowest_equal(s, lead), loss)
        card, reason = yield from clearest_lead(view, s, obvious, losses or {card: 0})
        skill = next((each.skill for each in options if each.tip.is_followed(s, [Play(card)])), None)
    rival = min((other for other in obvious if other != card), key=lambda other: not s.led and other.suit == card.suit)
    return Advice((Play(card),), reason or _gain(view, evaluations, card, rival), skill)


def _distinct(situation: Situation, actions: Iterable[Action]) -> Cards:
    """The cards that they play, and of equal ones only the lowest."""
    return tuple(dict.fromkeys(_lowest_equal(situation, each.card) for each in actions if isinstance(each, Play)))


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


def _lowest_equal(situation: Situation, card: Card) -> Card:
    return next(other for other in situation.legal if situation.are_equal(other, card))


def _gain(view: View, evaluations: Sequence[ai.Evaluation], hinted: Card, card: Card) -> Reason:
    """What the hinted card gains over the other one."""
    by_action = {evaluation.action: evaluation for evaluation in evaluations}
    best, usual = by_action[Play(hinted)], by_action[Play(card)]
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
