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
from game.engine.cards import Card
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
    if not _is_playing_for(s, m, card):
        return None
    if not s.later and not s.beats_trick(m.card):
        return Reason(mark("Let this trick go. Then it is you who draws {foe_object}, a trump."), foe=card)
    if s.board.players > 2:
        return None
    if m.draws(card) >= PROBABLY and m.points < BIG:
        return Reason(mark("It risks little, and whoever loses this trick draws {foe_object}, a trump."), foe=card)
    text = mark("It brings its points home, or it loses and you draw {foe_object}.")
    return Reason(text, foe=card) if m.points and m.group != TRUMPS and MAYBE <= m.wins_now < 1 else None


def _is_playing_for(s: Situation, m: Move, turn_up: Card) -> bool:
    """Whether the turn-up is worth having, and this move draws it more often than another."""
    is_rich, share = s.worth(turn_up) >= BIG or turn_up in s.order.top_trumps, m.draws(turn_up)
    if is_rich and not s.led:
        return m.wins(turn_up) >= MAYBE * share
    if not is_rich and 2 * len(s.higher_out(turn_up)) >= len(s.out) - 1:
        return False  # the hidden card is probably a better one
    is_free = bool(s.led) and not s.pot and s.board.players == 2
    wins = s.still_out(TRUMPS) == (turn_up,) or m.wins(turn_up) >= (EVEN if s.worth(turn_up) else LIKELY) * share
    return (is_free or wins) and any(other.draws(turn_up) + MAYBE < share for other in m.others)


def wins_no_more(s: Situation, m: Move) -> Reason | None:
    if s.stock_size or len(s.hand) > ENDING or any(each.wins(*s.hand) >= HARDLY / 2 for each in (m, *m.others)):
        return None
    is_by_trumps = s.anybody_may_hold(TRUMPS) and m.loses_to_trumps >= EVEN
    return _hopeless_answer(s, m, is_by_trumps) if s.led else _hopeless_lead(s, m, is_by_trumps)


def _hopeless_lead(s: Situation, m: Move, is_by_trumps: bool) -> Reason | None:
    """Where it keeps a higher card or saves points, that stays the reason."""
    if m.group == TRUMPS and s.suits:
        return None
    if is_by_trumps and (m.group == TRUMPS or m.is_trumped >= EVEN or len(s.still_out(TRUMPS)) > len(s.hand)):
        return Reason(mark("The others' trumps will very likely take the rest, so it hardly matters what you lead."))
    saves_points = m.is_cheapest and any(s.worth(card) > m.points for card in m.kept)
    text = mark("This card will very likely lose, but no other lead has much hope of a trick either.")
    return Reason(text) if s.may_be_topped(m.card) and not (s.dearer(m.card) or saves_points) else None


def _hopeless_answer(s: Situation, m: Move, is_by_trumps: bool) -> Reason | None:
    """Where it is plainly the weakest card, that stays the reason."""
    if s.beating:
        return None
    if len(set(map(s.worth, s.legal))) > 1:
        text = mark("You cannot win this trick, and the others can take the rest too. Give the cheapest card first.")
        return Reason(text) if m.is_cheapest and not any(each.amount for each in (m, *m.others)) else None
    if s.can_follow or (s.may_be_topped(m.card) and not m.points):
        return None
    if is_by_trumps:
        return Reason(mark("You cannot win this trick, and the others' trumps will very likely take the rest."))
    return Reason(mark("You cannot win this trick, and you will hardly get to win one with this card."))


def changes_nothing(s: Situation, m: Move) -> Reason | None:
    """Every card ends with the same amount in every deal, so the sentence tells how the rest will go."""
    amounts = {amount for each in (m, *m.others) for amount in each.amounts}
    if s.stock_size or len(s.hand) > SMALL_HAND or len(amounts) > 1:
        return None
    if s.led and s.beating and not s.are_all_held:
        return None  # a deal that is too unlikely to be sampled may still be worth playing for
    winners = [card for card in s.hand if m.wins(card)]
    foes = [card for card in s.out if m.others_win(card) >= NEARLY_ALWAYS]
    if not winners:
        text = mark("The others can take all that is left, whatever you play. So any card will do.")
        return Reason(text) if m.is_cheapest else None
    if is_open(s):
        return Reason(mark("With best play, you end with the same points whichever card you choose."))
    if len(winners) == 1 and s.is_top(winners[0]) and m.amount:
        return Reason(mark("Whatever you play, {own} takes one trick, and the others can take the rest."), winners[0])
    if len(foes) == 1 and m.wins(*s.hand) == len(s.hand) - 1:
        return Reason(mark("Whatever you play, {foe} takes one trick, and you can take the rest."), foe=foes[0])
    return None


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
