"""Why to play a card to another's lead. These reasons go before the skill's where they hold."""

from game.ai.skills import Reason, Situation
from game.ai.skills.situation import BIG
from game.coach.open_ending import is_open
from game.coach.reasons.deciding import DECIDING, changes_nothing, only_sure_tricks
from game.coach.reasons.exceptions import EXCEPTIONS
from game.coach.reasons.move import EVEN, HARDLY, LIKELY, MAYBE, PROBABLY, Finder, Move, first_reason, played_out
from game.coach.reasons.points_following import FOR_POINTS
from game.coach.reasons.winning_leads import side_winners
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS
from game.engine.view import View
from game.messages import mark
from game.thinking import Thinking


def why_follow(view: View, s: Situation, obvious: Cards, card: Card, usual: Reason | None) -> Thinking[Reason | None]:
    """`usual` is the sentence of the skill that the card follows."""
    strongest = [other for other in obvious if s.beating and s.are_equal(other, s.beating[-1])]
    move = (yield from played_out(view, s, obvious, [card, *strongest]))[card]
    finders = (*DECIDING, *FOR_BOTH, *(FOR_POINTS if s.board.objective.counts_points else FOR_TRICKS))
    return first_reason(finders, s, move) or usual or first_reason(EXCEPTIONS, s, move)


def has_no_real_choice(s: Situation, m: Move) -> Reason | None:
    """Where a card plainly wins the trick or is plainly the weakest, that stays the reason."""
    is_weakest = not s.beating and (s.can_follow or s.may_be_topped(m.card)) and m.is_cheapest
    is_plain_win = s.is_sure(m.card) and not (is_open(s) and (len(s.hand) == 2 or not (s.can_follow or s.pot)))
    return None if is_weakest or is_plain_win else changes_nothing(s, m)


def keeps_the_right_suit(s: Situation, m: Move) -> Reason | None:
    """A card that nobody can top is thrown, so the player wants to know why this one."""
    if s.beats_trick(m.card) or s.can_follow or s.stock_size or m.group == TRUMPS or s.may_be_topped(m.card):
        return None
    best = max((card for card in m.kept if s.group(card) not in (m.group, TRUMPS)), key=m.wins, default=None)
    if best is None or s.worth(best) != m.points or not m.is_cheapest:
        return None
    if m.wins(best) < HARDLY:
        text = mark("You cannot win this trick, and you will hardly get to win one with this card.")
        return None if s.beating or m.rival.wins(m.card) >= HARDLY else Reason(text)
    if not s.anybody_may_hold(m.group) and s.anybody_may_hold(best.suit):
        text = mark("Nobody else can lead {suit}, so this card will hardly get to win. Keep {own_object}.")
    elif s.beating:
        return None
    elif m.rest and s.is_top(best):
        text = mark("You have another high {kind}, so you can spare this one. Keep {own_object} too.")
    elif m.wins(best) > m.rival.wins(m.card) + HARDLY:
        text = mark("You cannot win this trick. Keep {own_object}, which has the better chance of a later one.")
    else:
        return Reason(mark("You cannot win this trick, and it hardly matters which high card you throw."))
    return Reason(text, best, group=m.group)


def keeps_nothing(s: Situation, m: Move) -> Reason | None:
    """The card that is saved will not win, so it is not named."""
    if not s.can_follow or s.stock_size or not s.dearer(m.card) or m.wins(*m.rest) >= HARDLY or m.points >= BIG:
        return None
    if s.is_sure(m.card):
        return Reason(mark("It is high enough to take the trick, so you need no higher card."))
    if m.card != s.legal[0] or s.board.objective.counts_points:
        return None
    if not s.beating:
        return Reason(mark("You cannot win this trick, so play your lowest {kind}."), group=m.group)
    best = m.instead(s.beating[-1])
    text = mark("Even your best {kind} would probably be beaten, so play your lowest.")
    return Reason(text, group=m.group) if best and best.wins_now < MAYBE and not s.beats_trick(m.card) else None


