"""Reasons for the decisions before the first lead. Each function yields the true ones, the most telling first."""

from collections.abc import Iterator, Sequence

from game.coach.hand_analysis import HandAnalysis
from game.coach.reasons.facts import Reason, Why
from game.engine.actions import Give
from game.engine.cards import Cards, Rank, Suit
from game.engine.order import TRUMPS
from game.engine.piles import TALON

SHORT = 2  # cards in a suit


def naming(sight: HandAnalysis, suit: Suit, instead: Suit | None) -> Iterator[Reason]:
    def height(cards: Cards) -> float:
        return sum(card.rank for card in cards) / max(1, len(cards))

    mine = sight.mine(suit)
    others = sorted(
        (sight.mine(other) for other in Suit if other != suit), key=lambda cards: (len(cards), height(cards))
    )
    if len(mine) > len(others[-1]):
        yield Reason(Why.LONGEST, number=len(mine))
    rival = sight.mine(instead) if instead and instead != suit and len(sight.mine(instead)) >= len(mine) else others[-1]
    if not mine or len(rival) < len(mine):
        return
    if height(mine) > height(rival):
        yield Reason(Why.AS_LONG_BUT_HIGHER if len(mine) == len(rival) else Why.SHORTER_BUT_HIGHER, group=rival[0].suit)
    elif rival[0].rank == Rank.ACE:
        yield Reason(Why.ACE_WINS_ANYWAY, rival[0])


def discarding(sight: HandAnalysis, cards: Cards) -> Iterator[Reason]:
    kept = tuple(card for card in sight.hand if card not in cards)
    suits = [suit for suit in Suit if sight.among(cards, suit)]
    left = {suit: sight.among(kept, suit) for suit in suits}
    voids = [suit for suit in suits if not left[suit]]
    if sight.view.piles[TALON]:
        if voids and sight.among(kept, TRUMPS):
            yield Reason(Why.DISCARD_VOID_BLIND, group=voids[0])
    elif sight.among(kept, TRUMPS):
        if voids:
            yield Reason(Why.DISCARD_TWO_VOIDS if len(voids) == 2 else Why.DISCARD_VOID, group=voids[0])
        for suit in sorted(suits, key=lambda suit: len(left[suit])):
            if left[suit] and not sight.higher_out(left[suit][-1]):
                yield Reason(Why.DISCARD_TO_WINNERS, group=suit)
            elif 0 < len(left[suit]) <= SHORT:
                yield Reason(Why.DISCARD_SHORT, group=suit)
    if all(card.rank < Rank.JACK and not sight.order.is_trump(card) for card in cards):
        yield Reason(Why.DISCARD_WEAK)


def giving(sight: HandAnalysis, gifts: Sequence[Give]) -> Iterator[Reason]:
    longest = max(len(sight.mine(suit)) for suit in Suit)
    hopes = [
        (gift.card.suit, above[0])
        for gift in gifts
        if (above := [card for card in sight.may_hold(gift.receiver, gift.card.suit) if card > gift.card])
    ]
    if sight.board.declarer == sight.view.seat:
        for suit, _ in hopes:
            if len(sight.mine(suit)) == longest:
                yield Reason(Why.GIVE_FOR_TRUMPS, group=suit)
    given = [gift.card for gift in gifts]
    for suit, hope in sorted(hopes, key=lambda pair: -pair[1].rank):
        top = sight.mine(suit)[0]
        if hope > top:
            yield Reason(Why.GIVE_FOR_TOP, foe=hope)
        elif top not in given:
            yield Reason(Why.GIVE_BESIDE_TOP, foe=hope)
    if all(card.rank < Rank.JACK for card in given):
        yield Reason(Why.GIVE_SMALL)
