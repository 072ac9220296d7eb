"""Both games: why to answer a lead with a card that no skill calls for. It is set against the obvious card."""

from game.ai.skills import Reason, Situation
from game.ai.skills.points_following import FAIR_CHANCE, why_higher_trump, why_risk
from game.ai.skills.situation import BIG
from game.coach.reasons.move import EVEN, HARDLY, LIKELY, MAYBE, NEARLY_ALWAYS, PROBABLY, Finder, Move
from game.engine.order import TRUMPS
from game.messages import mark


def wins_for_sure(s: Situation, m: Move) -> Reason | None:
    usual = m.rival.card
    if not s.is_sure(m.card):
        return None
    if m.points >= BIG:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=m.points)
    if not s.beats_trick(usual):
        return Reason(mark("It takes this trick for sure. A lower card would give it away."))
    if not s.is_sure(usual):
        return Reason(mark("It takes this trick for sure, while {own} could be beaten."), usual)
    if s.order.beats(usual, m.card):
        return Reason(mark("It is high enough to take the trick. Keep {own_object} for another one."), usual)
    text = mark("Win with it now, as {foe} could catch it later.")
    is_at_risk = s.may_be_topped(m.card) and m.rival.wins(m.card) < LIKELY
    return Reason(text, foe=s.higher_out(m.card)[0]) if is_at_risk else None


def keeps_the_highest_trump(s: Situation, m: Move) -> Reason | None:
    if not (s.board.objective.counts_points and s.trumps) or s.is_sure(m.card):
        return None
    top = s.trumps[0]
    text = mark("{own} wins a trick at any time, and a later one will probably hold more points.")
    is_natural = m.group == TRUMPS or all(m.points <= s.worth(cards[-1]) for cards in s.suits)
    is_the_only_way = s.is_top(top) and [card for card in s.legal if s.is_sure(card)] == [top]
    return Reason(text, top) if is_natural and is_the_only_way and m.gains_by_waiting(top) else None


def tries_to_win(s: Situation, m: Move) -> Reason | None:
    usual = m.rival.card
    if not s.beats_trick(m.card) or s.is_sure(m.card):
        return None
    if m.points >= BIG:
        return why_risk(s, m.card) if m.wins_now >= HARDLY else None
    if s.can_follow and s.may_trump(m.group) and s.is_top(m.card) and len(s.later) == 1:
        return Reason(mark("The next player has no {suit}, and must spend a trump to beat this card."), group=m.group)
    if m.wins_now < HARDLY:
        return None
    if s.order.beats(usual, m.card):
        text = mark("Try this card first, and keep {own_object} for another trick.")
        return Reason(text, usual) if min(m.wins_now, m.wins(usual)) >= MAYBE else None
    if s.beats_trick(usual):
        return why_higher_trump(s, m.card)
    if s.can_follow:
        return Reason(mark("It may take the trick, and a lower card would give it away at once."))
    if m.odds >= PROBABLY:
        return Reason(mark("Trump it. Whoever comes after you will probably not trump higher."))
    text = mark("It may well be overtrumped, but it will hardly get a better chance later.")
    return Reason(text) if m.rival.wins(m.card) - HARDLY < m.wins_now < LIKELY else None


def gives_up_lost_points(s: Situation, m: Move) -> Reason | None:
    """More points than need be go into the trick, as they would be lost later too."""
    if s.beats_trick(m.card) or m.points < min(m.rival.points + 1, BIG) or m.rival.wins(m.card) >= FAIR_CHANCE:
        return None
    if s.frees_to_trump(m.card) and m.ruffs(m.group) >= MAYBE:
        text = mark("It would probably be caught anyway. With your last {kind} gone, you can trump that suit.")
        return Reason(text, group=m.group)
    text = mark("This card would probably be lost anyway. Give it up, and keep {own_object} for a later trick.")
    return Reason(text, m.rival.card) if m.wins(m.rival.card) >= MAYBE else None


def lets_the_trick_go(s: Situation, m: Move) -> Reason | None:
    usual = m.rival.card
    if not s.beats_trick(usual) or s.beats_trick(m.card):
        return None
    if m.rival.wins_now < (EVEN if s.chance(usual) < PROBABLY else MAYBE):
        return Reason(mark("Let this trick go, and keep {own_object}, which a later player could beat."), usual)
    if s.board.objective.counts_points:
        text = mark("Let this trick go, and keep {own_object}. It can catch more points in a later trick.")
        return Reason(text, usual) if m.gains_by_waiting(usual) else None
    if m.wins(usual) < PROBABLY:
        return None
    if s.can_follow:
        text = mark("Play low, and keep {own_object} for later. That way your next highest {kind} may win too.")
        return Reason(text, usual, group=m.group) if m.is_lowest and m.wins(*m.rest[1:]) >= MAYBE else None
    text = mark("Nobody can beat {own_object}, so it wins later too. First get rid of a loser.")
    is_plain_loser = m.group != TRUMPS and s.may_be_topped(m.card)
    if is_plain_loser and m.is_lowest and s.is_top(usual):
        return Reason(text, usual)
    text = mark("Your trumps will probably win later anyway, so throw this card and keep them.")
    return Reason(text) if is_plain_loser and m.wins(*s.trumps) >= NEARLY_ALWAYS * len(s.trumps) else None


def empties_a_suit(s: Situation, m: Move) -> Reason | None:
    is_thrown = m.points < BIG and m.wins_now < MAYBE and s.frees_to_trump(m.card) and m.ruffs(m.group) >= HARDLY
    text = mark("It is your last {kind}. Once it is gone, you can trump that suit.")
    return Reason(text, group=m.group) if is_thrown else None


EXCEPTIONS: tuple[Finder, ...] = (
    wins_for_sure,
    keeps_the_highest_trump,
    tries_to_win,
    gives_up_lost_points,
    lets_the_trick_go,
    empties_a_suit,
)
