"""Reasons to lead a card. Each function yields those that are true, the most telling first."""

from collections.abc import Iterator

from game.coach.claim import rest_are_mine
from game.coach.reasons.choice import HIGH_POINTS, Choice
from game.coach.reasons.facts import LIKELY, Reason, Why
from game.engine.order import TRUMPS

LONG = 4  # cards in a suit


def leading(choice: Choice) -> Iterator[Reason]:
    yield from _winner(choice)
    if choice.sight.is_sure(choice.card):
        return
    if choice.sight.counts_points:
        yield from _for_points(choice)
    else:
        yield from _for_tricks(choice)
    yield from _waiting(choice)


def _winner(choice: Choice) -> Iterator[Reason]:
    sight, card, group = choice.sight, choice.card, choice.group
    claim = rest_are_mine(sight.view)
    if claim and sight.are_equal(claim[0].card, card):
        yield Reason(Why.REST_ARE_MINE)
    trumps_about = sight.anybody_may_hold(TRUMPS)
    if sight.is_sure(card):
        if choice.is_trump:
            yield Reason(Why.TOP_TRUMP if trumps_about else Why.LAST_TRUMPS)
        elif not trumps_about:
            yield Reason(Why.NO_TRUMPS_LEFT if sight.anybody_may_hold(group) else Why.SUIT_ALONE, group=group)
        elif own := choice.pick(other for other in choice.rivals if not sight.is_sure(other)):
            yield Reason(Why.SURE_WIN, own)
    elif not sight.among(sight.threats(card), group):
        if sight.may_trump(group):
            yield from _forcing(choice)
        elif sight.chance_to_hold(card) < LIKELY:
            yield Reason(Why.TOP_UNLESS_TRUMPED, group=group)
        elif choice.worth >= HIGH_POINTS:
            yield Reason(Why.CASH_POINTS, group=group, number=choice.worth)
        else:
            yield Reason(Why.CASH_TOP, group=group)


def _for_tricks(choice: Choice) -> Iterator[Reason]:
    sight, group = choice.sight, choice.group
    length = len(sight.mine(group))
    if length == 1 and choice.opens_trumping:
        yield Reason(Why.MAKE_VOID, group=group)
    yield from _promoting(choice)
    if choice.is_trump:
        yield from _drawing_trumps(choice)
        return
    yield from _forcing(choice)
    yield from _sparing_a_winner(choice)
    if length == 2 and choice.opens_trumping:
        yield Reason(Why.SHORTEN, group=group)
    if length >= LONG and 2 * length > len(sight.among(sight.out, group)) > 0:
        yield Reason(Why.LONG_SUIT, group=group, number=length)


def _for_points(choice: Choice) -> Iterator[Reason]:
    sight, card = choice.sight, choice.card
    is_likely = choice.worth > 0 and sight.chance_to_hold(card) >= LIKELY
    if is_likely and (choice.worth >= HIGH_POINTS or not choice.is_trump):
        yield Reason(Why.LEAD_LIKELY, number=choice.worth)
    if choice.is_trump:
        yield from _promoting(choice)
        yield from _drawing_trumps(choice)
    if choice.worth >= HIGH_POINTS:
        return
    yield from _forcing(choice)
    yield from _sparing_a_winner(choice)
    exposed = (other for other in choice.richer() if sight.threats(other))
    at_risk = choice.pick(sorted(exposed, key=sight.order.is_trump))
    if at_risk and sight.worth(at_risk) >= HIGH_POINTS:
        yield Reason(Why.LEAD_FEW_POINTS if choice.worth else Why.LEAD_NO_POINTS, at_risk, number=choice.worth)
    if len(sight.mine(choice.group)) == 1 and choice.opens_trumping:
        yield Reason(Why.MAKE_VOID, group=choice.group)
    if at_risk:
        yield Reason(Why.LEAD_FEW_POINTS if choice.worth else Why.LEAD_NO_POINTS, at_risk, number=choice.worth)


def _forcing(choice: Choice) -> Iterator[Reason]:
    if choice.sight.may_trump(choice.group) and choice.worth < HIGH_POINTS:
        yield Reason(Why.FORCE_TRUMP, group=choice.group)


def _promoting(choice: Choice) -> Iterator[Reason]:
    sight, group = choice.sight, choice.group
    own = next((card for card in sight.mine(group) if card != choice.card and sight.higher_out(card)), None)
    if own is None:
        return
    above = sight.higher_out(own)
    if len(above) == 1 and above[0] in sight.threats(choice.card):
        yield Reason(Why.DRIVE_OUT, own, above[0], group)
    elif len(above) <= 3 and above == sight.higher_out(choice.card):
        yield Reason(Why.WEAR_DOWN, own, group=group)


def _drawing_trumps(choice: Choice) -> Iterator[Reason]:
    sight = choice.sight
    mine, out = len(sight.mine(TRUMPS)), len(sight.among(sight.out, TRUMPS))
    if mine >= 2 and out >= 2 and mine * len(sight.others) > out:
        yield Reason(Why.DRAW_TRUMPS, number=mine, against=out)
    winners = (card for card in choice.rivals if not sight.order.is_trump(card) and not sight.higher_out(card))
    if mine >= 2 and (own := choice.pick(card for card in winners if sight.threats(card))):
        yield Reason(Why.PROTECT_WINNER, own)


def _sparing_a_winner(choice: Choice) -> Iterator[Reason]:
    sight = choice.sight
    dear = choice.richer() if sight.counts_points else [card for card in choice.rivals if not sight.higher_out(card)]
    exposed = (card for card in dear if sight.may_trump(sight.order.group(card)) and card.suit != choice.group)
    if own := choice.pick(exposed):
        yield Reason(Why.AVOID_TRUMPING, own, group=own.suit)


def _waiting(choice: Choice) -> Iterator[Reason]:
    sight, order = choice.sight, choice.sight.order
    dearer = [card for card in choice.rivals if sight.cost(card) > sight.cost(choice.card)]
    plain_first = sorted(dearer, key=order.is_trump)
    seconds = (card for card in plain_first if order.group(card) != choice.group and len(sight.higher_out(card)) == 1)
    if own := choice.pick(card for card in seconds if sight.higher_out(card)[0] in sight.threats(card)):
        yield Reason(Why.WAIT_WITH, own, sight.higher_out(own)[0])
    if choice.worth >= HIGH_POINTS:
        return
    trumps = sight.among(dearer, TRUMPS)
    if own := choice.pick(card for card in trumps if not sight.higher_out(card)):
        yield Reason(Why.TOP_TRUMP_WAITS, own)
    if not choice.lower and not any(map(sight.is_sure, choice.rivals)) and (own := choice.pick(choice.higher)):
        yield Reason(Why.LEAD_SMALL, own)
    if trumps and not choice.is_trump:
        yield Reason(Why.SAVE_TRUMPS, choice.pick(trumps))
