"""Plain facts about one card that no skill teaches, but that are the real reason to play it."""

from game.ai.skills import Reason, Situation
from game.ai.skills.leading import can_clear, why_drive_out_last, why_wait
from game.ai.skills.points import WORTH_A_TRUMP, why_catch, why_keep_guard, why_risk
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
        if objective.has_targets and taken + 1 == goal and not usual.own:
            return Reason(mark("It takes this trick for sure, and with it you reach your target."))
    if s.led and not s.suits and not s.stock_size and s.is_top(s.trumps[-1]) and s.beats_trick(s.trumps[-1]):
        return Reason(mark("You have only the highest trumps left, so you take every trick, in any order."))
    is_last_draw = s.board.players == 2 and s.stock_size == 2
    is_prize = s.turn_up is not None and (s.worth(s.turn_up) > 0 or s.still_out(TRUMPS) == (s.turn_up,))
    if is_last_draw and is_prize and s.beating and s.worth(card) < BIG and s.chance(card) < GOOD_CHANCE:
        return Reason(mark("Whoever loses this trick draws {foe_object}, so losing it is good for you."), foe=s.turn_up)
    if is_prize and s.beating and not s.beats_trick(card) and s.worth(card) < BIG and _draws_turn_up(s):
        return Reason(mark("Let this trick go. Then it is you who draws {foe_object}."), foe=s.turn_up)
    is_plain_gain = s.is_sure(card) and s.pot + s.worth(card) > WORTH_A_TRUMP and not usual.own
    return (None if is_plain_gain or not s.beating else plan_behind(s, card)) or usual


def unusual_fact(s: Situation, card: Card, usual: Card) -> Reason | None:
    """What a card does that the skills' card does not, where it did clearly better. None if nothing is plain to see."""
    if s.is_sure(card) and s.worth(card) >= BIG:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=s.worth(card))
    if s.is_sure(card) and not s.is_sure(usual):
        return Reason(mark("It takes this trick for sure, and then you lead."))
    if s.beats_trick(card) and s.worth(card) >= BIG:
        return _of_big_card(s, card)
    if not s.led:
        return _of_lead(s, card, usual)
    if s.beats_trick(card):
        return _of_higher_card(s, card, usual)
    return (_of_losing_card if s.beats_trick(usual) else _of_thrown_card)(s, card, usual)