def will_not_get_to_trump(s: Situation, m: Move) -> Reason | None:
    """It is the last card of its suit, but the skill's hope of trumping that suit never came true."""
    if s.can_follow or s.beating or not s.frees_to_trump(m.card):
        return None
    text = mark("You cannot win this trick, so throw a card that is unlikely to win one later.")
    return Reason(text) if s.may_be_topped(m.card) and not m.ruffs(m.group) else None


def expects_a_trump(s: Situation, m: Move) -> Reason | None:
    """The hand could beat the trick so far, but even its best card would be trumped."""
    best = m.instead(s.beating[-1]) if s.can_follow and s.beating and s.dearer(m.card) else None
    if not best or best.is_trumped < EVEN:
        return None
    if s.board.objective.counts_points:
        text = mark("Somebody after you may well trump this trick, so put few points into it.")
        return Reason(text) if m.is_cheapest and m.points < BIG else None
    text = mark("The next player may well be out of {suit} and trump. Keep {own_object}.")
    return None if s.may_trump(m.group) else Reason(text, best.card, group=m.group)


def expects_no_trump(s: Situation, m: Move) -> Reason | None:
    """The next player lacks the suit, but has shown no wish to trump it. So the skill's warning would be empty."""
    if not s.beating or s.beats_trick(m.card) or not s.may_trump(s.led or TRUMPS):
        return None
    winner = m.instead(s.beating[-1] if s.can_follow else s.beating[0])
    if not winner or winner.wins_now < LIKELY:
        return None
    if s.can_follow:
        return Reason(mark("Play low, and keep {own_object} for a later trick."), winner.card)
    return Reason(mark("Get rid of this card now, and keep your trumps for later tricks."))


def is_less_safe_than_it_looks(s: Situation, m: Move) -> Reason | None:
    if not s.can_follow or not s.is_top(m.card) or s.chance(m.card) < PROBABLY:
        return None
    text = mark("The next player may well be out of {suit}. It wins, or costs them a trump.")
    return Reason(text, group=m.group) if m.wins_now < EVEN and m.is_trumped >= MAYBE else None


def will_be_overtrumped(s: Situation, m: Move) -> Reason | None:
    if s.can_follow or m.group != TRUMPS or not s.beats_trick(m.card) or m.wins_now >= HARDLY:
        return None
    if s.suits and all(s.worth(cards[-1]) > m.points for cards in s.suits):
        return Reason(mark("A higher trump will very likely come, and your other suits would give it more points."))
    if s.suits and not m.wins_now and not s.board.objective.counts_points:
        return Reason(mark("It will very likely be overtrumped, but that costs the others a higher trump."))
    is_lowest = m.card == s.trumps[-1] and s.dearer(m.card) and not m.points
    text = mark("Somebody after you will probably trump higher, so spend only your smallest trump.")
    return Reason(text) if is_lowest and not s.suits and not s.is_sure(s.trumps[0]) else None


def spends_the_highest_trump(s: Situation, m: Move) -> Reason | None:
    """It would win later too, so the player wants to know why now."""
    if not (m.group == TRUMPS and s.is_top(m.card) and s.is_sure(m.card)):
        return None
    if s.led and s.may_trump(s.led) and not s.dearer(m.card):
        return Reason(mark("You have no {suit}, so you can trump. Nobody after you has a higher trump."), group=s.led)
    winners = [card for card in side_winners(s) if m.wins(card) >= PROBABLY]
    if winners and not s.dearer(m.card):
        return Reason(mark("It takes this trick for sure, and then you can lead {own_object}."), winners[0])
    if s.can_follow and not s.is_sure(s.beating[0]):
        return Reason(mark("It takes this trick for sure, and gives you the lead."))
    return only_sure_tricks(s, m)


FOR_BOTH: tuple[Finder, ...] = (
    has_no_real_choice,
    keeps_the_right_suit,
    keeps_nothing,
    expects_a_trump,
    will_be_overtrumped,
)
FOR_TRICKS: tuple[Finder, ...] = (
    will_not_get_to_trump,
    expects_no_trump,
    is_less_safe_than_it_looks,
    spends_the_highest_trump,
)
