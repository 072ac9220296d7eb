"""3-5-8: why to lead a trump."""

from game.ai.skills import Reason, Situation
from game.ai.skills.leading import can_clear, trump_holders
from game.coach.reasons.move import EVEN, LONG, MAYBE, PROBABLY, VERY_LONG, Move
from game.engine.cards import Card
from game.engine.order import TRUMPS
from game.messages import mark


def has_strong_trumps(s: Situation) -> bool:
    """Whether they are so long or so high that a good player pulls the others' before anything else."""
    if not s.trumps or not s.anybody_may_hold(TRUMPS):
        return False
    out, higher = len(s.still_out(TRUMPS)), len(s.higher_out(s.trumps[0]))
    holders, tops = trump_holders(s), len(s.highest_trumps)
    is_solid = not higher or (higher == 1 and holders > 1 and s.are_touching(s.trumps))
    most_out = len(s.trumps) + (holders - 1 if is_solid else -1)
    return (len(s.trumps) >= VERY_LONG and out <= most_out) or out <= holders * (tops - 1) + 1


def _side_tricks(s: Situation, m: Move) -> float:
    return m.wins(*(card for card in s.hand if not s.is_trump(card)))


def _at_risk(s: Situation) -> Card | None:
    """The highest card of a plain suit, which only a trump can beat."""
    highest = (cards[0] for cards in sorted(s.suits, key=len, reverse=True))
    return next((card for card in highest if not (s.may_be_topped(card) or s.is_sure(card))), None)


def draws_trumps(s: Situation, m: Move) -> Reason | None:
    out, tops = s.still_out(TRUMPS), len(s.highest_trumps)
    if m.group != TRUMPS or not s.anybody_may_hold(TRUMPS) or not can_clear(s):
        return None
    if not _at_risk(s) and _side_tricks(s, m) < 1:
        frees_a_trump = s.is_top(m.card) and len(out) <= tops < len(s.trumps)
        text = mark("Nobody can beat it. Pull out their last trumps, and {own} will win too.")
        return Reason(text, s.trumps[-1]) if frees_a_trump else None
    if s.is_top(m.card) and len(out) == 1:
        return Reason(mark("Nobody can beat it. With their last trump gone, nobody can trump your other cards."))
    is_long_enough = len(s.trumps) > len(out) or len(s.trumps) >= max(LONG, len(out) - min(tops, 2))
    if s.is_top(m.card) and (is_long_enough or 2 * tops >= len(out)):
        return Reason(mark("Nobody can beat it, and it pulls out trumps that could beat your other cards."))
    is_from_the_top = not tops and m.heads_a_run and s.are_as_strong(m.card, s.trumps[0])
    has_low_ones_to_pull = len(out) > len(s.higher_out(m.card))
    text = mark("You have plenty of trumps. Pull out theirs first, so that they cannot trump your other cards.")
    return Reason(text) if is_from_the_top and has_low_ones_to_pull and has_strong_trumps(s) and _at_risk(s) else None


def makes_them_throw(s: Situation, m: Move) -> Reason | None:
    keeps_a_way_back = m.rest or all(other.amount <= m.amount for other in m.others)
    text = mark("The others have no trumps. It wins for sure, and they may throw away a card that they need.")
    return Reason(text) if m.group == TRUMPS and not s.anybody_may_hold(TRUMPS) and keeps_a_way_back else None


def leads_from_long_trumps(s: Situation, m: Move) -> Reason | None:
    text = mark("You have {number} trumps. Pull out the others' trumps first, and your own will take the later tricks.")
    is_long = len(s.trumps) >= max(VERY_LONG, len(s.still_out(TRUMPS))) and has_strong_trumps(s)
    if not is_long or (len(s.higher_out(s.trumps[0])) > 1 and not _at_risk(s)):
        return None
    return Reason(text, group=TRUMPS, number=len(s.trumps)) if m.group == TRUMPS and s.suits else None


def leads_the_highest_trump(s: Situation, m: Move) -> Reason | None:
    if m.group != TRUMPS or not s.is_top(m.card):
        return None
    if s.anybody_may_hold(TRUMPS) and can_clear(s) and m.grows >= EVEN:
        return Reason(mark("It takes this trick for sure, and leaves fewer trumps against the rest of yours."))
    if s.board.objective.amounts(s.board)[s.seat] + 1 == s.board.objective.goal(s.board, s.seat):
        return Reason(mark("It takes this trick for sure, and with it you reach your target."))
    return Reason(mark("Nobody else has a higher trump, so it takes this trick for sure."))


def gives_up_a_trump(s: Situation, m: Move) -> Reason | None:
    if m.group != TRUMPS or not s.may_be_topped(m.card):
        return None
    winner, best = _at_risk(s), next(filter(s.higher_out, m.rest), None)
    if winner and len(s.still_out(TRUMPS)) == 1 and m.wins(winner) >= MAYBE:
        return Reason(mark("Drive out their last trump, so that nobody can trump {own_object}."), winner)
    if winner and has_strong_trumps(s) and m.wins(winner) >= PROBABLY:
        return Reason(mark("Drive out their high trumps, so that later nobody can trump {own_object}."), winner)
    can_drive_out = m.heads_a_run and (can_clear(s) or not s.suits or len(s.higher_out(m.card)) == 1)
    if best and can_drive_out and s.are_as_strong(best, m.card) and m.wins(best) >= MAYBE:
        return Reason(mark("Give up this trump to drive out a higher one. Then {own} has a better chance."), best)
    plain_leads = [other for other in m.others if other.group != TRUMPS]
    is_help = all(_side_tricks(s, m) >= _side_tricks(s, other) + MAYBE for other in plain_leads)
    text = mark("It pulls out trumps, so that fewer are left to trump your high cards.")
    return Reason(text) if winner and m.rest and plain_leads and is_help else None
