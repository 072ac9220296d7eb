"""Plain facts about one card that no skill teaches, but that are the real reason to play it."""

from game.ai.skills import Reason, Situation
from game.ai.skills.leading import why_drive_out_last, why_only_a_trump, why_protect, why_top_trump, why_wait
from game.ai.skills.points_following import SLIM_CHANCE, WORTH_A_TRUMP, why_catch, why_higher_trump, why_risk
from game.ai.skills.points_leading import why_keep_guard
from game.ai.skills.situation import BIG, GOOD_CHANCE, SOME_CHANCE
from game.coach.open_ending import plan_behind
from game.engine.cards import Card
from game.engine.order import TRUMPS
from game.messages import mark


def deciding_fact(s: Situation, card: Card, usual: Reason) -> Reason:
    """What this trick decides, where that matters more than the usual reason. Otherwise the usual one."""
    objective = s.board.objective
    goal, taken = objective.goal(s.board, s.seat), objective.amounts(s.board)[s.seat]
    if goal is not None and taken < goal and s.is_sure(card):
        is_one_deal = s.board.options.ending.limit == 1
        if objective.counts_points and is_one_deal and (total := taken + s.pot + s.worth(card)) >= goal:
            text = mark("It takes the trick for sure. Then you have at least {points}, more than half of all.")
            return Reason(text, number=total)
        # Which card it saves is the better lesson, as tricks beyond the target count too.
        if objective.has_targets and taken + 1 == goal and not usual.own and (s.led or not why_protect(s)):
            return Reason(mark("It takes this trick for sure, and with it you reach your target."))
    if s.led and not s.suits and not s.stock_size and s.is_top(s.trumps[-1]) and s.beats_trick(s.trumps[-1]):
        return Reason(mark("You have only the highest trumps left, so you take every trick, in any order."))
    if s.led and s.is_sure(card) and not (s.stock_size or (usual.own and s.can_follow)) and _rest_are_winners(s, card):
        return Reason(mark("It takes this trick, and after it you can take all the others."))
    is_last_draw = s.board.players == 2 and s.stock_size == 2
    is_prize = _is_prize(s, card)
    if is_last_draw and is_prize and s.beating and not s.is_trump(card) and s.chance(card) < SOME_CHANCE:
        return Reason(mark("Whoever loses this trick draws {foe_object}, so losing it is good for you."), foe=s.turn_up)
    if is_prize and s.beating and not s.beats_trick(card) and s.worth(card) < BIG and _draws_turn_up(s):
        return Reason(mark("Let this trick go. Then it is you who draws {foe_object}."), foe=s.turn_up)
    is_plain_gain = s.is_sure(card) and s.pot + s.worth(card) > WORTH_A_TRUMP and not usual.own
    return (None if is_plain_gain or not s.beating else plan_behind(s, card)) or usual


def _rest_are_winners(s: Situation, card: Card) -> bool:
    """Whether the hand's other cards are all the highest, and nobody can trump one of them."""
    rest = [other for other in s.hand if other != card]
    return not any(map(s.may_be_topped, rest)) and (all(map(s.is_trump, rest)) or not s.anybody_may_hold(TRUMPS))


def _is_prize(s: Situation, card: Card) -> bool:
    """Whether the turn-up is worth drawing: the last trump, or one with points that the hand could guard."""
    guards = sum(other != card for other in s.trumps)
    is_safe = s.turn_up is not None and s.worth(s.turn_up) > 0 and guards >= min(2, len(s.higher_out(s.turn_up)))
    return is_safe or s.still_out(TRUMPS) == (s.turn_up,)


