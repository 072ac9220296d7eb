"""Plain facts about one card that no skill teaches, but that are the real reason to play it."""

from game.ai.skills import Reason, Situation
from game.ai.skills.situation import BIG, GOOD_CHANCE
from game.engine.cards import Card
from game.messages import mark


def deciding_fact(s: Situation, card: Card, usual: Reason) -> Reason:
    """What this trick decides, where that matters more than the usual reason. Otherwise the usual one."""
    objective = s.board.objective
    goal, taken = objective.goal(s.board, s.seat), objective.amounts(s.board)[s.seat]
    if goal is not None and taken < goal and s.is_sure(card):
        if objective.counts_points and (total := taken + s.pot + s.worth(card)) >= goal:
            text = mark("It takes the trick for sure. Then you have at least {points}, more than half of all.")
            return Reason(text, number=total)
        # Which card it saves is the better lesson, as tricks beyond the target count too.
        if objective.has_targets and taken + 1 == goal and not usual.own:
            return Reason(mark("It takes this trick for sure, and with it you reach your target."))
    is_last_draw = s.board.players == 2 and s.stock_size == 2
    is_prize = s.turn_up is not None and (s.worth(s.turn_up) >= BIG or s.turn_up in s.order.top_trumps)
    if is_last_draw and is_prize and s.beating and s.worth(card) < BIG and s.chance(card) < GOOD_CHANCE:
        return Reason(mark("Whoever loses this trick draws {foe_object}, so losing it is good for you."), foe=s.turn_up)
    return usual


def unusual_fact(s: Situation, card: Card, usual: Card) -> Reason | None:
    """What speaks for a card that did clearly better than the one that the skills would play."""
    if s.is_sure(card) and s.worth(card) >= BIG:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=s.worth(card))
    if s.is_sure(card) and not s.is_sure(usual):
        return Reason(mark("It takes this trick for sure."))
    higher = s.higher_out(card)
    if s.led or not s.may_be_topped(card):
        return None
    best = s.mine(s.group(card))[0]
    if len(higher) == 1 and best != card and s.higher_out(best) == higher and not s.may_trump(s.group(card)):
        return Reason(mark("It wins or drives out {foe_object}. Then {own} is highest."), best, higher[0])
    if s.worth(card) >= BIG and s.length(card) == 1 and s.trumps and not s.is_trump(card):
        return Reason(mark("With no small card beside it, it is hard to save. Risk it now, and keep your trumps."))
    return None
