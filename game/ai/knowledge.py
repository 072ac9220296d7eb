"""Where the cards that a seat cannot see may lie: one slot for each face-down card, with all that it could be."""

from dataclasses import dataclass

from game.ai.batch.bits import Pack
from game.engine.cards import Card
from game.engine.events import CardPlayed, Discarded, Drew, Event, Received, Returned, Shown, TrickWon
from game.engine.order import Group
from game.engine.piles import Place, Zone, hand_of
from game.engine.view import View


@dataclass(frozen=True)
class Slot:
    place: Place
    allowed: int  # a mask of cards


class Exchange:
    """What the exchange and the showing revealed, as masks by (who knows it, of whom)."""

    def __init__(self, view: View, pack: Pack) -> None:
        self.holds: dict[tuple[int, int], int] = {}
        self.lacks: dict[tuple[int, int], int] = {}
        for event in view.events:
            match event:
                case Received(giver, receiver, cards):
                    self._place(giver, receiver, pack.mask(filter(None, cards)))
                case Returned(giver, receiver, _, Card() as card):
                    self.holds[giver, receiver] &= ~pack.mask([card])
                    self.lacks[giver, receiver] = self.lacks.get((giver, receiver), 0) | above(pack, card)
                    self._place(receiver, giver, pack.mask([card]))
                case Shown(declarer, witness, cards):
                    self.lacks[witness, declarer] &= ~pack.mask(cards)
                    self._place(witness, declarer, pack.mask(cards))

    def _place(self, observer: int, holder: int, cards: int) -> None:
        self.holds[observer, holder] = self.holds.get((observer, holder), 0) | cards


def above(pack: Pack, card: Card) -> int:
    """The higher cards of its printed suit."""
    bit = pack.index[str(card)]
    return int(pack.suits[pack.suit_of[bit]]) & (1 << bit) - 1


def hidden_slots(view: View, pack: Pack, gifts_stay: bool = True) -> tuple[list[Slot], int]:
    """The slots, and the mask of the cards that fill them.

    A card given away can be passed on to a second giver. That is rare, and needs a hand that would have had to
    return it, so it is only allowed where nothing else fits: ask again without `gifts_stay`.
    """
    seen = pack.mask(card for _, pile in view.piles for card in pile if card)
    hidden = pack.mask(view.board.pack) & ~seen
    hands = _hand_slots(view, pack)
    slots = []
    barred = _barred(view, pack, gifts_stay)
    for place, pile in view.piles:
        if place.zone == Zone.HAND and place.seat != view.seat:
            masks = hands[place.seat]
        else:
            masks = [hidden] * pile.count(None)
        slots += [Slot(place, mask & hidden & ~barred[place]) for mask in masks]
    return slots, hidden


def _hand_slots(view: View, pack: Pack) -> list[list[int]]:
    """A failure to follow suit holds for the cards then in the hand, and not for those drawn later."""
    order = view.board.order
    groups: dict[Group, int] = {}
    for card in view.board.pack:
        groups[order.group(card)] = groups.get(order.group(card), 0) | pack.mask([card])
    sizes = list(view.hand_sizes)
    for event in view.events:
        if isinstance(event, CardPlayed | Drew):
            sizes[event.seat] += 1 if isinstance(event, CardPlayed) else -1
    hands = [[pack.cards] * size for size in sizes]
    led = 0
    for event in view.events:
        match event:
            case CardPlayed(seat, card):
                bit = pack.mask([card])
                led = led or groups[order.group(card)]
                if not bit & led:
                    hands[seat] = [mask & ~led for mask in hands[seat]]
                # Taking it from the narrowest slot that fits leaves every possibility open for the rest.
                hands[seat].remove(min((mask for mask in hands[seat] if mask & bit), key=int.bit_count))
            case TrickWon():
                led = 0
            case Drew(seat, drawn, was_turn_up):
                hands[seat].append(pack.mask([drawn]) if was_turn_up else pack.cards)
    return hands


def _barred(view: View, pack: Pack, gifts_stay: bool) -> dict[Place, int]:
    """By place, the cards that the exchange and the showing rule out."""
    exchange, me = Exchange(view, pack), view.seat
    barred = {place: 0 for place, _ in view.piles}
    shown = pack.mask(view.shown)
    givers = [debt.giver for debt in view.board.debts]
    for holder in range(view.board.players):
        homes = {hand_of(holder), Place(Zone.DISCARDS, holder)}
        holds, lacks = exchange.holds.get((me, holder), 0), exchange.lacks.get((me, holder), 0)
        later_givers = set(givers[givers.index(me) :]) - {me} if me in givers else set()
        passed_on = {Place(zone, giver) for giver in later_givers for zone in (Zone.HAND, Zone.DISCARDS)}
        for played in view.seen(CardPlayed):
            if played.seat in later_givers and pack.mask([played.card]) & holds and holder != view.board.declarer:
                lacks |= above(pack, played.card)  # it was passed on as the highest of its suit
        for place in barred:
            if place in homes:
                barred[place] |= lacks
            else:
                barred[place] |= holds if gifts_stay or place not in passed_on else holds & shown
    if _shown_after_discarding(view.events):
        for place in barred:
            barred[place] |= shown if place.zone == Zone.DISCARDS else 0
    return barred


def _shown_after_discarding(events: tuple[Event, ...]) -> bool:
    order = [type(event) for event in events if isinstance(event, Shown | Discarded)]
    return order[:1] == [Discarded]
