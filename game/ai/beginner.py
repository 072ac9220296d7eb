"""The Beginner level: leads at random, often holds winners back, and often forgets to trump."""

import random

from game.ai.heuristics import HIGH_POINTS, cost, playable, winning
from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card, Suit
from game.engine.view import View

FORGETS_TO_TRUMP = 0.7
SAVES_A_WINNER = 0.5


def choose(view: View, rng: random.Random) -> Action:
    decision = view.decision
    assert decision is not None
    by_cost = sorted(view.hand, key=lambda card: cost(view, card))
    match decision.kind:
        case Kind.GIVE:
            return Give(_small_card(view, by_cost, rng), decision.debts[0].receiver)
        case Kind.TRUMP:
            return NameTrump(_favourite_suit(view))
        case Kind.DISCARD:
            return Discard(_small_card(view, by_cost, rng))
        case Kind.PLAY:
            return Play(_follow(view, rng) if view.board.trick else _lead(view, rng))


def _favourite_suit(view: View) -> Suit:
    """The suit with the biggest card, among those that are about as long as any."""
    suits = {suit: sorted((card.rank for card in view.hand if card.suit == suit), reverse=True) for suit in Suit}
    longest = max(map(len, suits.values()))
    return max((suit for suit in view.board.rules.suits if len(suits[suit]) >= longest - 1), key=suits.__getitem__)


def _small_card(view: View, by_cost: list[Card], rng: random.Random) -> Card:
    """One of the lowest few, but no trump and no high-point card while there is anything else."""
    spare = _spare_cards(view, by_cost)
    return rng.choice(spare) if spare else min(by_cost, key=lambda card: view.board.rules.worth(card) >= HIGH_POINTS)


def _spare_cards(view: View, by_cost: list[Card]) -> list[Card]:
    order, worth = view.board.order, view.board.rules.worth
    plain = (card for card in by_cost[:3] if not order.is_trump(card) and worth(card) < HIGH_POINTS)
    return [card for card in plain if order.ranks.index(card.rank) < len(order.ranks) - 2]


def _lead(view: View, rng: random.Random) -> Card:
    """A random card, weighted by its points."""
    cards = playable(view)
    return rng.choices(cards, [1 + view.board.rules.worth(card) for card in cards])[0]


def _follow(view: View, rng: random.Random) -> Card:
    order, cards = view.board.order, playable(view)
    winners = winning(view, cards)
    if not winners:
        return _small_card(view, cards, rng)
    trumping = order.group(winners[0]) != order.group(view.board.trick[0].card)
    spare = _spare_cards(view, [card for card in cards if card not in winners])
    if spare and rng.random() < (FORGETS_TO_TRUMP if trumping else SAVES_A_WINNER):
        return rng.choice(spare)
    return winners[-1]
