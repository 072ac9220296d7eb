"""What a seat knows about a card in 3-5-8: one column for each card."""

import numpy as np

from game.ai.batch.bits import TRUMPS, Array, count, strongest
from game.ai.batch.inputs.columns import by_seat, stacked
from game.ai.batch.table import NOTHING_LED, Table


def standing(table: Table, seats: Array) -> list[Array]:
    """How near each of these seats is to its target."""
    needs = table.needs()[seats, table.deals]
    return [np.clip(needs, -1, 9), needs <= 0, needs == 1, needs == 2, needs > table.at_stake()]


def card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    known = _SeatFeatures(table, seat)
    group = table.group_of(deals, cards)
    in_group = group * len(table) + deals
    own_groups, side_suits = known.groups()
    their_groups = known.their_groups()
    situation = np.concatenate([known.situation(), side_suits, own_groups[:, TRUMPS], their_groups[:, TRUMPS]])
    groups = np.concatenate([own_groups, their_groups])
    return np.concatenate(
        [
            known.cards(deals, cards, group, table.groups.take(in_group)),
            groups.reshape(len(groups), -1).take(in_group, axis=1),
            situation.take(deals, axis=1),
        ]
    )


def hidden_card_features(table: Table, seat: Array, deals: Array, cards: Array) -> Array:
    """For the belief network: the features of a card that the seat cannot see, and what the others did about it."""
    others = table.clockwise_from(seat)[1:, deals]
    marks = [table.holds[seat[deals], others, deals], table.lacks[seat[deals], others, deals]]
    marks += [table.ducked[others, deals], table.undercards[others, deals]]
    suit = table.groups[table.group_of(deals, cards), deals]
    higher = suit & (np.int64(1) << cards) - 1
    theirs = [mark >> cards & 1 for mark in marks]
    theirs += [count(table.played[others, deals] & higher), count(table.led[others, deals] & higher)]
    return np.concatenate([card_features(table, seat, deals, cards), by_seat(theirs), stacked([count(higher)])])


class _SeatFeatures:
    def __init__(self, table: Table, seat: Array) -> None:
        self.table, deals = table, table.deals
        self.everyone = table.clockwise_from(seat)
        self.others = self.everyone[1:]
        self.at = self.others * len(table) + deals
        self.hand = table.hands[seat, deals]
        self.out = table.unplayed & ~self.hand & ~table.discards[seat, deals]
        self.holds = table.holds[seat, self.others, deals] & self.out
        elsewhere = np.bitwise_or.reduce(self.holds) & ~self.holds
        self.possible = self.out & ~table.lacks[seat, self.others, deals] & ~elsewhere
        self.likely = self.possible & ~table.ducked.take(self.at)
        self.waiting = table.waiting >> self.others & 1 != 0
        self.void = table.void[self.others, :, deals].transpose(0, 2, 1)  # by seat, group and deal

    def groups(self) -> tuple[Array, Array]:
        """The own holding in each group, and a summary of the side suits."""
        table = self.table
        own, out = self.hand & table.groups, self.out & table.groups
        length, missing = count(own), count(out)
        tops = count(own & strongest(out) - 1)
        features = [length, length == 1, length == 2, missing, missing == 0, missing == 1, missing == 2, tops]
        rest, guarded = own, np.zeros_like(length)
        for nth in range(4):
            best = strongest(rest)
            above = np.minimum(count(out & best - 1), 5)
            features.append(np.where(best, 5 - above, 0))
            guarded += (best != 0) & (above + nth < length) & (above <= 2)
            rest = rest ^ best
        features += [guarded, length == 0]
        open_suit = missing[:TRUMPS] > 0
        lengths = length[:TRUMPS]
        sides = [tops[:TRUMPS], guarded[:TRUMPS], tops[:TRUMPS] > 0, lengths * ~open_suit]
        sides += [(lengths == size) & open_suit for size in range(3)]
        summary = [*(side.sum(axis=0, dtype=np.uint8) for side in sides), lengths.max(axis=0)]
        return stacked(features), stacked(summary)

    def their_groups(self) -> Array:
        """What is known or likely about the others in each group."""
        table = self.table
        masks = [self.holds, self.likely, self.possible & ~table.undercards.take(self.at), table.played.take(self.at)]
        counts = [count(mask[:, None] & table.groups) for mask in (*masks, table.led.take(self.at))]
        may_trump = ~self.void[:, TRUMPS] & self.waiting & (self.possible & table.trumps != 0)
        threat = (self.void & may_trump[:, None]).any(axis=0)
        return np.concatenate([stacked([self.void, *counts]).reshape(-1, *threat.shape), threat[None]])

    def situation(self) -> Array:
        table = self.table
        behind = self.waiting.sum(axis=0)
        following = table.group_led != NOTHING_LED
        held = count(self.hand)
        targets = table.targets[self.everyone, table.deals]
        own = [held, held <= 3, behind, behind == 0, following, table.group_led == TRUMPS, table.for_target]
        own += [count(table.beaters & self.out & table.groups[table.group_led, table.deals]) * following, targets[0]]
        theirs = [self.waiting, (self.others == table.winner) & following]
        everyone = [
            *standing(table, self.everyone),
            targets == targets.max(axis=0),
            table.exchanged[self.everyone, table.deals],
        ]
        return np.concatenate([stacked(own), by_seat(theirs), by_seat(everyone)])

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
        theirs = [likely, count(self.holds.take(deals, axis=1) & higher)]
        theirs.append(np.minimum(count(self.possible.take(deals, axis=1) & higher), 3))
        return np.concatenate([stacked(features), by_seat(theirs)])
