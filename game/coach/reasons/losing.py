"""Reasons to give a trick up. Each function yields those that are true, the most telling first."""

from collections.abc import Iterator

from game.coach.reasons.choice import Choice
from game.coach.reasons.facts import LIKELY, Reason, Why
from game.engine.cards import Cards
from game.engine.order import TRUMPS
from game.engine.piles import TURN_UP

FEW_POINTS = 4  # a king


def losing(choice: Choice) -> Iterator[Reason]:
    sight = choice.sight
    winners = tuple(
        card for card in choice.rivals if sight.takes_lead(card) and sight.cost(card) > sight.cost(choice.card)
    )
    if winners:
        yield from _letting_go(choice, winners)
    elif not any(map(sight.takes_lead, choice.legal)):
        yield from _lost(choice)


def _lost(choice: Choice) -> Iterator[Reason]:
    sight = choice.sight
    if (own := choice.pick(choice.richer())) and choice.worth == min(map(sight.worth, choice.legal)):
        yield Reason(Why.FEWEST_POINTS if choice.worth else Why.NO_POINTS, own, number=sight.worth(own))
    if choice.group == sight.led(choice.card):
        yield from _following_low(choice)
    else:
        yield from _throwing_off(choice)
    if own := choice.pick(card for card in choice.rivals if sight.order.beats(card, choice.card)):
        yield Reason(Why.KEEP_STRONGER, own)


def _following_low(choice: Choice) -> Iterator[Reason]:
    sight, group = choice.sight, choice.group
    if choice.lower or not (own := choice.pick(choice.higher)):
        return
    assert sight.best
    above = sight.higher_out(own)
    if sight.order.group(sight.best) != group:
        yield Reason(Why.TRUMPED, own, group=group)
    elif not above:
        yield Reason(Why.NOW_HIGHEST, own, group=group)
    elif len(above) == 1:
        yield Reason(Why.SOON_HIGHEST, own, above[0], group)
    yield Reason(Why.TOO_HIGH, own, sight.best, group)


def _throwing_off(choice: Choice) -> Iterator[Reason]:
    sight, group = choice.sight, choice.group
    if len(sight.mine(group)) == 1 and choice.opens_trumping:
        yield Reason(Why.THROW_VOID, group=group)
    above = len(sight.higher_out(choice.card))
    for own in choice.rivals if above else ():
        suit, foes = sight.order.group(own), sight.higher_out(own)
        held = sight.mine(suit)
        if suit not in (group, TRUMPS) and len(held) == 2 and own == held[0] and len(foes) == 1:
            yield Reason(Why.THROW_KEEPS_GUARD, own, foes[0], suit)
    if above >= 2 and not choice.lower and len(choice.higher) < len(choice.rivals):
        yield Reason(Why.THROW_WEAK, group=group, number=above)
    if top := choice.pick(card for card in choice.rivals if above and not sight.higher_out(card)):
        yield Reason(Why.THROW_KEEPS_WINNER, top, group=sight.order.group(top))


def _letting_go(choice: Choice, winners: Cards) -> Iterator[Reason]:
    sight, led = choice.sight, choice.sight.led(choice.card)
    own = choice.pick(winners)
    assert own
    gives_up = not sight.takes_lead(choice.card)
    if gives_up and not sight.later:
        yield from _for_the_turn_up(choice)
    if sight.may_trump(led) and not sight.order.is_trump(own):
        yield Reason(Why.DUCK_TRUMPING, own, group=led)
    foes = sight.among(sight.threats(own), sight.order.group(own))
    if foes and (choice.group == led or sight.may_trump(led)):
        yield Reason(Why.DUCK_THREAT, own, foes[0])
    if not sight.order.is_trump(own) and not foes and sight.chance_to_hold(own) < LIKELY:
        yield Reason(Why.DUCK_RISK, own)
    throws = choice.group not in (led, TRUMPS)
    makes_void = throws and len(sight.mine(choice.group)) == 1 and choice.opens_trumping
    if makes_void and choice.worth:
        yield Reason(Why.THROW_VOID, group=choice.group)
    cheapest = choice.pick(reversed(winners))
    if sight.counts_points and gives_up and sight.pot + choice.worth <= FEW_POINTS:
        yield Reason(Why.POOR_TRICK, cheapest)
    if throws:
        if makes_void:
            yield Reason(Why.THROW_VOID, group=choice.group)
        if sight.higher_out(choice.card):
            yield Reason(Why.KEEP_TRUMP, cheapest)
    elif not sight.higher_out(own):
        yield Reason(Why.HOLD_BACK, own, group=sight.order.group(own))
    winner = sight.order.winning(sight.board.trick).seat
    more_to_come = min(sight.view.hand_sizes) > 0 and len(sight.hand) > 1
    if gives_up and not sight.later and more_to_come and sight.board.clockwise(winner)[-1] == sight.view.seat:
        yield Reason(Why.PLAY_LAST_NEXT, own)


def _for_the_turn_up(choice: Choice) -> Iterator[Reason]:
    sight, view = choice.sight, choice.sight.view
    drawers = sight.board.clockwise(sight.order.winning(sight.board.trick).seat)
    for turn_up in view.piles.cards(TURN_UP):
        if view.stock_size <= len(drawers) and drawers[view.stock_size - 1] == view.seat:
            yield Reason(Why.DRAW_TURN_UP, foe=turn_up)
