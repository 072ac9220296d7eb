"""Both games: what a trick decides, and endings in which little is left to decide. These go before other reasons."""

from game.ai.skills import Reason, Situation
from game.ai.skills.situation import BIG
from game.coach.open_ending import is_open
from game.coach.reasons.move import (
    ENDING,
    EVEN,
    HARDLY,
    LIKELY,
    MAYBE,
    NEARLY_ALWAYS,
    PROBABLY,
    SMALL_HAND,
    Finder,
    Move,
)
from game.engine.order import TRUMPS
from game.messages import mark


def reaches_the_goal(s: Situation, m: Move) -> Reason | None:
    objective = s.board.objective
    goal, taken = objective.goal(s.board, s.seat), objective.amounts(s.board)[s.seat]
    if goal is None or taken >= goal or not s.is_sure(m.card):
        return None
    if objective.counts_points and s.board.options.ending.limit == 1 and (total := taken + s.pot + m.points) >= goal:
        text = mark("It takes the trick for sure. Then you have at least {points}, more than half of all.")
        return Reason(text, number=total)
    # Which card it saves is the better lesson, as tricks beyond the target count too.
    saves = s.led and s.dearer(m.card) and m.wins(m.rest[0]) >= MAYBE
    wins_anyway = m.group == TRUMPS and s.is_top(m.card) and m.wins(*m.kept) >= PROBABLY
    if objective.has_targets and taken + 1 == goal and not (saves or wins_anyway):
        return Reason(mark("It takes this trick for sure, and with it you reach your target."))
    return None


def takes_the_rest(s: Situation, m: Move) -> Reason | None:
    if not s.led or s.stock_size or not s.is_sure(m.card):
        return None
    if not s.suits and s.is_top(s.trumps[-1]) and s.beats_trick(s.trumps[-1]):
        return Reason(mark("You have only the highest trumps left, so you take every trick, in any order."))
    if (s.can_follow and s.dearer(m.card)) or m.takes_the_rest < NEARLY_ALWAYS:
        return None
    is_safe = all(map(s.is_trump, m.kept)) or not s.anybody_may_hold(TRUMPS)
    if is_safe and not any(map(s.may_be_topped, m.kept)):
        return Reason(mark("It takes this trick, and after it you can take all the others."))
    is_solid = is_open(s) or not any(map(s.may_be_topped, m.kept))
    text = mark("It takes this trick, and after it you will probably take all the others.")
    return Reason(text) if m.points < BIG and s.pot < BIG and len(m.kept) > 1 and is_solid else None


def draws_the_turn_up(s: Situation, m: Move) -> Reason | None:
    """The last card of the stock lies face up, and who wins the trick decides who gets it."""
    card = s.turn_up
    if not card or s.stock_size > s.board.players or not s.beating:
        return None
    share = m.draws(card)
    is_free = bool(s.led) and not s.pot and s.board.players == 2
    is_prize = is_free or s.still_out(TRUMPS) == (card,) or m.wins(card) >= (EVEN if s.worth(card) else LIKELY) * share
    is_rich = s.worth(card) >= BIG or card in s.order.top_trumps
    if not is_rich and (not is_prize or 2 * len(s.higher_out(card)) >= len(s.out) - 1):
        return None
    is_at_stake = any(other.draws(card) + MAYBE < share for other in m.others)
    if not (is_at_stake and is_prize) and not (is_rich and not s.led and s.board.players == 2):
        return None
    if not s.later and not s.beats_trick(m.card):
        return Reason(mark("Let this trick go. Then it is you who draws {foe_object}, a trump."), foe=card)
    if s.board.players == 2 and share >= PROBABLY and (m.points < BIG or m.wins_now < MAYBE):
        return Reason(mark("Whoever loses this trick draws {foe_object}, so losing it is good for you."), foe=card)
    text = mark("It brings its points home, or it loses and you draw {foe_object}.")
    return (
        Reason(text, foe=card)
        if s.board.players == 2 and m.points and m.group != TRUMPS and not s.is_sure(m.card)
        else None
    )


