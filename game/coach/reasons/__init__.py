"""Finds what speaks for a decision, from the player's own view. A reason is given only when it is true."""

from collections.abc import Iterator, Sequence

from game.ai.heuristics import wants_tricks
from game.coach.hand_analysis import HandAnalysis
from game.coach.reasons.choice import Choice
from game.coach.reasons.facts import FORCED, GENERAL, PROBABLE, Reason, Why
from game.coach.reasons.leading import leading
from game.coach.reasons.losing import losing
from game.coach.reasons.opening import discarding, giving, naming
from game.coach.reasons.winning import winning
from game.engine.actions import Action, Discard, Give, NameTrump, Play

__all__ = ["FORCED", "GENERAL", "PROBABLE", "Reason", "Why", "explain", "true_reasons"]


def explain(sight: HandAnalysis, actions: Sequence[Action], instead: Action | None = None) -> Reason:
    """The most telling reason for a whole decision; where it can, as against the action that the player chose."""
    reasons = list(true_reasons(sight, actions, instead))
    if isinstance(instead, Play) and sight.board.trick:
        pointed = (reason for reason in reasons if reason.own == instead.card and reason.why not in GENERAL)
        return next(pointed, reasons[0])
    return reasons[0]


def true_reasons(sight: HandAnalysis, actions: Sequence[Action], instead: Action | None = None) -> Iterator[Reason]:
    match actions[0]:
        case Play(card):
            yield from _playing(Choice(sight, card, instead.card if isinstance(instead, Play) else None))
        case NameTrump(suit):
            yield from naming(sight, suit, instead.suit if isinstance(instead, NameTrump) else None)
        case Discard():
            yield from discarding(sight, tuple(action.card for action in actions if isinstance(action, Discard)))
        case Give():
            yield from giving(sight, [action for action in actions if isinstance(action, Give)])
    yield Reason(Why.JUDGEMENT)


def _playing(choice: Choice) -> Iterator[Reason]:
    sight = choice.sight
    if len(sight.hand) == 1:
        yield Reason(Why.LAST_CARD)
    elif len(choice.legal) == 1:
        yield Reason(Why.ONLY_FOLLOWER, group=choice.group)
    elif not choice.rivals:
        yield Reason(Why.ALL_EQUAL)
    elif not wants_tricks(sight.view):
        return
    elif not sight.board.trick:
        yield from leading(choice)
    else:
        if sight.takes_lead(choice.card):
            yield from winning(choice)
        if not sight.is_sure(choice.card):
            yield from losing(choice)
    if own := choice.pick(card for card in choice.rivals if sight.cost(card) > sight.cost(choice.card)):
        yield Reason(Why.KEEP_FOR_LATER, own)
