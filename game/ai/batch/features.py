"""What a seat knows about a card, as the input of a network: one column of small integers for each card.

Everything is relative to the cards still out and to the seat, so suits and seats need not be learnt one by one.
Other hands are never read, only their sizes. Any change here needs new weights.
"""

from collections.abc import Sequence

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, count, strongest
from game.ai.batch.table import NOTHING_LED, Table

MOST_SEATS = 6


def seat_slots(table: Table) -> int:
    """The seats a network has room for: tables of three to six at 55 share one."""
    return table.seats if table.pack.trick_value or table.seats == 2 else MOST_SEATS


def stacked(features: Sequence[Array]) -> Array:
    result = np.empty((len(features), *features[0].shape), np.int8)
    for row, feature in enumerate(features):
        result[row] = feature
    return result


def by_slot(features: Sequence[Array], slots: int) -> Array:
    """Flattens features that have a leading axis of seats, leaving zeros for seats that are not there."""
    seats, size = features[0].shape
    result = np.zeros((len(features), slots, size), np.int8)
    for row, feature in enumerate(features):
        result[row, :seats] = feature
    return result.reshape(len(features) * slots, size)


def standing(table: Table, seats: Array) -> list[Array]:
    """How near each of these seats is to its goal."""
    needs, left = table.needs()[seats, table.deals], table.at_stake()
    if table.pack.trick_value:
        return [np.clip(needs, -1, 9), needs <= 0, needs == 1, needs == 2, needs > left]
    return [np.clip(needs, -40, 40), needs < 0, np.abs(needs) > left]


def card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    """`seat` is the one who looks, for every deal of the table. `deals` and `cards` name the columns."""
    sight = _Sight(table, seat)
    group = table.group_of(deals, cards)
    in_group = group * len(table) + deals
    own_groups, side_suits = sight.groups()
    their_groups = sight.their_groups()
    situation = np.concatenate([sight.situation(), side_suits, own_groups[:, TRUMPS], their_groups[:, TRUMPS]])
    groups = np.concatenate([own_groups, their_groups])
    return np.concatenate(
        [
            sight.cards(deals, cards, group, table.groups.take(in_group)),
            groups.reshape(len(groups), -1).take(in_group, axis=1),
            situation.take(deals, axis=1),
        ]
    )


