"""Reasons to play a card that beats the trick so far. Each function yields the true ones, the most telling first."""

from collections.abc import Iterator

from game.coach.reasons.choice import HIGH_POINTS, Choice
from game.coach.reasons.facts import LIKELY, Reason, Why
from game.engine.board import Board
from game.engine.options import Until

SLIM = 0.2  # a chance of holding below which a small card is no real try for the trick


def winning(choice: Choice) -> Iterator[Reason]:
    return _sure(choice) if choice.sight.is_sure(choice.card) else _unsure(choice)


def _sure(choice: Choice) -> Iterator[Reason]:
    sight, led = choice.sight, choice.sight.led(choice.card)
    smaller = [card for card in choice.lower if sight.is_sure(card)]
    if choice.worth >= HIGH_POINTS or any(sight.worth(card) < choice.worth for card in smaller):
        yield Reason(Why.BANK_POINTS, number=choice.worth)
    if smaller:
        # A smaller card would win too, so none of what follows says why this one.
        return
    if sight.pot >= HIGH_POINTS:
        yield Reason(Why.RICH_TRICK, number=sight.pot)
    if choice.group != led:
        assert sight.best
        yield Reason(Why.OVERTRUMP if sight.order.is_trump(sight.best) else Why.TRUMP_SURE, foe=sight.best, group=led)
    if own := choice.pick(choice.higher):
        yield Reason(Why.SURE_CHEAPLY if sight.later else Why.LAST_CHEAPLY, own)
    if sight.needed == 1:
        yield Reason(Why.REACH_TARGET)
    elif sight.needed is not None and sight.needed <= 0:
        yield Reason(_use_of_extra_trick(sight.board))
    if own := choice.pick(choice.lower):
        yield Reason(Why.SURE_WIN, own) if sight.later else Reason(Why.LAST_WINS, own, sight.best)


def _use_of_extra_trick(board: Board) -> Why:
    house = board.options.spelled()
    if house.get("scoring") == "tricks":
        return Why.EXTRA_POINT
    # An exchange needs another round. Whoever is on target gains a point, and anybody else may.
    until, limit = board.options.ending
    goes_on = {
        Until.ROUNDS: board.round < limit,
        Until.POINTS: max(board.scores) + 1 < limit,
        Until.TRICKS: max(board.taken) + len(board.pack) // board.players - len(board.tricks) < limit,
    }
    return Why.EXTRA_EXCHANGE if house.get("exchange") == "on" and goes_on[until] else Why.EXTRA_DENIES


def _unsure(choice: Choice) -> Iterator[Reason]:
    sight, card, led = choice.sight, choice.card, choice.sight.led(choice.card)
    chance = sight.chance_to_hold(card)
    if choice.group != led:
        smaller = choice.pick(other for other in choice.lower if sight.takes_lead(other))
        if smaller and sight.may_trump(led):
            yield Reason(Why.TRUMP_HIGH, smaller, group=led)
        if not smaller or choice.worth >= HIGH_POINTS:
            yield Reason(Why.TRUMP_LIKELY if chance >= LIKELY else Why.TRUMP_TRY, group=led)
    own = choice.pick(choice.higher)
    if chance >= LIKELY:
        if own and not any(map(sight.takes_lead, choice.lower)):
            yield Reason(Why.LIKELY_CHEAPLY, own)
        if not sight.among(sight.threats(card), choice.group):
            yield Reason(Why.TOP_LIKELY, foe=sight.best, group=choice.group)
        yield Reason(Why.LIKELY_WIN, foe=sight.best)
    elif own and chance >= SLIM:
        yield Reason(Why.CHEAP_TRY, own)
    elif choice.lower or not own:
        if len(sight.higher_out(card)) == 1:
            yield Reason(Why.SECOND_BEST, foe=sight.best, group=choice.group)
        yield Reason(Why.PUSH, foe=sight.best)
