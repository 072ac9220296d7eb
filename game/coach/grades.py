""" "Why not my card?": a grade, a sentence and the numbers for every legal action."""

from collections.abc import Sequence
from dataclasses import dataclass

from game import ai
from game.ai.skills import Reason, Situation, Skill
from game.coach.choice import is_level
from game.coach.gap import gap_between
from game.coach.hints import Advice, advise, explained_by, tips_for
from game.coach.verdict import Grade
from game.engine.actions import Action, Give, Kind, NameTrump, Play
from game.engine.view import View
from game.messages import mark
from game.thinking import Thinking


@dataclass(frozen=True)
class Graded:
    action: Action
    grade: Grade
    reason: Reason  # why it is good, or what it misses
    skill: Skill | None  # the one that it follows or goes against
    is_followed: bool  # which of the two
    win_chance: float  # of the match
    chance: float  # of reaching the target, or of winning this deal
    expected: float  # tricks or card points at the end of the round
    loss: float  # against the hint's action, in tricks; card points count in `trick_size`


def grade_actions(view: View) -> Thinking[tuple[Graded, ...]]:
    """Every legal action, the hint's first and then from better to worse. Of several discards or gifts, the next."""
    evaluations = yield from ai.evaluate(view)
    advice = yield from advise(view, evaluations)
    situation = Situation.of(view)
    tips = tips_for(view, situation)
    graded = []
    for evaluation in sorted(evaluations, key=lambda evaluation: evaluation.action != advice.actions[0]):
        yield
        followed = explained_by(tips, situation, [evaluation.action])
        graded.append(_graded(view, situation, evaluations, evaluation, advice, followed))
    return tuple(graded)


def _graded(
    view: View,
    situation: Situation,
    evaluations: Sequence[ai.Evaluation],
    own: ai.Evaluation,
    advice: Advice,
    followed: Advice | None,
) -> Graded:
    """`advice` is the hint, and `followed` what the skills say for this action."""
    action, hinted = own.action, advice.actions[0]
    loss = gap_between(evaluations, hinted, action)
    numbers = own.win_chance, own.chance, own.expected, max(0, loss.tricks)
    if action in advice.actions and advice.reason:
        return Graded(action, Grade.BEST, advice.reason, advice.skill, True, *numbers)
    if isinstance(action, Play) and isinstance(hinted, Play) and situation.are_equal(action.card, hinted.card):
        reason = Reason(mark("It is just as good as {own}."), hinted.card)
        return Graded(action, Grade.BEST, reason, advice.skill, True, *numbers)
    grade = Grade.COSTLY if (is_costly := loss.is_costly) else Grade.FINE
    if followed and followed.reason and not is_costly and is_level(own, evaluations[0]):
        return Graded(action, grade, followed.reason, followed.skill, True, *numbers)
    goes_against = advice.skill is not None and (followed is None or followed.skill != advice.skill)
    if waste := _waste(situation, action, hinted):
        return Graded(action, grade, waste, advice.skill, False, *numbers)
    if advice.skill and goes_against and loss.is_real:
        return Graded(action, grade, missing(view, advice), advice.skill, False, *numbers)
    skill = followed.skill if followed else advice.skill
    return Graded(action, grade, _comparison(hinted, is_costly, loss.is_real), skill, followed is not None, *numbers)


def missing(view: View, advice: Advice) -> Reason:
    """What the advice's skill says to a player who did something else."""
    assert advice.skill
    if isinstance(action := advice.actions[0], NameTrump):
        return Reason(advice.skill.missing, group=action.suit)
    # Of several discards, the tip may be about a later one.
    group = advice.reason.group if action.kind == Kind.DISCARD and advice.reason else None
    return Reason(advice.skill.missing, action.card, group=group or view.board.order.group(action.card))


def _waste(situation: Situation, action: Action, hinted: Action) -> Reason | None:
    """What a card gives away, where a cheaper one ends this trick in the same way."""
    if not (isinstance(action, Play) and isinstance(hinted, Play) and situation.led):
        return None
    card, cheaper = action.card, hinted.card
    is_higher = situation.group(card) == situation.group(cheaper) and situation.order.beats(card, cheaper)
    if not situation.beats_trick(card) and not situation.beats_trick(cheaper):
        if (points := situation.worth(card) - situation.worth(cheaper)) > 0:
            return Reason(mark("It loses this trick, and gives away {points} more than {own}."), cheaper, number=points)
        if is_higher:
            return Reason(mark("It loses this trick just like {own}, and could be more use later."), cheaper)
    if is_higher and situation.is_sure(cheaper) and situation.worth(card) <= situation.worth(cheaper):
        return Reason(mark("{own} already takes this trick, so you can save this card."), cheaper)
    return None


def _comparison(hinted: Action, is_costly: bool, is_behind: bool) -> Reason:
    if isinstance(hinted, NameTrump):
        worse = mark("I played it through many times, and {suit} did better.")
        return Reason(worse if is_behind else mark("It is about as good as {suit}."), group=hinted.suit)
    if isinstance(hinted, Give) and not is_behind:
        return Reason(mark("That is a fine gift too."))
    if is_costly:
        return Reason(mark("I played it through many times, and {own} did clearly better."), hinted.card)
    text = mark("It is fine, though {own} is a little better.") if is_behind else mark("It is about as good as {own}.")
    return Reason(text, hinted.card)
