"""What follows from a view about its cards. "May" and "sure" are exact bounds; a "chance" is an estimate."""

from collections.abc import Iterable
from functools import cached_property

from game.coach.tracker import cards_out, holdings
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS, Group
from game.engine.piles import TURN_UP
from game.engine.view import View


class HandAnalysis:
    def __init__(self, view: View) -> None:
        self.view = view
        self.board = view.board
        self.order = view.board.order
        self.hand = view.hand
        self.out = cards_out(view)
        self.others = {seat: holding for seat, holding in holdings(view).items() if view.hand_sizes[seat]}
        placed = {*view.piles.cards(TURN_UP), *(card for holding in self.others.values() for card in holding.known)}
        self._hidden = [(card, self.order.group(card)) for card in self.out if card not in placed]
        self._possible = {seat: self._may_hold(seat) for seat in self.others}

    def _may_hold(self, seat: int) -> Cards:
        holding = self.others[seat]
        open_to = [card for card, group in self._hidden if holding.unknown and group not in holding.unknown[-1]]
        return self.order.arrange((*holding.known, *open_to))

    @cached_property
    def later(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        done = [played.seat for played in self.board.trick]
        return tuple(seat for seat in self.board.clockwise(self.view.seat) if seat in self.others and seat not in done)

    @cached_property
    def best(self) -> Card | None:
        return self.order.winning(self.board.trick).card if self.board.trick else None

    @property
    def pot(self) -> int:
        return sum(self.worth(played.card) for played in self.board.trick)

    @property
    def counts_points(self) -> bool:
        return self.board.objective.counts_points

    @property
    def needed(self) -> int | None:
        """The tricks that the seat is still short of its target, if the game has one."""
        board, seat = self.board, self.view.seat
        return board.targets[seat] - board.taken[seat] if board.objective.has_targets else None

    def worth(self, card: Card) -> int:
        return self.board.rules.worth(card)

    def cost(self, card: Card) -> tuple[bool, int, int]:
        """Orders cards from the easiest to part with to the dearest."""
        return self.order.is_trump(card), self.order.strength(card), self.worth(card)

    def among(self, cards: Iterable[Card], group: Group) -> Cards:
        return tuple(card for card in cards if self.order.group(card) == group)

    def mine(self, group: Group) -> Cards:
        """From high to low."""
        return self.among(self.hand, group)

    def may_hold(self, seat: int, group: Group) -> Cards:
        """From high to low."""
        return self.among(self._possible[seat], group)

    def anybody_may_hold(self, group: Group) -> bool:
        return any(self.may_hold(seat, group) for seat in self.others)

    def most_held(self, seat: int, group: Group) -> int:
        holding = self.others[seat]
        places = len(self.among(holding.known, group)) + sum(group not in barred for barred in holding.unknown)
        return min(places, len(self.may_hold(seat, group)))

    def higher_out(self, card: Card) -> Cards:
        """The cards of its group that are still out and beat it, from high to low."""
        return tuple(other for other in self.among(self.out, self.order.group(card)) if self.order.beats(other, card))

    def are_equal(self, card: Card, other: Card) -> bool:
        """Whether nothing that can still matter tells the two apart."""
        best = self.best
        return (
            self.order.group(card) == self.order.group(other)
            and self.worth(card) == self.worth(other)
            and self.higher_out(card) == self.higher_out(other)
            and (best is None or self.order.beats(card, best) == self.order.beats(other, best))
        )

    def led(self, card: Card) -> Group:
        """What has to be followed once the card is played."""
        return self.order.group(self.board.trick[0].card if self.board.trick else card)

    def takes_lead(self, card: Card) -> bool:
        return self.best is None or self.order.beats(card, self.best)

    def _beaters(self, seat: int, card: Card) -> tuple[Cards, Cards]:
        """What the seat might beat the card with: by following, and by trumping."""
        led = self.led(card)
        above = [other for other in self._possible[seat] if self.order.beats(other, card)]
        must_follow = led == TRUMPS or self.among(self.others[seat].known, led)
        return self.among(above, led), () if must_follow else self.among(above, TRUMPS)

    def threats(self, card: Card) -> Cards:
        """The cards that may yet take this trick from the card."""
        found = {other for seat in self.later for cards in self._beaters(seat, card) for other in cards}
        return self.order.arrange(found)

    def is_sure(self, card: Card) -> bool:
        return self.takes_lead(card) and not self.threats(card)

    def may_trump(self, group: Group) -> bool:
        """Whether a seat still to play certainly lacks the suit, and may hold a trump."""
        return group != TRUMPS and any(
            not self.may_hold(seat, group) and self.may_hold(seat, TRUMPS) for seat in self.later
        )

    def chance_to_hold(self, card: Card) -> float:
        """That no later seat is able to beat the card. The seats' risks are added, which errs on the safe side."""
        chance = float(self.takes_lead(card))
        for seat in self.later:
            higher, trumps = self._beaters(seat, card)
            suit = self.may_hold(seat, self.led(card))
            can_trump = self._chance_of_none(seat, suit) - self._chance_of_none(seat, suit + trumps) if trumps else 0
            chance -= 1 - self._chance_of_none(seat, higher) + can_trump
        return max(0.0, chance)

    def _chance_of_none(self, seat: int, cards: Cards) -> float:
        holding, wanted = self.others[seat], set(cards)
        if wanted.intersection(holding.known):
            return 0.0
        chance = 1.0
        pools = {
            barred: [card for card, group in self._hidden if group not in barred] for barred in set(holding.unknown)
        }
        hits = {barred: len(wanted.intersection(pool)) for barred, pool in pools.items()}
        for filled, barred in enumerate(holding.unknown):
            left = len(pools[barred]) - filled
            chance *= max(0, left - hits[barred]) / left
        return chance