def wins_no_more(s: Situation, m: Move) -> Reason | None:
    """Where a card is plainly the weakest for a lost trick, that stays the reason."""
    moves, points = (m, *m.others), set(map(s.worth, s.legal))
    if s.stock_size or len(s.hand) > ENDING or max(each.wins(*s.hand) for each in moves) >= HARDLY / 2:
        return None
    is_by_trumps = s.anybody_may_hold(TRUMPS) and m.loses_to_trumps >= EVEN
    if not s.led and len(points) > 1 and m.points == min(points) and not is_by_trumps:
        return None
    if not s.led and ((s.dearer(m.card) and not is_by_trumps) or (m.group == TRUMPS and s.suits)):
        return None
    if not s.led and is_by_trumps:
        return Reason(mark("The others' trumps will very likely take the rest, so it hardly matters what you lead."))
    if not s.led:
        text = mark("This card will very likely lose, but no other lead has much hope of a trick either.")
        return Reason(text)
    if len(points) > 1 and not s.beating and m.points == min(points) and not any(each.amount for each in moves):
        return Reason(
            mark("You cannot win this trick, and the others can take the rest too. Give the cheapest card first.")
        )
    if len(points) > 1 or s.can_follow or s.beating or (s.may_be_topped(m.card) and not m.points):
        return None
    if is_by_trumps:
        return Reason(mark("You cannot win this trick, and the others' trumps will very likely take the rest."))
    return Reason(mark("You cannot win this trick, and you will hardly get to win one with this card."))


def changes_nothing(s: Situation, m: Move) -> Reason | None:
    """Every card ends with the same amount in every deal, so the sentence tells how the rest will go."""
    if (
        s.stock_size
        or len(s.hand) > SMALL_HAND
        or len({amount for each in (m, *m.others) for amount in each.amounts}) > 1
    ):
        return None
    if s.led and s.beating and not s.are_all_held:
        return None  # a deal that is too unlikely to be sampled may still be worth playing for
    winners = [card for card in s.hand if m.wins(card)]
    foes = [card for card in s.out if m.others_win(card) >= NEARLY_ALWAYS]
    if not m.wins(*s.hand):
        text = mark("The others can take all that is left, whatever you play. So any card will do.")
        return Reason(text) if m.is_cheapest else None
    if m.takes_the_rest == 1 and s.led and not s.beating:
        return Reason(mark("You cannot win this trick, but you can take all the others, whichever card you throw."))
    if len(winners) == 1 and s.is_top(winners[0]):
        return Reason(mark("Whatever you play, {own} takes one trick, and the others can take the rest."), winners[0])
    if len(foes) == 1 and m.wins(*s.hand) == len(s.hand) - 1:
        return Reason(mark("Whatever you play, {foe} takes one trick, and you can take the rest."), foe=foes[0])
    return (
        Reason(mark("With best play, you end with the same points whichever card you choose.")) if is_open(s) else None
    )


def only_sure_tricks(s: Situation, m: Move) -> Reason | None:
    """A card that wins whenever it is played, beside cards that lose whenever they are."""
    losers = [card for card in m.kept if not s.are_as_strong(card, m.card)]
    if s.stock_size or len(s.hand) > ENDING or not s.is_sure(m.card) or m.points >= BIG or not losers:
        return None
    has_hope = any(0 < len(s.higher_out(card)) < s.length(card) for card in losers)
    if has_hope or any(each.wins(*losers) >= HARDLY for each in (m, *m.others)):
        return None
    if s.board.objective.counts_points and (s.led or m.group == TRUMPS):
        return None
    if len(losers) == len(m.kept):
        return Reason(mark("Take your sure trick. You will hardly win another."))
    return None if s.led else Reason(mark("Take your sure tricks. The rest will very likely go to the others anyway."))


DECIDING: tuple[Finder, ...] = (reaches_the_goal, takes_the_rest, draws_the_turn_up, wins_no_more)