def _of_thrown_card(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Of a card that loses the trick, as the skills' card does."""
    if s.worth(card) > s.worth(usual) and _goes_to_a_trailing_seat(s):
        return Reason(mark("It is hard to save. Give its points to this opponent, who is behind in the match."))
    if s.is_trump(usual) and not s.is_trump(card) and s.worth(card) < BIG:
        return Reason(mark("Let this trick go, and keep all your trumps for the tricks to come."))
    if s.worth(card) < BIG <= s.worth(s.mine(s.group(usual))[0]) and s.group(card) != s.group(usual):
        return why_keep_guard(s, usual)
    if s.frees_to_trump(card) and s.worth(card) < BIG:
        text = mark("You cannot win this trick. With your last {kind} gone, you can trump that suit.")
        return None if s.beating else Reason(text, group=card.suit)
    if s.frees_to_trump(card) and s.higher_out(card):
        text = mark("It is hard to save. With your last {kind} gone, you can trump that suit.")
        return Reason(text, group=card.suit)
    has_better_chance = len(s.higher_out(usual)) < len(s.higher_out(card)) and (s.is_top(usual) or not s.worth(card))
    if not s.beating and has_better_chance:
        return Reason(mark("You cannot win this trick. Keep {own_object}, which has the better chance later."), usual)
    return None


def _of_big_card(s: Situation, card: Card) -> Reason | None:
    """Of a ten or an ace that may be beaten."""
    hidden = [other for other in s.higher_out(card) if other != s.turn_up]
    if not s.led and hidden and 2 * s.stock_size >= len(s.out) and not s.has_run_out(s.group(card)):
        text = mark("It is hard to save later. Try it now, while {foe} may still be in the stock.")
        return Reason(text, foe=hidden[0])
    if s.may_win(card):
        return why_risk(s, card)
    if s.trumps and not s.is_trump(card):
        text = mark("It is hard to save, now or later. Give it up, and keep your trumps for the last tricks.")
    else:
        text = mark("It is hard to save, now or later. I played it through, and losing it now costs least.")
    return None if s.stock_size else Reason(text)


def _of_lead(s: Situation, card: Card, usual: Card) -> Reason | None:
    group, higher = s.group(card), s.higher_out(card)
    best = s.mine(group)[0]
    if not s.may_be_topped(card):
        text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
        if s.may_trump(group):
            text = mark("Somebody has no {suit}. This card wins, or they must spend a trump.")
        return None if s.is_sure(card) else Reason(text, group=group)
    prey = [other for other in s.still_out(TRUMPS) if s.worth(other) >= BIG and s.order.beats(best, other)]
    if group == TRUMPS and best != card and prey:
        return Reason(mark("It pulls out trumps. Then {own} may catch {foe_object}."), best, prey[0])
    if driving := why_drive_out_last(s, card):
        return driving
    if s.group(usual) == group and s.order.beats(card, usual):
        return Reason(mark("It is harder to beat than {own}."), usual)
    if group == TRUMPS and best != card and s.is_top(best) and s.board.objective.has_targets:
        return Reason(mark("It pulls out trumps, and you keep {own_object} to catch a high one."), best)
    if group == TRUMPS and any(s.is_top(cards[0]) for cards in s.suits) and s.anybody_may_hold(TRUMPS) and can_clear(s):
        return Reason(mark("Even if it loses, it pulls out trumps that could beat your other cards."))
    if group == TRUMPS and len(s.others) > 1 and all(s.may_hold(seat, TRUMPS) for seat in s.others):
        return Reason(mark("It costs you one trump, and may pull out one from each of the others."))
    if len(higher) == 1 and best == card:
        return Reason(mark("Among the {kinds} only {foe} is higher, so it may win."), foe=higher[0], group=group)
    return None if s.worth(card) else why_wait(s, card)


def _of_higher_card(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Of a card that beats the trick so far."""
    if not s.beats_trick(usual) and s.pot < BIG and (catch := why_catch(s, card)):
        return catch
    if not s.beats_trick(usual):
        text = mark("It beats {foe_object} and may take the trick. {own} would give it away.")
        if s.chance(card) < SOME_CHANCE:
            text = mark("It will probably be beaten, but that costs somebody a higher card.")
        return Reason(text, usual, s.best)
    if s.order.beats(card, usual) and s.worth(card) > s.worth(usual) and s.higher_out(card) == s.higher_out(usual):
        text = mark("It wins as easily as {own}, and can bring its own {points} home.")
        return Reason(text, usual, number=s.worth(card))
    if s.order.beats(card, usual):
        text = mark("It is harder to beat than {own}.")
        if s.is_trump(usual) and s.led != TRUMPS:
            text = mark("A later player may have no {suit} either, and could trump higher than {own}.")
        return None if s.is_sure(usual) else Reason(text, usual, group=s.led)
    if s.is_sure(card):
        return Reason(mark("It is high enough to take the trick. Keep {own_object} for another one."), usual)
    if s.chance(card) < SOME_CHANCE:
        return Reason(
            mark("This card will probably lose sooner or later. Let it go now, and keep {own_object}."), usual
        )
    return Reason(mark("It may be enough to win. Then you still have {own_object} for another trick."), usual)


def _goes_to_a_trailing_seat(s: Situation) -> bool:
    """Whether the trick is complete but for this card, and its winner then still trails another opponent."""
    winner, scores = s.order.winning(s.board.trick).seat, s.board.scores
    rivals = (score for seat, score in enumerate(scores) if seat not in (winner, s.seat))
    return not s.later and scores[winner] + s.pot < max(rivals, default=0)


def _draws_turn_up(s: Situation) -> bool:
    """Whether the last player of a trick draws the turn-up by leaving the trick as it is."""
    drawers = list(s.board.clockwise(s.order.winning(s.board.trick).seat))
    return bool(s.turn_up) and not s.later and drawers.index(s.seat) + 1 == s.stock_size


def _of_losing_card(s: Situation, card: Card, usual: Card) -> Reason | None:
    """Of a card that gives up a trick which the skills would try to win."""
    if _draws_turn_up(s):
        return Reason(mark("Let this trick go. Then it is you who draws {foe_object}."), foe=s.turn_up)
    if s.is_trump(usual) and not s.stock_size and any(s.worth(other) >= BIG for other in s.out):
        text = mark("Let this trick go. Keep {own_object} for the last tricks, where the big cards must fall.")
        return Reason(text, usual)
    if s.worth(card) >= BIG:
        return None
    if s.chance(usual) < GOOD_CHANCE or (s.worth(usual) >= BIG and not s.is_sure(usual)):
        return Reason(mark("Let this trick go, and keep {own_object}, which a later player could beat."), usual)
    if s.board.objective.counts_points:
        return (
            Reason(mark("Let this trick go, and keep {own_object} for a richer one."), usual) if s.pot < BIG else None
        )
    if s.is_trump(usual) and not s.is_trump(card):
        if len(s.higher_out(card)) > 1 or (s.may_be_topped(card) and s.length(card) == 1):
            return Reason(mark("You can still trump later. Use this trick to get rid of a loser."))
        return Reason(mark("You can still trump later. Let this trick go, so that the others must lead to you."))
    text = mark("Let this trick go. {own} can win a later one, and catch a higher card.")
    return Reason(text, usual) if s.is_top(usual) else None
