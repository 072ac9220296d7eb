"""3-5-8: why to lead a card that makes others of its suit the highest."""

from game.ai.skills import Reason, Situation
from game.ai.skills.leading import can_clear
from game.coach.reasons.move import HARDLY, LIKELY, LONG, MAYBE, PROBABLY, VERY_LONG, Move
from game.coach.reasons.trump_leads import has_strong_trumps
from game.coach.reasons.winning_leads import is_void_known, side_winners
from game.engine.order import TRUMPS
from game.messages import mark


def _is_worth_it(s: Situation, m: Move) -> bool:
    """Few trumps do better by waiting, the last cards of a plain suit get trumped, and a long suit's ace goes first."""
    if m.group == TRUMPS:
        return can_clear(s) or not s.suits
    if s.length(m.card) >= VERY_LONG and m.rest[0] in side_winners(s) and not s.is_sure(m.rest[0]):
        return False
    return len(s.still_out(m.group)) > len(s.later) or len(s.highest_trumps) >= len(s.still_out(TRUMPS))


def drives_out_the_highest(s: Situation, m: Move) -> Reason | None:
    higher = s.higher_out(m.card)
    if len(higher) != 1 or not m.twin or not s.may_be_topped(m.card) or not _is_worth_it(s, m):
        return None
    text = mark("Use it to drive out {foe_object}. Then {own} is highest.")
    if s.is_top(m.rest[0]):
        text = mark("Use it to drive out {foe_object}. Then {own} is high too.")
    return Reason(text, m.twin, higher[0]) if m.grows >= MAYBE and m.drives_out(higher) >= LIKELY else None


def drives_out_high_cards(s: Situation, m: Move) -> Reason | None:
    higher = s.higher_out(m.card)
    if not m.heads_a_run or m.drives_out(higher) < LIKELY or m.grows < (PROBABLY if len(higher) > 2 else MAYBE):
        return None
    best = next(filter(s.higher_out, m.rest))
    if not s.are_as_strong(best, m.card) or m.rest[0] in side_winners(s) or not _lasts_long_enough(s, m):
        return None
    text = mark("It can drive out a higher {kind}. Then {own} has a better chance of a trick.")
    if m.group != TRUMPS and s.length(m.card) >= VERY_LONG and m.grows >= 1:
        text = mark("Use it to drive out the higher {kinds}. Then the rest of your long suit can win.")
    return Reason(text, best, group=m.group)


def _lasts_long_enough(s: Situation, m: Move) -> bool:
    """Whether the suit can be led until the higher cards are gone, with cards left in the hand and not trumped."""
    rounds = len(s.higher_out(m.card))
    if len(m.rest) <= rounds > 2 or any(s.least_held(seat, m.group) > len(m.rest) for seat in s.others):
        return False
    if m.group == TRUMPS:
        return has_strong_trumps(s) or not s.suits
    runs_out = len(s.still_out(m.group)) <= len(s.later) * rounds
    return not is_void_known(s, m) and not (runs_out and len(s.still_out(TRUMPS)) > 2 * len(s.trumps))


def leads_from_a_run(s: Situation, m: Move) -> Reason | None:
    """Trumps may still take the suit's later tricks, but then the others have to spend them."""
    higher, equals = s.higher_out(m.card), [card for card in m.rest if s.are_as_strong(card, m.card)]
    is_run = s.may_be_topped(m.card) and len(higher) <= min(2, len(equals), len(m.rest) - 1)
    if not is_run or m.group == TRUMPS or s.is_top(m.rest[0]) or not s.anybody_may_hold(TRUMPS):
        return None
    if m.drives_out(higher) < MAYBE or (is_void_known(s, m) and len(s.still_out(m.group)) > 1):
        return None
    text = mark("Drive out {foe_object}. After that, your high {kinds} win or cost the others a trump.")
    if len(higher) > 1:
        text = mark("Drive out the two higher {kinds}. After that, yours win or cost the others a trump.")
    return Reason(text, foe=higher[0], group=m.group) if s.trumps or m.grows >= HARDLY else None


def sets_up_a_long_suit(s: Situation, m: Move) -> Reason | None:
    length, out = s.length(m.card), len(s.still_out(m.group))
    if m.group == TRUMPS or not LONG <= length < len(s.hand) or 2 * length <= out or not s.higher_out(m.card):
        return None
    enough = MAYBE if length >= out else PROBABLY if length >= VERY_LONG else 1
    text = mark("You have {number} {kinds}. Lead them until the higher ones are gone, and yours can win later.")
    return Reason(text, group=m.group, number=length) if m.grows >= enough and m.is_trumped < PROBABLY else None


def drives_out_while_safe(s: Situation, m: Move) -> Reason | None:
    """Only the player has trumps left."""
    is_safe = bool(s.trumps) and not s.anybody_may_hold(TRUMPS)
    text = mark("Drive out their higher {kinds} now, while a trump can still win you the lead back.")
    return Reason(text, group=m.group) if is_safe and s.may_be_topped(m.card) and m.grows >= HARDLY else None


def leads_low_from_length(s: Situation, m: Move) -> Reason | None:
    length, others = s.length(m.card), [len(cards) for cards in s.suits if m.card not in cards]
    if m.group == TRUMPS or not max(LONG - 1, *others, 0) < length < len(s.hand) or is_void_known(s, m):
        return None
    has_better_lead = s.is_top(m.rest[0]) or (s.are_touching(m.rest) and len(s.higher_out(m.rest[0])) <= 2)
    has_a_future = m.grows >= HARDLY or (length >= VERY_LONG and bool(s.trumps))
    if not m.is_lowest or not s.dearer(m.card) or has_better_lead or not has_a_future:
        return None
    text = mark("A low card of your long suit gives little away, and starts to drive out the higher {kinds}.")
    return Reason(text, group=m.group)
