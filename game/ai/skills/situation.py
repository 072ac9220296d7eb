"""A decision as a careful player sees it. "May" and "sure" are exact bounds; a "chance" is an estimate."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from math import comb

from game.ai.tracker import Holding, cards_out, deduced, holdings
from game.engine.actions import Decision, Kind
from game.engine.board import Board
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS, CardOrder, Group
from game.engine.piles import TURN_UP
from game.engine.view import View

BIG = 10  # the points of a ten or an ace
GOOD_CHANCE = 0.6  # from here on the owl says that a card has "a good chance"
SOME_CHANCE = 0.3  # and from here on, that it "may" win


@cache
def _ranking(order: CardOrder, pack: Cards) -> tuple[dict[Card, Group], dict[Card, int]]:
    return {card: order.group(card) for card in pack}, {card: order.strength(card) for card in pack}


class Situation:
    """All that the skills look at. Whatever it returns of one suit runs from high to low."""

    def __init__(
        self,
        board: Board,
        decision: Decision,
        hand: Cards,
        out: Cards,
        others: Mapping[int, Holding],
        stock_size: int = 0,
        turn_up: Card | None = None,
    ) -> None:
        """`hand` and `out` are arranged. `turn_up` is given while it lies under the stock."""
        self.board, self.order, self.worth = board, board.order, board.rules.worth
        self.decision, self.seat = decision, decision.seat
        self.hand, self.out, self.stock_size, self.turn_up = hand, out, stock_size, turn_up
        # Whether every card still out is in a hand, and none in a stock or among discards.
        self.are_all_held = len(out) == sum(len(holding.known) + len(holding.unknown) for holding in others.values())
        if self.are_all_held:
            others = deduced(others, out, board.order)
        self.others = {seat: holding for seat, holding in others.items() if holding.known or holding.unknown}
        groups, strengths = _ranking(board.order, board.rules.pack)
        self.group, self.strength = groups.__getitem__, strengths.__getitem__
        self._mine, self._out = self._by_group(hand), self._by_group(out)
        placed = {turn_up, *(card for holding in self.others.values() for card in holding.known)} - {None}
        self._hidden = self._by_group(card for card in out if card not in placed) if placed else self._out
        self.led = self.group(board.trick[0].card) if board.trick else None
        self.best = self.order.winning(board.trick).card if board.trick else None

    @classmethod
    def of(cls, view: View) -> "Situation":
        decision = view.decision if view.legal and view.decision else Decision(Kind.PLAY, view.seat)
        turn_up = next(iter(view.piles.cards(TURN_UP)), None)
        return cls(view.board, decision, view.hand, cards_out(view), holdings(view), view.stock_size, turn_up)

    def without_memory(self) -> "Situation":
        """The same decision for a player who has forgotten the earlier tricks and the exchange."""
        in_sight = {*self.hand, *(played.card for played in self.board.trick)}
        out = self.order.arrange(card for card in self.board.rules.pack if card not in in_sight)
        others = {
            seat: Holding(unknown=[frozenset()] * (len(holding.known) + len(holding.unknown)))
            for seat, holding in self.others.items()
        }
        return Situation(self.board, self.decision, self.hand, out, others, self.stock_size, self.turn_up)

    def _by_group(self, cards: Iterable[Card]) -> dict[Group, Cards]:
        groups: dict[Group, list[Card]] = {}
        for card in cards:
            groups.setdefault(self.group(card), []).append(card)
        return {group: tuple(members) for group, members in groups.items()}

    # The hand

    @cached_property
    def legal(self) -> Cards:
        """The cards to choose from: plain ones from low to high, then trumps."""
        cards = (self.led and self.mine(self.led)) or self.hand
        return tuple(sorted(cards, key=lambda card: (self.is_trump(card), self.strength(card))))

    @property
    def suits(self) -> list[Cards]:
        """The cards of each plain suit in the hand."""
        return [cards for group, cards in self._mine.items() if group != TRUMPS]

    @property
    def trumps(self) -> Cards:
        return self.mine(TRUMPS)

    def mine(self, group: Group) -> Cards:
        return self._mine.get(group, ())

    def length(self, card: Card) -> int:
        """How many cards of its suit the hand has."""
        return len(self.mine(self.group(card)))

    def is_trump(self, card: Card) -> bool:
        return self.group(card) == TRUMPS

    # The cards still out

    def still_out(self, group: Group) -> Cards:
        return self._out.get(group, ())

    def higher_out(self, card: Card) -> Cards:
        strength = self.strength(card)
        return tuple(other for other in self.still_out(self.group(card)) if self.strength(other) > strength)

    def is_top(self, card: Card) -> bool:
        """Whether no higher card of its suit is still out."""
        out = self.still_out(self.group(card))
        return not out or self.strength(out[0]) < self.strength(card)

    @cached_property
    def highest_trumps(self) -> Cards:
        """The hand's trumps that no card still out beats."""
        return tuple(filter(self.is_top, self.trumps))

    def was_top(self, card: Card) -> bool:
        """Whether the hand alone shows that it is the highest, with no need to remember what has gone."""
        group, strength = self.group(card), self.strength(card)
        higher = (
            other for other in self.board.rules.pack if self.group(other) == group and self.strength(other) > strength
        )
        return all(other in self.hand for other in higher)

    def are_touching(self, cards: Cards) -> bool:
        """Whether nothing still out lies between the two highest of these cards of one suit."""
        return len(cards) > 1 and self.higher_out(cards[0]) == self.higher_out(cards[1])

    def are_equal(self, card: Card, other: Card) -> bool:
        """Whether nothing that can still matter tells the two apart."""
        return card == other or (self.worth(card) == self.worth(other) and self.are_as_strong(card, other))

    def are_as_strong(self, card: Card, other: Card) -> bool:
        """Whether the two win and lose against the same cards."""
        return (
            self.group(card) == self.group(other)
            and self.higher_out(card) == self.higher_out(other)
            and self.beats_trick(card) == self.beats_trick(other)
        )

    def may_hold(self, seat: int, group: Group) -> Cards:
        holding = self.others[seat]
        hidden = self._hidden.get(group, ()) if holding.unknown and group not in holding.unknown[-1] else ()
        if group in holding.returned:
            hidden = tuple(card for card in hidden if self.order.beats(holding.returned[group], card))
        if known := self._known(seat, group):
            return tuple(sorted((*known, *hidden), key=self.strength, reverse=True))
        return hidden

    def anybody_may_hold(self, group: Group) -> bool:
        return any(self.may_hold(seat, group) for seat in self.others)

    def may_be_topped(self, card: Card) -> bool:
        """Whether another player may hold a higher card of its suit. One that is still out may be in no hand."""
        group = self.group(card)
        return any(self.order.beats(other, card) for seat in self.others for other in self.may_hold(seat, group)[:1])

    def most_held(self, seat: int, group: Group) -> int:
        return min(len(self._known(seat, group)) + self._places(seat, group), len(self.may_hold(seat, group)))

    def least_held(self, seat: int, group: Group) -> int:
        """How many cards of the group the seat must hold, as too few others are hidden to fill its hand."""
        others = sum(
            len(cards) for other, cards in self._hidden.items() if other != group and self._places(seat, other)
        )
        return len(self._known(seat, group)) + max(0, len(self.others[seat].unknown) - others)

    def _known(self, seat: int, group: Group) -> Cards:
        return tuple(card for card in self.others[seat].known if self.group(card) == group)

    def _places(self, seat: int, group: Group) -> int:
        """How many of the seat's unknown cards could belong to the group."""
        return sum(group not in barred for barred in self.others[seat].unknown)

    def dearer(self, card: Card) -> Card | None:
        """The highest legal card of its suit that is really higher: the one that playing this card saves."""
        top = self.mine(self.group(card))[0]
        return None if self.are_equal(card, top) else top

    # The trick

    @cached_property
    def later(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        done = [played.seat for played in self.board.trick]
        return tuple(seat for seat in self.board.clockwise(self.seat) if seat in self.others and seat not in done)

    @property
    def pot(self) -> int:
        """The card points in the trick."""
        return sum(self.worth(played.card) for played in self.board.trick)

    @property
    def can_follow(self) -> bool:
        return self.led in self._mine

    @cached_property
    def beating(self) -> Cards:
        """The legal cards that beat the trick so far, from low to high."""
        return tuple(filter(self.beats_trick, self.legal))

    def beats_trick(self, card: Card) -> bool:
        return self.best is None or self.order.beats(card, self.best)

    def may_trump(self, group: Group) -> bool:
        """Whether a seat still to play certainly lacks the suit, and may hold a trump."""
        return group != TRUMPS and any(
            not self.may_hold(seat, group) and self.may_hold(seat, TRUMPS) for seat in self.later
        )

    def frees_to_trump(self, card: Card) -> bool:
        """Whether it is the last of a plain suit that can be led again, so that a trump may then take that trick."""
        group, falling = self.group(card), 0 if self.led else len(self.later)
        is_last = self.length(card) == 1 and group != TRUMPS and bool(self.trumps)
        return is_last and len(self.still_out(group)) > falling and self.anybody_may_hold(group)

    def has_run_out(self, group: Group) -> bool:
        """Whether a seat still to play has failed to follow this suit. It may have drawn some since."""
        return any(group in barred for seat in self.later for barred in self.others[seat].unknown)

    def _beaters(self, seat: int, card: Card) -> tuple[Cards, Cards]:
        """What the seat might beat the card with: by following, and by trumping."""
        led, beats = self.led or self.group(card), self.order.beats
        following = tuple(other for other in self.may_hold(seat, led) if beats(other, card))
        if led == TRUMPS or self.least_held(seat, led):
            return following, ()
        return following, tuple(other for other in self.may_hold(seat, TRUMPS) if beats(other, card))

    def is_sure(self, card: Card) -> bool:
        """Whether the card takes the trick however the hidden cards lie."""
        return self.beats_trick(card) and not any(any(self._beaters(seat, card)) for seat in self.later)

    def may_win(self, card: Card) -> bool:
        """Whether the hidden cards might lie so that no later seat can beat the card."""
        too_few = len(self.still_out(self.led or self.group(card))) < len(self.later) < len(self.still_out(TRUMPS))
        if not self.led and self.are_all_held and self.higher_out(card):
            return False
        return self.beats_trick(card) and not too_few and all(self._risk(seat, card) < 1 for seat in self.later)

    def chance(self, card: Card) -> float:
        """That no later seat is able to beat the card."""
        # The risks are added, as a card that one seat lacks is the more likely with another.
        return max(0.0, self.beats_trick(card) - sum(self._risk(seat, card) for seat in self.later))

    def _risk(self, seat: int, card: Card) -> float:
        """That the seat is able to beat the card."""
        higher, trumps = self._beaters(seat, card)
        suit = self.may_hold(seat, self.led or self.group(card))
        can_trump = self._chance_of_none(seat, suit) * (1 - self._chance_of_none(seat, trumps)) if trumps else 0
        return 1 - self._chance_of_none(seat, higher) + can_trump

    def _chance_of_none(self, seat: int, cards: Cards) -> float:
        """That the seat holds none of these cards of one group."""
        holding = self.others[seat]
        if not cards:
            return 1.0
        if any(card in holding.known for card in cards):
            return 0.0
        pool = sum(len(hidden) for group, hidden in self._hidden.items() if group not in holding.unknown[-1])
        # What one seat is known to lack is the more likely with the others.
        group = self.group(cards[0])
        barred = sum(group in each for other in self.others.values() for each in other.unknown)
        pool = max(len(cards), min(pool, sum(map(len, self._hidden.values())) - barred))
        places = min(self._places(seat, group), pool)
        return comb(pool - len(cards), places) / comb(pool, places)
