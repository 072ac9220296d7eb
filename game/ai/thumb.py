"""Rules of thumb for any trick-taking game: cash winners, win cheaply, shed low cards."""

from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card, Suit
from game.engine.events import CardPlayed
from game.engine.view import View


def plan(view: View) -> tuple[Action, ...]:
    decision = view.decision
    assert decision is not None
    cheapest = sorted(view.hand, key=lambda card: _cost(view, card))
    match decision.kind:
        case Kind.GIVE:
            receivers = [debt.receiver for debt in decision.debts for _ in range(debt.cards)]
            return tuple(map(Give, cheapest, receivers))
        case Kind.TRUMP:
            return (NameTrump(max(Suit, key=lambda suit: sum(10 + c.rank for c in view.hand if c.suit == suit))),)
        case Kind.DISCARD:
            return tuple(map(Discard, cheapest[: decision.remaining]))
        case Kind.PLAY:
            return (Play(_card_to_play(view, [card for card in cheapest if Play(card) in view.legal])),)


def _cost(view: View, card: Card) -> tuple[bool, int]:
    return view.board.order.is_trump(card), view.board.order.strength(card)


def _card_to_play(view: View, cheapest: list[Card]) -> Card:
    order, trick = view.board.order, view.board.trick
    if trick:
        best = order.winning(trick).card
        return next((card for card in cheapest if order.beats(card, best)), cheapest[0])
    gone = {*view.hand, *(played.card for played in view.seen(CardPlayed))}
    out = [card for card in view.board.pack if card not in gone]
    for card in cheapest:
        if not any(order.group(other) == order.group(card) and order.beats(other, card) for other in out):
            return card
    return cheapest[0]