def unusual_fact(s: Situation, card: Card, usual: Card) -> Reason | None:
    """What a card does that the skills' card does not, where it did clearly better. None if nothing is plain to see."""
    if s.is_sure(card) and s.worth(card) >= BIG:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=s.worth(card))
    if s.is_sure(card) and s.led and s.beats_trick(usual) and not s.is_sure(usual):
        return Reason(mark("It takes this trick for sure, while {own} could be beaten."), usual)
    if s.is_sure(card) and s.led and not s.beats_trick(usual):
        winner = next((cards[0] for cards in s.suits if cards[0] != card and s.is_top(cards[0])), None)
        text = mark("It takes this trick for sure, and then you can lead {own_object}.")
        return Reason(text, winner) if winner else Reason(mark("It takes this trick for sure."))
    if s.beats_trick(card) and s.worth(card) >= BIG:
        return _of_big_card(s, card)
    if not s.led:
        return _of_lead(s, card, usual)
    if s.beats_trick(card):
        return _of_higher_card(s, card, usual)
    return (_of_losing_card if s.beats_trick(usual) else _of_thrown_card)(s, card, usual)


def _of_thrown_card(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Of a card that loses the trick, as the skills' card does."""
    if s.is_trump(usual) and s.is_top(usual):
        return Reason(mark("Give up this card, and keep {own_object}, which is now the highest trump."), usual)
    if s.worth(card) < BIG and s.group(card) != s.group(usual) and (guarding := why_keep_guard(s, usual)):
        return guarding
    if s.frees_to_trump(card) and s.worth(card) < BIG:
        text = mark("You cannot win this trick. With your last {kind} gone, you can trump that suit.")
        return None if s.beating else Reason(text, group=card.suit)
    if s.frees_to_trump(card) and s.higher_out(card):
        text = mark("It is hard to save. With your last {kind} gone, you can trump that suit.")
        return Reason(text, group=card.suit)
    if (s.is_trump(usual) and not s.is_trump(card)) or len(s.higher_out(usual)) < len(s.higher_out(card)):
        return Reason(mark("Give up this card, and keep {own_object}, which has the better chance later."), usual)
    return None


def _of_big_card(s: Situation, card: Card) -> Reason | None:
    """Of a ten or an ace that may be beaten."""
    hidden = [other for other in s.higher_out(card) if other != s.turn_up]
    if not s.led and hidden and 2 * s.stock_size >= len(s.out) and not s.has_run_out(s.group(card)):
        text = mark("It is hard to save later. Try it now, while {foe} may still be in the stock.")
        return Reason(text, foe=hidden[0])
    is_worth_a_try = s.chance(card) >= SLIM_CHANCE or s.stock_size or s.can_follow or (s.is_top(card) and not s.trumps)
    if s.may_win(card) and is_worth_a_try:
        return why_risk(s, card)
    if s.trumps and not s.is_trump(card) and not s.can_follow:
        text = mark("It is hard to save anyway. Give it up, and keep {own_object} for the last tricks.")
        return Reason(text, s.trumps[0])
    return Reason(mark("It is hard to save, now or later. I played it through, and losing it now costs least."))


def _of_lead(s: Situation, card: Card, usual: Card) -> Reason | None:
    group, higher = s.group(card), s.higher_out(card)
    best = s.mine(group)[0]
    if s.is_sure(card):
        return why_top_trump(s) if group == TRUMPS and s.anybody_may_hold(TRUMPS) else None
    if not s.may_be_topped(card):
        text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
        return why_only_a_trump(s, card) if s.may_trump(group) else Reason(text, group=group)
    if driving := why_drive_out_last(s, card):
        return driving
    if s.group(usual) == group and s.order.beats(card, usual):
        return _why_higher(s, card, usual)
    if group == TRUMPS and best != card and s.is_top(best) and s.board.objective.has_targets:
        return Reason(mark("It pulls out trumps, and you keep {own_object} to catch a high one."), best)
    if group == TRUMPS and (protecting := why_protect(s)):
        return protecting
    if group == TRUMPS and len(s.others) > 1 and all(s.may_hold(seat, TRUMPS) for seat in s.others):
        return Reason(mark("It costs you one trump, and may pull out one from each of the others."))
    if len(higher) == 1 and best == card and s.may_win(card):
        return Reason(mark("Among the {kinds} only {foe} is higher, so it may win."), foe=higher[0], group=group)
    return None if s.worth(card) else why_wait(s, card)


def _of_higher_card(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Of a card that beats the trick so far."""
    if higher := why_higher_trump(s, card):
        return higher
    if not s.beats_trick(usual) and s.pot < BIG and (catch := why_catch(s, card)):
        return catch
    if not s.is_sure(card) and not s.is_trump(card) and not s.may_be_topped(card) and not s.is_top(usual):
        return Reason(mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump."), group=s.led)
    is_big_out = any(s.worth(other) >= BIG for other in s.still_out(s.led or TRUMPS))
    if not s.beats_trick(usual) and is_big_out and s.later and not s.can_follow:
        return Reason(mark("Trump it, or a later player could easily bring a ten or an ace home."))
    if not s.beats_trick(usual):
        text = mark("It beats {foe_object} and may take the trick. {own} would give it away.")
        if s.chance(card) < SOME_CHANCE:
            text = mark("It will probably be beaten, but that costs somebody a higher card.")
        return Reason(text, usual, s.best)
    if s.order.beats(card, usual) and s.worth(card) > s.worth(usual) and s.higher_out(card) == s.higher_out(usual):
        text = mark("It wins as easily as {own}, and can bring its own {points} home.")
        return Reason(text, usual, number=s.worth(card))
    if s.order.beats(card, usual):
        return _why_higher(s, card, usual)
    if s.is_sure(card):
        return Reason(mark("It is high enough to take the trick. Keep {own_object} for another one."), usual)
    if s.chance(card) < SOME_CHANCE:
        return Reason(
            mark("This card will probably lose sooner or later. Let it go now, and keep {own_object}."), usual
        )
    return Reason(mark("It may be enough to win. Then you still have {own_object} for another trick."), usual)


def _why_higher(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Why to play a higher card of the suit than the skills do: a later player may hold one between the two."""
    held = (other for seat in s.later for other in s.may_hold(seat, s.group(card)))
    foe = next((other for other in held if s.order.beats(card, other) and s.order.beats(other, usual)), None)
    text = mark("{own} could lose even to {foe_object}. This card is harder to beat.")
    return Reason(text, usual, foe) if foe else None


def _draws_turn_up(s: Situation) -> bool:
    """Whether the last player of a trick draws the turn-up by leaving the trick as it is."""
    drawers = list(s.board.clockwise(s.order.winning(s.board.trick).seat))
    return bool(s.turn_up) and not s.later and drawers.index(s.seat) + 1 == s.stock_size


def _of_losing_card(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Of a card that gives up a trick which the skills would try to win."""
    if _draws_turn_up(s):
        return Reason(mark("Let this trick go. Then it is you who draws {foe_object}."), foe=s.turn_up)
    if s.chance(usual) < GOOD_CHANCE or (s.worth(usual) >= BIG > s.worth(card) and not s.is_sure(usual)):
        return Reason(mark("Let this trick go, and keep {own_object}, which a later player could beat."), usual)
    if s.worth(card) >= BIG:
        text = mark("This card is hard to save anyway. Give it up, and keep {own_object} for a richer trick.")
        return Reason(text, usual) if s.pot < BIG else None
    if s.is_trump(usual) and not s.stock_size and s.pot < BIG and any(s.worth(other) >= BIG for other in s.out):
        text = mark("Let this trick go, and keep {own_object}. It can catch more points in a later trick.")
        return Reason(text, usual)
    if s.board.objective.counts_points:
        return (
            Reason(mark("Let this trick go, and keep {own_object} for a richer one."), usual) if s.pot < BIG else None
        )
    if s.is_trump(usual) and not s.is_trump(card):
        if s.may_be_topped(card):
            return Reason(mark("You can still trump later. Use this trick to get rid of a loser."))
        text = mark("Let this trick go. Your trumps will win more if you keep them together.")
        return Reason(text) if len(s.trumps) > 1 else None
    text = mark("Let this trick go. {own} can win a later one, and perhaps catch {foe_object}.")
    prey = next((other for other in s.still_out(s.group(usual)) if s.order.beats(other, card)), None)
    return Reason(text, usual, prey) if s.is_top(usual) and prey else None
