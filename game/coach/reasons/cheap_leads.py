"""55: why to lead a card that risks little."""

from game.ai.skills import Reason, Situation
from game.ai.skills.points_following import is_short
from game.ai.skills.situation import BIG
from game.coach.reasons.move import EVEN, HARDLY, LIKELY, MAYBE, Move
from game.coach.reasons.points_leads import big_card_at_risk, blanks, hidden_trumps, is_early
from game.engine.order import TRUMPS
from game.messages import mark


def _guards_a_ten(s: Situation, m: Move) -> bool:
    """Whether a ten would be left alone against its ace."""
    return len(m.rest) == 1 and s.worth(m.rest[0]) >= BIG and not s.is_top(m.rest[0])


def _brings_out_the_ace(s: Situation, m: Move) -> Reason | None:
    higher = s.higher_out(m.card)
    if len(higher) != 1 or not m.twin or s.worth(m.rest[0]) < BIG or s.is_top(m.rest[0]) or m.grows < 2 * HARDLY:
        return None
    return Reason(mark("It risks few points. If it brings out {foe_object}, {own} is highest."), m.rest[0], higher[0])


def risks_nothing(s: Situation, m: Move) -> Reason | None:
    """While cards are drawn, it is the player who does not lead who picks the tricks to win."""
    if m.card not in blanks(s) or not s.stock_size or (_guards_a_ten(s, m) and len(blanks(s)) > 1):
        return None
    if not s.may_be_topped(m.card):
        return Reason(mark("It risks no points, and to take it somebody must spend a trump."))
    if m.rest and s.worth(m.rest[0]) >= BIG and is_short(s, m.card) and m.is_trumped >= MAYBE:
        text = mark("It may well be trumped, so lead a {kind} with no points, and keep {own_object}.")
        return Reason(text, m.rest[0], group=m.group)
    if any(map(s.worth, m.kept)):
        return Reason(mark("It risks no points, and you keep your better cards for when somebody else leads."))
    if s.trumps:
        return Reason(mark("It risks no points, and you keep {own_object} to trump a richer trick."), s.trumps[0])
    return Reason(mark("None of your cards is worth points, so it hardly matters which one you lead."))


def risks_little(s: Situation, m: Move) -> Reason | None:
    if m.points >= BIG or m.group == TRUMPS or m.points > min(s.worth(cards[-1]) for cards in s.suits):
        return None
    if not s.stock_size and not s.anybody_may_hold(m.group) and any(s.worth(foe) >= BIG for foe in s.still_out(TRUMPS)):
        return None  # it invites somebody to trump a ten or an ace home
    if is_early(s) and not s.may_be_topped(m.card):
        return Reason(mark("To take it, somebody must spend a trump, and you risk few points."))
    if is_early(s) and m.points and (reason := _brings_out_the_ace(s, m)):
        return reason
    if is_early(s) and any(s.worth(card) > m.points or s.is_trump(card) for card in m.kept):
        return Reason(mark("It risks few points, and you keep your better cards for when somebody else leads."))
    if s.frees_to_trump(m.card) and m.ruffs(m.group) >= MAYBE and len(s.still_out(m.group)) > len(s.later) + 1:
        return Reason(mark("It risks little, and with your last {kind} gone, you can trump that suit."), group=m.group)
    best = max(s.trumps, key=m.brings, default=None)
    if not best or m.wins(best) < MAYBE or m.brings(best) < BIG * m.wins(best):
        return None
    if (len(s.trumps) == 1 and m.wins(best) >= EVEN) or s.is_top(best):
        return Reason(mark("It risks little, and you keep {own_object} to take a richer trick later."), best)
    text = mark("It risks little, and you keep your trumps to take richer tricks later.")
    return Reason(text) if len(s.trumps) > 1 else None


def leads_a_small_trump(s: Situation, m: Move) -> Reason | None:
    """Where the other cards would risk more."""
    if m.group != TRUMPS or s.is_top(m.card) or m.points >= BIG or blanks(s):
        return None
    if not s.suits:
        return _lowest_of_only_trumps(s, m) if m.card == s.trumps[-1] else None
    best, higher = big_card_at_risk(s, m), s.higher_out(m.card)
    if s.is_sure(m.card):
        return None
    if best and not is_early(s) and len(hidden_trumps(s)) <= len(s.others) * len(s.trumps) + 1:
        return Reason(mark("It costs little, and pulls out trumps that could beat {own_object}."), best)
    has_safe_lead = any(s.is_top(cards[0]) and s.chance(cards[0]) >= LIKELY for cards in s.suits)
    is_cheaper = m.is_cheapest and all(s.worth(cards[-1]) > m.points for cards in s.suits)
    if not s.stock_size or has_safe_lead or not is_cheaper:
        return None
    if len(higher) == 1:
        return Reason(mark("Only {foe} can beat it, and any other suit would risk more points."), foe=higher[0])
    return Reason(mark("This trump risks few points, and any other suit would risk more."))


def _lowest_of_only_trumps(s: Situation, m: Move) -> Reason | None:
    top = s.trumps[0]
    if s.stock_size and not m.points:
        return Reason(mark("It risks no points, and you keep your better cards for when somebody else leads."))
    if s.is_top(top):
        text = mark("Risk your lowest trump, as {own} can take a richer trick later.")
        return Reason(text, top) if m.gains_by_waiting(top) else None
    text = mark("You have only trumps, and higher ones are out. Risk the lowest, and keep {own_object} for later.")
    return Reason(text, max(m.rest, key=s.worth)) if m.wins(*m.rest) >= HARDLY else None


def gives_up_a_trump(s: Situation, m: Move) -> Reason | None:
    if m.group != TRUMPS or m.points >= BIG or not s.may_be_topped(m.card):
        return None
    if not m.points and len(s.later) > 2 and len(hidden_trumps(s)) > len(s.later):
        return Reason(mark("It risks no points, and pulls out several of the others' trumps at once."))
    if m.heads_a_run and m.twin and m.wins_now < MAYBE <= m.wins(m.twin):
        return Reason(mark("Give up this trump to drive out a higher one. Then {own} has a better chance."), m.twin)
    return None if m.points or blanks(s) else Reason(mark("It risks no points, whoever takes the trick."))


def loses_least(s: Situation, m: Move) -> Reason | None:
    if m.points >= BIG or m.group == TRUMPS:
        return None
    if not s.may_be_topped(m.card) and not m.points:
        return Reason(mark("It risks no points, and to take it somebody must spend a trump."))
    best = max(s.trumps, key=m.brings, default=None)
    if not s.may_be_topped(m.card) and not m.wins_now and best and m.wins(best) >= EVEN:
        text = mark("It is probably lost, now or later. Give it up, and keep {own_object} for a later trick.")
        return Reason(text, best)
    if not s.may_be_topped(m.card):
        return Reason(mark("To take it, somebody must spend a trump, and you risk few points."))
    if not m.points:
        return Reason(mark("It risks no points, whoever takes the trick."))
    if m.is_cheapest:
        return Reason(mark("It risks few points, whoever takes the trick."))
    if s.frees_to_trump(m.card) and m.ruffs(m.group) >= MAYBE and not s.stock_size:
        return Reason(mark("It risks little, and with your last {kind} gone, you can trump that suit."), group=m.group)
    return _brings_out_the_ace(s, m)
