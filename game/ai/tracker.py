"""What a seat can work out about the hidden cards: which are still out, and who can hold them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.cards import Card, Cards
from game.engine.events import CardPlayed, Returned, Shown, TrickWon
from game.engine.order import CardOrder, Group
from game.engine.piles import Zone
from game.engine.view import View


@dataclass
class Holding:
    """Another seat's hand, as far as it is known."""

    known: list[Card] = field(default_factory=list)
    # For each unknown card, oldest first, the groups it cannot belong to: a void says nothing about later draws.
    unknown: list[frozenset[Group]] = field(default_factory=list)
    # The card that it returned in the exchange was its highest of the group, so no unknown card beats that one.
    returned: dict[Group, Card] = field(default_factory=dict)

    def gains(self, card: Card | None) -> None:
        if card:
            self.known.append(card)
        else:
            self.unknown.append(frozenset())
            self.returned = {}

    def loses(self, card: Card | None, order: CardOrder) -> None:
        if card is None:
            # It may have been any of them, so none is known to be there any more.
            self.unknown = [frozenset()] * (len(self.known) + len(self.unknown) - 1)
            self.known, self.returned = [], {}
        elif card in self.known:
            self.known.remove(card)
        else:
            # Dropping the oldest place that fits leaves every possibility open.
            self.unknown.remove(next(barred for barred in self.unknown if order.group(card) not in barred))

    def shows(self, card: Card) -> None:
        self.unknown.pop()
        self.known.append(card)

    def lacks(self, group: Group) -> None:
        self.unknown = [barred | {group} for barred in self.unknown]

    def voids(self, order: CardOrder) -> frozenset[Group]:
        if not self.unknown:
            return frozenset()
        return frozenset.intersection(*self.unknown) - {order.group(card) for card in self.known}


def holdings(view: View) -> dict[int, Holding]:
    order = view.board.order
    hands = {seat: Holding() for seat in range(view.board.players) if seat != view.seat}
    led: Group | None = None
    for event in view.events:
        for card, source, target, _ in event.moves:
            if source.zone == Zone.HAND and source.seat in hands:
                hands[source.seat].loses(card, order)
            if target.zone == Zone.HAND and target.seat in hands:
                hands[target.seat].gains(card)
        if isinstance(event, Shown) and event.seat in hands:
            for card in event.cards:
                hands[event.seat].shows(card)
        elif isinstance(event, Returned) and event.card and event.receiver in hands:
            hands[event.receiver].returned[order.group(event.card)] = event.card
        elif isinstance(event, TrickWon):
            led = None
        elif isinstance(event, CardPlayed):
            led = led or order.group(event.card)
            if order.group(event.card) != led and event.seat in hands:
                hands[event.seat].lacks(led)
    return hands


def deduced(hands: Mapping[int, Holding], out: Cards, order: CardOrder) -> Mapping[int, Holding]:
    """For when every card still out is in a hand: a card that only one seat has room for is known to be there."""
    for card in (card for card in out if not any(card in holding.known for holding in hands.values())):
        seats = [seat for seat, each in hands.items() if any(order.group(card) not in no for no in each.unknown)]
        if len(seats) == 1:
            before = hands[seats[0]]
            holding = Holding([*before.known], [*before.unknown], before.returned)
            holding.loses(card, order)
            holding.gains(card)
            return deduced({**hands, seats[0]: holding}, out, order)
    return hands


def cards_out(view: View) -> Cards:
    """The cards that this seat neither holds nor has seen go: in other hands, the stock, or another's discards."""
    gone = {*view.hand, *(played.card for played in view.seen(CardPlayed))}
    for place, _ in view.piles:
        if place.zone == Zone.DISCARDS:
            gone.update(view.piles.cards(place))
    return view.board.order.arrange(card for card in view.board.pack if card not in gone)
