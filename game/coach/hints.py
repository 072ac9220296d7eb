"""A suggestion for the seat to move, with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from game import ai
from game.coach.claim import rest_are_mine
from game.coach.hand_analysis import HandAnalysis
from game.coach.reasons import GENERAL, Reason, Why, explain
from game.engine.actions import Action, Kind, NameTrump, Play
from game.engine.cards import Cards
from game.engine.view import View
from game.thinking import Thinking

# An action that is easier to explain may stand in for the best one if it gives up no more than this.
SLACK_IN_TRICKS, SLACK_IN_CHANCE = 0.06, 0.02
MOST_CARDS_FOR_MASTER = 5  # in one decision; with more it would think for over half a second


@dataclass(frozen=True)
class Advice:
    actions: tuple[Action, ...]  # all discards, all gifts, or one action
    reason: Reason | None = None  # a lesson's script gives none

    @property
    def cards(self) -> Cards:
        return tuple(action.card for action in self.actions if not isinstance(action, NameTrump))


def advise(view: View, evaluations: Sequence[ai.Evaluation] = ()) -> Thinking[Advice]:
    """The hint for the seat to move. Pass the view's evaluations if they are at hand."""
    if len(view.legal) < 2 or view.legal[0].kind in (Kind.GIVE, Kind.DISCARD):
        many = view.decision is not None and view.decision.remaining > MOST_CARDS_FOR_MASTER
        actions = yield from ai.new_bot("strong" if many else "master").plan(view)
        return Advice(actions, explain(HandAnalysis(view), actions))
    if claim := rest_are_mine(view):
        return Advice(claim[:1], Reason(Why.REST_ARE_MINE))
    return (yield from clearest(view, evaluations or (yield from ai.evaluate(view))))


def clearest(view: View, evaluations: Sequence[ai.Evaluation]) -> Thinking[Advice]:
    """The recommended action, or one as good within noise if only that has a particular reason."""
    best, analysis = evaluations[0], HandAnalysis(view)
    slack = SLACK_IN_TRICKS * view.board.objective.trick_size
    found = []
    for evaluation in evaluations:
        gap = abs(best.expected - evaluation.expected)
        is_as_good = best.value - evaluation.value <= evaluation.value_error and not evaluation.dominated
        if is_as_good and gap <= min(slack, evaluation.error) and best.chance - evaluation.chance <= SLACK_IN_CHANCE:
            yield
            actions = (_natural(analysis, evaluation.action),)
            found.append(Advice(actions, reason := explain(analysis, actions)))
            if reason.why not in GENERAL:
                return found[-1]
    return found[0]


def _natural(analysis: HandAnalysis, action: Action) -> Action:
    """Of cards that are equal, a person leads the highest and follows with the lowest."""
    if not isinstance(action, Play):
        return action
    equals = [card for card in analysis.hand if analysis.are_equal(card, action.card)]
    is_honour = len(analysis.higher_out(action.card)) <= 2
    return Play(equals[0] if is_honour and not analysis.board.trick else equals[-1])
