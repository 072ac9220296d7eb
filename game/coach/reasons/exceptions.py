"""Both games: why to answer a lead with a card that no skill calls for. It is set against the obvious card."""

from game.ai.skills import Reason, Situation
from game.ai.skills.points_following import FAIR_CHANCE, why_higher_trump, why_risk
from game.ai.skills.situation import BIG
from game.coach.reasons.move import EVEN, HARDLY, MAYBE, NEARLY_ALWAYS, PROBABLY, VERY_LONG, Finder, Move
from game.engine.order import TRUMPS
from game.messages import mark


def wins_for_sure(s: Situation, m: Move) -> Reason | None:
    usual = m.rival.card
    if not s.is_sure(m.card):
        return None
    if m.points >= BIG:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=m.points)
    if s.is_sure(usual):
        text = mark("It is high enough to take the trick. Keep {own_object} for another one.")
        return Reason(text, usual) if s.order.beats(usual, m.card) else None
    if s.beats_trick(usual):
        return Reason(mark("It takes this trick for sure, while {own} could be beaten."), usual)
    return Reason(mark("It takes this trick for sure. A lower card would give it away."))


def keeps_the_highest_trump(s: Situation, m: Move) -> Reason | None:
    top = m.instead(s.trumps[0]) if s.trumps and s.is_top(s.trumps[0]) and not s.is_sure(m.card) else None
    if not top or not s.board.objective.counts_points or m.brings(top.card) <= top.brings(top.card) + 2:
        return None
    return Reason(mark("{own} wins a trick at any time, and a later one will probably hold more points."), top.card)


def tries_to_win(s: Situation, m: Move) -> Reason | None:
    usual = m.rival.card
    if not s.beats_trick(m.card) or s.is_sure(m.card):
        return None
    if m.points >= BIG:
        return why_risk(s, m.card) if m.wins_now >= HARDLY or s.can_follow else None
    if s.can_follow and s.may_trump(m.group) and s.is_top(m.card):
        return (
            Reason(mark("The next player has no {suit}, and must spend a trump to beat this card."), group=m.group)
            if len(s.later) == 1
            else None
        )
    if m.wins_now < HARDLY:
        text = mark("It will probably be beaten, but that costs somebody a higher card.")
        if s.beating == (m.card,) and s.may_win(m.card):
            text = mark("It may take the trick, and a lower card would give it away at once.")
        return Reason(text) if s.order.beats(m.card, usual) else None
    if higher := why_higher_trump(s, m.card):
        return higher
    if not s.can_follow and s.board.objective.counts_points and not s.beats_trick(usual):
        return Reason(mark("It may well be overtrumped, but it will hardly get a better chance later."))
    if s.later and not s.can_follow and s.order.beats(m.card, usual) and s.is_trump(usual):
        return Reason(mark("Trump, and high enough that a later player cannot overtrump cheaply."))
    if not s.beats_trick(usual):
        return Reason(mark("It beats {foe_object} and may take the trick. {own} would give it away."), usual, s.best)
    if s.order.beats(usual, m.card):
        text = mark("Try this card first. If it wins, {own} can take a second trick later.")
        if m.wins_now < MAYBE:
            text = mark("It makes the next player spend a higher card to win, and you keep {own_object} for later.")
        return Reason(text, usual) if m.wins(usual) >= MAYBE else None
    text = mark("It wins or forces out a high card, while {own} is cheap to beat.")
    return Reason(text, usual) if m.wins_now > m.rival.wins_now + HARDLY else None


def gives_up_lost_points(s: Situation, m: Move) -> Reason | None:
    """More points than need be go into the trick, as they would be lost later too."""
    usual = m.rival.card
    if (m.points <= m.rival.points and m.points < BIG) or m.rival.wins(m.card) >= FAIR_CHANCE:
        return None
    if s.frees_to_trump(m.card) and m.ruffs(m.group) >= (MAYBE if m.points >= BIG else HARDLY):
        text = mark("It would probably be caught anyway. With your last {kind} gone, you can trump that suit.")
        return Reason(text, group=m.group)
    if s.is_trump(usual) and m.wins(usual) >= MAYBE:
        text = mark("This card would probably be lost anyway. Give it up, and keep {own_object} for a later trick.")
        return Reason(text, usual)
    best = usual if m.wins(usual) >= MAYBE else m.helped_card()
    text = mark("This card would probably be lost anyway. Keep {own_object}, which has the better chance later.")
    return Reason(text, best) if best else None


def lets_the_trick_go(s: Situation, m: Move) -> Reason | None:
    usual = m.rival.card
    if not s.beats_trick(usual) or s.order.beats(m.card, usual):
        return None
    is_loser = bool(s.higher_out(m.card)) and m.group != TRUMPS and m.card == s.mine(m.group)[-1]
    if is_loser and not s.can_follow and len(s.trumps) >= VERY_LONG and s.is_sure(usual) and s.anybody_may_hold(TRUMPS):
        return Reason(
            mark("Keep your long trumps together, to pull out theirs later. Use this trick to get rid of a loser.")
        )
    if m.rival.wins_now < EVEN:
        return Reason(mark("Let this trick go, and keep {own_object}, which a later player could beat."), usual)
    if m.takes_the_rest >= PROBABLY and is_loser and len(m.kept) > 1:
        return Reason(mark("Get rid of your one loser now. Then you can probably take all the other tricks."))
    if s.board.objective.counts_points:
        text = mark("Let this trick go, and keep {own_object}. It can catch more points in a later trick.")
        return Reason(text, usual) if m.brings(usual) > m.rival.brings(usual) else None
    if m.wins(usual) < PROBABLY:
        return None
    if s.can_follow:
        text = mark("Play low, and keep {own_object} for later. That way your next highest {kind} may win too.")
        if m.wins(*m.rest[1:]) < MAYBE:
            text = mark("Play low. {own} will probably win later too, and bring you the lead then.")
        return Reason(text, usual, group=m.group)
    if not is_loser:
        text = mark("Your highest trumps win later anyway. Keep them to pull out the others' trumps.")
        return (
            Reason(text)
            if m.group != TRUMPS and s.is_top(usual) and s.anybody_may_hold(TRUMPS) and len(s.trumps) > 1
            else None
        )
    if s.is_top(usual):
        return Reason(mark("Nobody can beat {own_object}, so it wins later too. First get rid of a loser."), usual)
    text = mark("Your trumps will probably win later anyway, so use this trick to get rid of a loser.")
    return Reason(text) if m.wins(*s.trumps) >= NEARLY_ALWAYS * len(s.trumps) else None


def empties_a_suit(s: Situation, m: Move) -> Reason | None:
    is_thrown = m.wins_now < MAYBE and s.frees_to_trump(m.card) and m.ruffs(m.group) >= HARDLY
    text = mark("It is your last {kind}. Once it is gone, you can trump that suit.")
    if m.points >= BIG:
        text = mark("It would probably be caught anyway. With your last {kind} gone, you can trump that suit.")
    return Reason(text, group=m.group) if is_thrown else None


EXCEPTIONS: tuple[Finder, ...] = (
    wins_for_sure,
    keeps_the_highest_trump,
    tries_to_win,
    gives_up_lost_points,
    lets_the_trick_go,
    empties_a_suit,
)
