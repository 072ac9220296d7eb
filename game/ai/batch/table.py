"""The card play of both games, for many deals at once. The last axis of every array is the deal."""

from __future__ import annotations

import copy
from functools import cache

import numpy as np

from game.ai.batch import likelihood
from game.ai.batch.bits import GROUPS, TRUMPS, Array, Pack, count, members

NOTHING_LED = -1


@cache
def first_seat(seats: int) -> Array:
    """By starting seat and set of seats: the first one clockwise that is in the set."""
    orders = [[(start + step) % seats for step in range(seats)] for start in range(seats)]
    return np.array([[max(order, key=lambda s: among >> s & 1) for among in range(1 << seats)] for order in orders])


class Table:
    """Deals being played. It also records what each seat knows, which is all that a policy may read."""

    def __init__(self, pack: Pack, hands: Array) -> None:
        self.pack = pack
        self.seats, size = hands.shape

        def zeros(*shape: int) -> Array:
            return np.zeros((*shape, size), np.int64)

        self.deals = np.arange(size)
        self.hands = hands
        self.stock = zeros(0)  # bits, in drawing order
        self.drawn = zeros()
        self.turn_up = zeros()
        self.taken = zeros(self.seats)  # tricks, or card points
        self.targets = zeros(self.seats)
        self.exchanged = zeros(self.seats)  # cards given, or minus the cards received
        self.for_target = zeros()  # whether reaching the target (or winning) counts beyond what is taken

        self.to_move = zeros()
        self.waiting = zeros()  # the seats yet to play to this trick, as bits
        self.group_led = zeros() + NOTHING_LED
        self.beaters = zeros() + pack.cards  # the cards that would now win the trick
        self.winner = zeros()
        self.pot = zeros()  # the card points in the trick

        # Known to all.
        self.unplayed = zeros() + pack.cards
        self.void = np.zeros((self.seats, GROUPS, size), np.bool_)  # failed to follow, and has not played one since
        self.likelihoods = np.ones((self.seats, likelihood.BITS if pack.counts_points else 0, size), np.float32)
        self.played = zeros(self.seats)
        self.led = zeros(self.seats)
        self.ducked = zeros(self.seats)  # cards that would have won a trick the seat let go
        self.undercards = zeros(self.seats)  # cards lower than one the seat lost a trick with
        # Known to the seat of the first axis.
        self.discards = zeros(self.seats)  # its own discards
        self.holds = zeros(self.seats, self.seats)  # cards it saw go to a seat
        self.lacks = zeros(self.seats, self.seats)  # cards it knows a seat lacks

        self.name_trumps(zeros())

    def __len__(self) -> int:
        return len(self.deals)

    def take(self, deals: Array) -> Table:
        """A new table of these deals, which may repeat."""
        part = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(part, name, value.take(deals, axis=-1))
        part.deals = np.arange(len(deals))
        return part

    def name_trumps(self, trumps: Array) -> None:
        self.trumps = trumps
        self.groups = np.concatenate([self.pack.suits[:, None] & ~trumps, trumps[None]])

    def clockwise_from(self, seats: Array) -> Array:
        """By place and deal, the seats in order."""
        order: Array = (seats + np.arange(self.seats)[:, None]) % self.seats
        return order

    def group_of(self, deals: Array, cards: Array) -> Array:
        return np.where(self.trumps[deals] >> cards & 1, TRUMPS, self.pack.suit_of[cards])

    @property
    def over(self) -> bool:
        return not self.waiting.any()

    @property
    def between_tricks(self) -> bool:
        return bool((self.group_led == NOTHING_LED).all())

    @property
    def stock_left(self) -> Array:
        left: Array = len(self.stock) - self.drawn
        return left

    def at_stake(self) -> Array:
        """The tricks or card points that nobody has taken yet."""
        if not self.pack.counts_points:
            tricks: Array = count(self.hands).max(axis=0).astype(np.int64)
            return tricks
        points: Array = self.pack.points_in(self.unplayed) + self.pot
        return points

    def needs(self) -> Array:
        """By seat: the tricks still needed, or the card points behind the best of the others."""
        if not self.pack.counts_points:
            short: Array = self.targets - self.taken
            return short
        second, first = np.sort(self.taken, axis=0)[-2:]
        behind: Array = np.where(self.taken == first, second, first) - self.taken
        return behind

    def successes(self) -> Array:
        """By seat, once play is over: 1 for reaching the target, or the share of the win."""
        reached = (self.needs() <= 0).astype(np.float32)
        return reached / reached.sum(axis=0) if self.pack.counts_points else reached

    def legal(self) -> Array:
        hand = self.hands[self.to_move, self.deals]
        following = hand & self.groups[self.group_led, self.deals]
        return np.where((following == 0) | (self.group_led == NOTHING_LED), hand, following)

    def choices(self) -> tuple[Array, Array]:
        """The deal and card of each legal play. Of cards that are as good as each other, only the lowest."""
        legal = self.legal()
        deals, cards = members(legal)
        gone = self.pack.cards & ~self.unplayed | self.discards[self.to_move, self.deals]
        # The carry runs from each card through the cards that are gone, to the next one in play.
        continues_run = (gone + (legal << 1)) & legal
        worth = self.pack.points[cards] * 2 + (self.beaters[deals] >> cards & 1)
        keep = np.ones(len(cards), np.bool_)
        keep[:-1] = (continues_run[deals[1:]] >> cards[1:] & 1 == 0) | (worth[1:] != worth[:-1])
        return deals[keep], cards[keep]

    def lead_from(self, leaders: Array) -> None:
        self.waiting = self._seats_with_cards()
        self.to_move = first_seat(self.seats)[leaders, self.waiting]

    def play(self, cards: Array) -> None:
        """The seat to move plays a card in every deal."""
        deals, seat = self.deals, self.to_move
        card = np.int64(1) << cards
        group = self.group_of(deals, cards)
        suit = self.groups[group, deals]
        leading = self.group_led == NOTHING_LED
        self.group_led = np.where(leading, group, self.group_led)
        follows = group == self.group_led
        wins = card & self.beaters != 0

        at = seat * len(deals) + deals
        self.hands.reshape(-1)[at] ^= card
        self.unplayed = self.unplayed & ~card
        self.played.reshape(-1)[at] |= card
        self.led.reshape(-1)[at] |= card * leading
        self.ducked.reshape(-1)[at] |= (self.beaters & np.where(follows, suit, self.trumps)) * ~wins
        self.undercards.reshape(-1)[at] |= (suit & -card) * ~wins
        self.void[seat, group, deals] = False
        self.void[seat, self.group_led, deals] = ~follows
        if self.pack.counts_points:
            failed = np.flatnonzero(~follows)
            before, asked = self.likelihoods[seat[failed], :, failed], self.groups[self.group_led[failed], failed]
            self.likelihoods[seat[failed], :, failed] = likelihood.after_failing(before, asked)

        stronger = suit & card - 1 | self.trumps * (group != TRUMPS)
        self.beaters = np.where(wins, stronger, self.beaters)
        self.winner = np.where(wins, seat, self.winner)
        self.pot = self.pot + self.pack.points[cards]
        self.waiting = self.waiting & ~(1 << seat)
        self.to_move = first_seat(self.seats)[seat, self.waiting]
        if not self.waiting.all():
            self._finish_trick(np.flatnonzero(self.waiting == 0))

    def _finish_trick(self, deals: Array) -> None:
        winner = self.winner[deals]
        self.taken[winner, deals] += self.pot[deals] if self.pack.counts_points else 1
        self.pot[deals] = 0
        self.group_led[deals] = NOTHING_LED
        self.beaters[deals] = self.pack.cards
        for turn in range(self.seats):
            drawing = deals[self.drawn[deals] < len(self.stock)]
            if not len(drawing):
                break
            self._draw(drawing, (self.winner[drawing] + turn) % self.seats)
        self.waiting[deals] = self._seats_with_cards()[deals]
        self.to_move[deals] = first_seat(self.seats)[winner, self.waiting[deals]]

    def _draw(self, deals: Array, seats: Array) -> None:
        cards = self.stock[self.drawn[deals], deals]
        self.drawn[deals] += 1
        self.hands[seats, deals] |= np.int64(1) << cards
        seen = self.turn_up[deals] >> cards == 1
        self.likelihoods[seats[seen], cards[seen], deals[seen]] = likelihood.SEEN
        seats, deals = seats[~seen], deals[~seen]
        self.likelihoods[seats, :, deals] = likelihood.after_drawing(self.likelihoods[seats, :, deals])

    def _seats_with_cards(self) -> Array:
        seats: Array = ((self.hands != 0) << np.arange(self.seats)[:, None]).sum(axis=0)
        return seats
