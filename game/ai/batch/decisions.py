"""Each kind of decision as a list of candidates for a network to score."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.ai.batch.bits import Array, count, strongest, weakest_index
from game.ai.batch.inputs import card_features
from game.ai.batch.inputs.columns import stacked
from game.ai.batch.network import Networks
from game.ai.batch.opening import Opening
from game.ai.batch.table import Table
from game.thinking import Thinking


def _firsts(deals: Array) -> Array:
    """Marks where a new deal begins."""
    firsts: Array = np.concatenate([[True], deals[1:] != deals[:-1]])
    return firsts


@dataclass
class Candidates:
    """One column for each candidate, sorted by deal."""

    kind: str  # names the network that scores them
    deals: Array
    seats: Array
    features: Array

    @cached_property
    def starts(self) -> Array:
        """The first column of each deal."""
        return np.flatnonzero(_firsts(self.deals))

    @cached_property
    def decision(self) -> Array:
        """For each column, the place of its deal among those that have candidates."""
        places: Array = np.cumsum(_firsts(self.deals)) - 1
        return places

    def best(self, scores: Array) -> Array:
        """The column with the highest score in each deal."""
        top = np.flatnonzero(scores == np.maximum.reduceat(scores, self.starts)[self.decision])
        first: Array = top[_firsts(self.deals[top])]
        return first


Chooser = Callable[[Candidates], Array]  # returns one column for each deal


def greedy(networks: Networks) -> Chooser:
    return lambda candidates: candidates.best(networks[candidates.kind](candidates.features)[0])


def play_candidates(table: Table, deals: Array, cards: Array) -> Candidates:
    return Candidates("play", deals, table.to_move[deals], card_features(table, table.to_move, deals, cards))


def open_choices(table: Table) -> tuple[Array, Array, Array]:
    """A legal card for every deal; then the deal and card of each candidate, where there is a choice."""
    deals, cards = table.choices()
    chosen = np.empty(len(table), np.int64)
    chosen[deals] = cards
    free = np.bincount(deals)[deals] > 1
    return chosen, deals[free], cards[free]


def play_by_policy(table: Table, networks: Networks) -> Thinking[Array]:
    """Plays the policy's favourite card in every deal, and returns those cards."""
    chosen, deals, cards = open_choices(table)
    if len(deals):
        candidates = play_candidates(table, deals, cards)
        yield
        columns = greedy(networks)(candidates)
        chosen[deals[columns]] = cards[columns]
        yield
    table.play(chosen)
    return chosen


def _lowest_of_each_suit(table: Table, hands: Array) -> tuple[Array, Array]:
    """The only cards worth parting with: a higher one of the same suit would do the same at more cost."""
    holdings = hands[:, None] & table.pack.suits
    deals, suits = np.nonzero(holdings)
    return deals, weakest_index(holdings[deals, suits])


def gift_candidates(opening: Opening) -> tuple[Candidates, Array, Array]:
    """Also returns the card and the receiver of each."""
    table, givers = opening.table, opening.givers()
    deals, cards = _lowest_of_each_suit(table, table.hands[givers, table.deals])
    pairs, receivers = np.nonzero(opening.owed[:, deals].T < 0)
    deals, cards = deals[pairs], cards[pairs]
    seats, suit = givers[deals], table.pack.suits[table.pack.suit_of[cards]]
    extras = [(receivers - seats) % table.seats == 1, table.targets[receivers, deals], receivers == opening.declarer]
    extras += [opening.owed[seats, deals], opening.owed[receivers, deals]]
    extras += [count(opening.pending[receivers, deals] & suit), count(opening.pending.sum(axis=0)[deals] & suit)]
    features = np.concatenate([card_features(table, givers, deals, cards), stacked(extras)])
    return Candidates("give", deals, seats, features), cards, receivers


def trump_candidates(opening: Opening) -> tuple[Candidates, Array]:
    """Also returns the suit of each."""
    deals, suits = np.nonzero(opening.table.unplayed[:, None] & opening.table.pack.suits)
    supposed = opening.table.take(deals)
    supposed.name_trumps(supposed.pack.suits[suits])
    seats = np.full(len(deals), opening.declarer)
    features = card_features(supposed, seats, supposed.deals, weakest_index(strongest(supposed.trumps)))
    extras = stacked([np.full(len(deals), opening.discard_first)])
    return Candidates("trump", deals, seats, np.concatenate([features, extras])), suits


def discard_candidates(opening: Opening) -> tuple[Candidates, Array]:
    """Also returns the card of each."""
    table, left = opening.table, opening.discards_left
    deals, cards = _lowest_of_each_suit(table, table.hands[opening.declarer])
    seats = np.full(len(table), opening.declarer)
    suit = table.pack.suits[table.pack.suit_of[cards]]
    hand = table.hands[opening.declarer, deals]
    losers = count(hand & suit & -strongest(suit & ~hand & ~table.discards[opening.declarer, deals]))
    extras = [np.full(len(deals), value) for value in (left, left == 1, opening.discard_first)]
    extras += [count(hand & suit) <= left, losers <= left, losers]
    features = np.concatenate([card_features(table, seats, deals, cards), stacked(extras)])
    return Candidates("discard", deals, seats[deals], features), cards


def advance_opening(opening: Opening, chooser: Chooser) -> None:
    """Makes the next decision of the opening, in every deal that has one."""
    if opening.exchanging:
        candidates, cards, receivers = gift_candidates(opening)
        columns = chooser(candidates)
        opening.give(candidates.deals[columns], cards[columns], receivers[columns])
    elif opening.awaits_trump:
        candidates, suits = trump_candidates(opening)
        opening.name_trump(suits[chooser(candidates)])
    else:
        candidates, cards = discard_candidates(opening)
        opening.discard(cards[chooser(candidates)])
