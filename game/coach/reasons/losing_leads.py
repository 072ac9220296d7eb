"""3-5-8: why to lose a trick for the sake of other cards. The reasons about endings hold in 55 too."""

from game.ai.skills import Reason, Situation
from game.coach.reasons.move import ENDING, EVEN, HARDLY, LIKELY, LONG, MAYBE, VERY_LONG, Move
from game.coach.reasons.winning_leads import is_void_known, side_winners
from game.engine.cards import Card, Suit
from game.engine.order import TRUMPS
from game.messages import mark


def _is_given_up_late(s: Situation, m: Move) -> bool:
    return len(s.hand) <= ENDING and not s.stock_size and m.wins_now < MAYBE and m.is_cheapest


def _is_loser(s: Situation, m: Move) -> bool:
    return m.group != TRUMPS and m.is_lowest and s.may_be_topped(m.card)


def _is_freed_by_pulling(s: Situation, card: Card) -> bool:
    return s.is_trump(card) and len(s.highest_trumps) >= len(s.still_out(TRUMPS))


def _can_be_caught(s: Situation, card: Card) -> bool:
    """Whether one higher card is out, and the hand can neither replace this one nor pull that one."""
    is_alone = sum(s.are_as_strong(card, other) for other in s.hand) == 1
    return len(s.higher_out(card)) == 1 and is_alone and not _is_freed_by_pulling(s, card)


def gives_up_the_lead(s: Situation, m: Move) -> Reason | None:
    """A card that one other can catch does better if the others have to lead."""
    for card in m.kept if _is_given_up_late(s, m) else ():
        leading = m.instead(card) if _can_be_caught(s, card) and m.wins(card) >= EVEN else None
        if not leading or m.amount < leading.amount + HARDLY * s.board.objective.trick_size:
            continue
        if s.group(card) == m.group and s.is_top(m.rest[0]) and len(s.hand) <= LONG:
            return Reason(mark("Lose this trick. The others must then lead, and {own} can win a trick too."), card)
        if m.group not in (s.group(card), TRUMPS):
            text = mark("Give up the lead. If you led {own_object}, {foe} could catch it.")
            return Reason(text, card, s.higher_out(card)[0])
    return None


def keeps_the_best_chance(s: Situation, m: Move) -> Reason | None:
    """Of all cards that are not sure to win, only one has a real chance, and it is better later than now."""
    unsure = [card for card in m.kept if not (s.is_trump(card) and s.is_top(card))]
    counts_points = s.board.objective.counts_points
    if not unsure or not _is_given_up_late(s, m) or m.group == TRUMPS or not (counts_points or s.may_be_topped(m.card)):
        return None
    hope = max(unsure, key=m.wins)
    now = m.instead(hope)
    if m.wins(hope) < max(HARDLY + (now.wins_now if now else 0), LIKELY * m.wins(*unsure)):
        return None
    if s.is_trump(hope):
        beats_some = len(s.still_out(TRUMPS)) - len(s.higher_out(hope)) > 1
        text = mark("Let this card go. {own} has its best chance when somebody else leads.")
        return Reason(text, hope) if beats_some and not _is_freed_by_pulling(s, hope) else None
    if counts_points or m.wins(hope) < MAYBE or hope in side_winners(s) or s.group(hope) == m.group:
        return None
    return Reason(mark("This card will hardly win. Keep {own_object}, your best chance of an extra trick."), hope)


def empties_a_suit(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or len(m.rest) > 1 or m.ruffs(m.group) < HARDLY or not s.may_be_topped(s.mine(m.group)[0]):
        return None
    if len(s.trumps) > VERY_LONG or len(s.suits) == 1 or is_void_known(s, m):
        return None
    if not m.rest:
        return Reason(mark("It is your last {kind}. Once it is gone, you can trump that suit."), group=m.group)
    text = mark("You have only two {kinds}. Once they are gone, you can trump that suit.")
    is_shortest = len(s.suits) == len(Suit) - 1 and min(map(len, s.suits)) == 2
    return Reason(text, group=m.group) if is_shortest and m.wins(*m.rest) < MAYBE <= m.ruffs(m.group) else None


def may_cost_a_trump(s: Situation, m: Move) -> Reason | None:
    if not _is_loser(s, m) or not s.may_trump(m.group) or m.is_trumped < EVEN:
        return None
    if not m.rest or not s.is_top(m.rest[0]):
        text = mark("This card loses anyway. As somebody has no {suit}, it may even cost them a trump.")
        return Reason(text, group=m.group)
    text = mark("Somebody has no {suit} and may trump. Offer them a small one, and keep {own_object}.")
    is_only_top = sum(map(s.is_top, m.rest)) == 1
    is_worth_keeping = is_only_top and m.wins(m.rest[0]) >= HARDLY and len(s.still_out(m.group)) > len(s.later)
    return Reason(text, m.rest[0], group=m.group) if is_worth_keeping else None


def gives_up_a_loser(s: Situation, m: Move) -> Reason | None:
    if not _is_loser(s, m) or m.wins_now >= MAYBE or side_winners(s):
        return None
    plain = [card for card in m.kept if s.group(card) not in (m.group, TRUMPS)]
    if len(s.trumps) > 1 and not s.is_top(s.trumps[-1]) and m.wins(*s.trumps) >= max(EVEN, m.amount / 2):
        return Reason(mark("This card is no loss. Give up the lead, as your trumps do better when the others lead."))
    text = mark("This card is no loss. Give up the lead, and keep your high cards for when others lead.")
    return Reason(text) if m.wins(*plain) >= MAYBE and any(len(s.higher_out(card)) == 1 for card in plain) else None


def leads_the_lower_card(s: Situation, m: Move) -> Reason | None:
    """The hand has only one suit left."""
    best = s.dearer(m.card) if len(m.rest) == len(m.kept) and m.is_lowest else None
    text = mark("Lead low, as a higher {kind} could catch {own_object}.")
    return Reason(text, best, group=m.group) if best and s.may_be_topped(best) else None


def keeps_better_cards(s: Situation, m: Move) -> Reason | None:
    text = mark("Losing this card costs little, and you keep your better cards for later.")
    return Reason(text) if _is_loser(s, m) and len(s.higher_out(m.card)) > 1 and m.wins(*m.kept) >= HARDLY else None