class _Sight:
    def __init__(self, table: Table, seat: Array) -> None:
        self.table, self.seat, deals = table, seat, table.deals
        self.slots = seat_slots(table)
        self.everyone = (seat + np.arange(table.seats)[:, None]) % table.seats
        self.others = self.everyone[1:]
        self.at = self.others * len(table) + deals
        self.hand = table.hands[seat, deals]
        self.out = table.unplayed & ~self.hand & ~table.buried[seat, deals]
        self.placed = table.placed[seat, self.others, deals] & self.out
        elsewhere = np.bitwise_or.reduce(self.placed) & ~self.placed
        self.possible = self.out & ~table.denied[seat, self.others, deals] & ~elsewhere
        self.likely = self.possible & ~table.ducked.take(self.at)
        self.waiting = table.waiting >> self.others & 1 != 0
        self.room = np.minimum(table.room[self.others, :, deals].transpose(0, 2, 1), 4)  # by seat, group and deal

    def groups(self) -> tuple[Array, Array]:
        """The own holding in each group, and a summary of the side suits."""
        table = self.table
        own, out = self.hand & table.groups, self.out & table.groups
        length, missing = count(own), count(out)
        masters = count(own & strongest(out) - 1)
        features = [length, length == 1, length == 2, missing, missing == 0, missing == 1, missing == 2, masters]
        rest, guarded = own, np.zeros_like(length)
        for nth in range(4 if table.pack.trick_value else 2):
            best = strongest(rest)
            above = np.minimum(count(out & best - 1), 5)
            features.append(np.where(best, 5 - above, 0))
            guarded += (best != 0) & (above + nth < length) & (above <= 2)
            rest = rest ^ best
        features += [guarded, length == 0]
        if not table.pack.trick_value:
            features += [table.pack.points_in(own), table.pack.points_in(out)]
        open_suit = missing[:TRUMPS] > 0
        lengths = length[:TRUMPS]
        sides = [masters[:TRUMPS], guarded[:TRUMPS], masters[:TRUMPS] > 0, lengths * ~open_suit]
        sides += [(lengths == size) & open_suit for size in range(3)]
        summary = [*(side.sum(axis=0, dtype=np.uint8) for side in sides), lengths.max(axis=0)]
        return stacked(features), stacked(summary)

    def their_groups(self) -> Array:
        """What is known and suspected of the others in each group."""
        table = self.table
        masks = [self.placed, self.likely, self.possible & ~table.spared.take(self.at), table.spent.take(self.at)]
        counts = [count(mask[:, None] & table.groups) for mask in (*masks, table.led.take(self.at))]
        features = [self.room == 0, *counts] if table.pack.trick_value else [self.room == 0, self.room, *counts[1:4]]
        flat = [feature.reshape(table.seats - 1, -1) for feature in features]
        may_trump = (self.room[:, TRUMPS] > 0) & self.waiting & (self.possible & table.trumps != 0)
        threat = ((self.room == 0) & may_trump[:, None]).any(axis=0)
        return np.concatenate([by_slot(flat, self.slots - 1).reshape(-1, *threat.shape), threat[None]])

    def situation(self) -> Array:
        table = self.table
        behind = self.waiting.sum(axis=0)
        following = table.group_led != NOTHING_LED
        held = count(self.hand)
        own = [held, held <= 3, behind, behind == 0, following, table.group_led == TRUMPS, table.for_target]
        own.append(count(table.beaters & self.out & table.groups[table.group_led, table.deals]) * following)
        theirs = [self.waiting, (self.others == table.winner) & following]
        everyone = standing(table, self.everyone)
        if table.pack.trick_value:
            targets = table.targets[self.everyone, table.deals]
            everyone += [targets >= 8, table.exchanged[self.everyone, table.deals]]
            own.append(targets[0])
        else:
            left = table.stock_left
            turn_up = table.turn_up * (left > 0)
            own += [table.pot, left, left == 0, left <= table.seats, left <= 2 * table.seats]
            own += [np.full(len(table), table.seats), table.pack.points_in(self.hand), table.pack.points_in(self.out)]
            own += [table.pack.points_in(turn_up), count(table.unplayed & table.trumps & turn_up - 1)]
            theirs.append(count(table.hands.take(self.at)))
        return np.concatenate([stacked(own), by_slot(theirs, self.slots - 1), by_slot(everyone, self.slots)])

    def cards(self, deals: Array, cards: Array, group: Array, suit: Array) -> Array:
        table = self.table
        card = np.int64(1) << cards
        higher, lower = suit & card - 1, suit & -card ^ card
        hand, out, beaters = self.hand[deals], self.out[deals], table.beaters[deals]
        above, below = count(out & higher), count(out & lower)
        own_above, own_below = count(hand & higher), count(hand & lower)
        wins = card & beaters != 0
        gap = count(out & lower & strongest(hand & lower) - 1)
        features = [above, above == 0, above == 1, above == 2, below, below == 0, np.minimum(gap, 4)]
        features += [own_above, own_above == 0, own_below, own_below == 0, own_below >= above]
        features += [wins, wins & (hand & lower & beaters == 0), group == TRUMPS, group == table.group_led[deals]]
        likely = count(self.likely.take(deals, axis=1) & higher)
        features.append(wins & ~((likely > 0) & self.waiting.take(deals, axis=1)).any(axis=0))
        theirs = [likely, count(self.placed.take(deals, axis=1) & higher)]
        if table.pack.trick_value:
            theirs.append(np.minimum(count(self.possible.take(deals, axis=1) & higher), 3))
        else:
            points = table.pack.points[cards]
            features += [points, points >= 10, points == 0, card & table.pack.top_trumps != 0]
            features += [table.pack.points_in(out & lower), (points + table.pot[deals]) * wins]
        return np.concatenate([stacked(features), by_slot(theirs, self.slots - 1)])


def suspicion_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    """For cards that the seat cannot see: the same, and what each of the others did about that very card."""
    others = (seat[deals] + np.arange(1, table.seats)[:, None]) % table.seats
    marks = [table.placed[seat[deals], others, deals], table.denied[seat[deals], others, deals]]
    marks += [table.ducked[others, deals], table.spared[others, deals]]
    suit = table.groups[table.group_of(deals, cards), deals]
    higher = suit & (np.int64(1) << cards) - 1
    theirs = [mark >> cards & 1 for mark in marks]
    theirs += [count(table.spent[others, deals] & higher), count(table.led[others, deals] & higher)]
    return np.concatenate(
        [card_features(table, seat, deals, cards), by_slot(theirs, seat_slots(table) - 1), stacked([count(higher)])]
    )
