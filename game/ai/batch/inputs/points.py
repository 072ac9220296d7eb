"""What a seat knows about a card in 55: one column for each card.

The others are summed up rather than listed, so that what is learnt at one table size serves them all.
"""

import numpy as np

from game.ai.batch.bits import BIG, BIG_CARDS, TRUMPS, ZERO_CARDS, Array, count, strongest
from game.ai.batch.inputs.columns import stacked
from game.ai.batch.inputs.odds import Odds
from game.ai.batch.table import NOTHING_LED, Table


def standing(table: Table, needs: Array) -> list[Array]:
    """Features of how many card points a seat is behind the best of the others."""
    left = table.at_stake()
    return [np.clip(needs, -60, 60), np.clip(16 * needs // (left + 1), -16, 16), np.abs(needs) > left]


def card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    return _SeatFeatures(table, seat).features(deals, cards)


class _SeatFeatures:
    def __init__(self, table: Table, seat: Array) -> None:
        self.table, self.seat = table, seat
        self.others = table.clockwise_from(seat)[1:]
        self.hand = table.hands[seat, table.deals]
        self.out = table.unplayed & ~self.hand
        self.waiting = table.waiting >> self.others & 1 != 0
        self.odds = Odds(table, self.others, self.out)

    def features(self, deals: Array, cards: Array) -> Array:
        group = self.table.group_of(deals, cards)
        in_group = group * len(self.table) + deals
        groups, side_suits = self._groups()
        situation = np.concatenate([stacked([*self._trick(), *self._stock(), *side_suits]), groups[:, TRUMPS]])
        return np.concatenate(
            [
                stacked(self._cards(deals, cards, group, self.table.groups.take(in_group))),
                groups.reshape(len(groups), -1).take(in_group, axis=1),
                situation.take(deals, axis=1),
            ]
        )

    def _groups(self) -> tuple[Array, Array]:
        """Each group, and a summary of the side suits."""
        table, pack = self.table, self.table.pack
        own, out = self.hand & table.groups, self.out & table.groups
        length, missing = count(own), count(out)
        tops, best = own & strongest(out) - 1, strongest(own)
        exposed = (own & ~tops & BIG_CARDS != 0) * np.maximum(4 - length.astype(np.int8), 0)
        summed = [pack.points_in(tops), pack.cheapest_points(own), exposed, count(tops), length == 1]
        summed += [(length == 0) & (missing > 0), (length == 0) * pack.points_in(out), pack.points_in(own)]
        features = [*summed, length, length == 2, missing, missing == 0, pack.points_in(out)]
        features.append(count(out & BIG_CARDS & -best))
        for card in (best, strongest(own ^ best)):
            features.append((card != 0) * (5 - np.minimum(count(out & card - 1), 5)))
        # What the others know of the seat's own hand.
        features.append(table.void[self.seat, :, table.deals].T)
        groups = stacked([*features, *self.odds.groups(self.waiting)])
        return groups, groups[: len(summed), :TRUMPS].sum(axis=1, dtype=np.int8)

    def _trick(self) -> list[Array]:
        table, pack = self.table, self.table.pack
        behind, following = self.waiting.sum(axis=0), table.group_led != NOTHING_LED
        needs = table.needs()
        features = [behind, behind == 0, following, table.group_led == TRUMPS, table.pot, table.pot >= BIG]
        features += [count(table.beaters & self.out & table.groups[table.group_led, table.deals]) * following]
        features += [count(self.hand), count(self.hand & ZERO_CARDS & ~table.trumps), pack.points_in(self.out)]
        features += [count(self.hand & pack.top_trumps), count(self.out & pack.top_trumps)]
        features += [table.trumps == pack.top_trumps, table.for_target]
        features += [each * table.for_target for each in standing(table, needs[self.seat, table.deals])]
        if table.seats > 2:
            features += [np.full(len(table), table.seats == seats) for seats in range(3, 7)]
            features += [self._place() * following, (self.others[0] == table.winner) & following, behind == 1]
            features.append(np.clip(needs[table.winner, table.deals], -40, 40) * following * table.for_target)
            features.append(count(table.hands).max(axis=0) - count(self.hand))
        return features

    def _place(self) -> Array:
        """The seat's place in the draw and the next trick, if the card now winning holds."""
        place: Array = (self.seat - self.table.winner) % self.table.seats
        return place

    def _stock(self) -> list[Array]:
        table, left = self.table, self.table.stock_left
        turn_up = table.turn_up * (left > 0)
        features = [left, left == 0, left <= table.seats, left <= 2 * table.seats, table.pack.points_in(turn_up)]
        features.append((left > 0) * (11 - count(table.unplayed & table.trumps & turn_up - 1)))
        if table.seats > 2:
            following = table.group_led != NOTHING_LED
            features += [following & (self._place() == left - 1), following & (left > 0) & (self._place() >= left)]
        return features

    def _cards(self, deals: Array, cards: Array, group: Array, suit: Array) -> list[Array]:
        table, pack = self.table, self.table.pack
        card, points = np.int64(1) << cards, pack.points[cards]
        own, out, beaters = self.hand[deals] & suit & ~card, self.out[deals] & suit, table.beaters[deals]
        out_above, out_below, own_below = out & card - 1, out & -card, own & -card
        above, wins, next_cheapest = count(out_above), card & beaters != 0, pack.cheapest_points(own)
        features = [above, above == 0, above == 1, count(out_below), count(out_below & strongest(own_below) - 1)]
        features += [count(own & card - 1), count(own_below), own_below == 0, wins, wins & (own_below & beaters == 0)]
        features += [group == TRUMPS, group == table.group_led[deals], card & pack.top_trumps != 0]
        features += [points, points >= BIG, points == 0, points * (above == 0), (points + table.pot[deals]) * wins]
        features += [pack.points_in(out_above), pack.points_in(out_below), next_cheapest]
        features.append((next_cheapest >= BIG) & (own & -strongest(out) != 0))  # it guards a ten
        return features + self.odds.cards(deals, cards, group, wins, self.waiting)
