"""3-5-8: why to lead the highest card of a plain suit."""

from game.ai.skills import Reason, Situation
from game.ai.skills.leading import why_winner
from game.coach.reasons.move import EVEN, LIKELY, MAYBE, PROBABLY, VERY_LONG, Move
from game.coach.reasons.trump_leads import has_strong_trumps
from game.engine.cards import Card
from game.engine.order import TRUMPS
from game.messages import mark


def side_winners(s: Situation) -> list[Card]:
    """The highest cards of plain suits that everybody can probably follow."""
    return [cards[0] for cards in s.suits if not s.may_be_topped(cards[0]) and s.chance(cards[0]) >= PROBABLY]


def is_void_known(s: Situation, m: Move) -> bool:
    """Whether somebody who may hold a trump has shown that they lack the suit, or too few of it are left."""
    is_short = m.group != TRUMPS and len(s.still_out(m.group)) < len(s.later)
    return not s.is_sure(m.card) and (s.may_trump(m.group) or (is_short and s.anybody_may_hold(TRUMPS)))


def _is_highest(s: Situation, m: Move) -> bool:
    return m.group != TRUMPS and not s.may_be_topped(m.card)


def takes_a_winner(s: Situation, m: Move) -> Reason | None:
    """With strong trumps, pulling them is the clearer plan."""
    return None if has_strong_trumps(s) else probably_wins(s, m)


def probably_wins(s: Situation, m: Move) -> Reason | None:
    if not _is_highest(s, m) or m.wins_now < LIKELY or is_void_known(s, m):
        return None
    if s.is_sure(m.card) and s.length(m.card) >= VERY_LONG and m.grows >= 1:
        text = mark("It wins for sure, and starts on your long suit. Later your small {kinds} can win too.")
    elif has_strong_trumps(s) and not s.is_sure(m.card):
        text = mark("Nobody else has a higher {kind}, so it will probably win, and you keep the lead.")
    else:
        return why_winner(s, m.card)
    return Reason(text, group=m.group)


def wins_or_is_trumped(s: Situation, m: Move) -> Reason | None:
    text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
    return Reason(text, group=m.group) if _is_highest(s, m) else None


def may_win(s: Situation, m: Move) -> Reason | None:
    return wins_or_is_trumped(s, m) if m.wins_now >= MAYBE and not is_void_known(s, m) else None


def weakens_their_trumps(s: Situation, m: Move) -> Reason | None:
    """The trump that it costs the others helps the hand's own."""
    out, weak = s.still_out(TRUMPS), [card for card in s.trumps if s.higher_out(card)]
    if not _is_highest(s, m) or m.is_trumped < MAYBE or m.wins(*weak) < PROBABLY:
        return None
    if len(out) == 1 and not s.is_top(s.trumps[0]) and m.wins(weak[0]) >= PROBABLY:
        return Reason(mark("It wins or drives out {foe_object}. Then {own} is highest."), weak[0], out[0])
    is_close = len(s.trumps) > 1 and len(out) <= len(s.trumps) + 2
    text = mark("To beat it, somebody must spend a trump. Then they have one trump fewer against yours.")
    return Reason(text) if is_close and m.is_lowest and is_void_known(s, m) else None


def costs_a_trump(s: Situation, m: Move) -> Reason | None:
    if not _is_highest(s, m):
        return None
    if not is_void_known(s, m) or (m.is_trumped < PROBABLY and s.may_win(m.card)):
        return wins_or_is_trumped(s, m)
    text = mark("It will probably be trumped. But nothing else can beat it, so that costs the others a trump.")
    has_small_ones = not m.twin and sum(map(s.may_be_topped, m.rest)) > 1
    return Reason(text) if (s.trumps or m.wins(*m.kept) >= EVEN) and not has_small_ones else None
