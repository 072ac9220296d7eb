"""Compares actions over the deals that fit the view. An ending is solved in all of them. Before that, each action is
taken in the same sampled deals, the policy plays on, and the critic scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.ai.batch.bits import Array, flags
from game.ai.batch.critic import clipped, final_result, read_estimate
from game.ai.batch.decisions import advance_opening, greedy, open_choices, play_candidates
from game.ai.batch.inputs import open_features
from game.ai.batch.luck import as_estimate, draws_since
from game.ai.batch.network import Networks
from game.ai.batch.table import Table
from game.ai.endgame import SAME_VALUE, Solver, tree_size
from game.ai.evaluation import TIE_BREAK
from game.ai.match_value import TAKEN, WIN_CHANCE
from game.ai.sampling import all_deals, sample_deals
from game.ai.search_root import SearchRoot
from game.engine.actions import Action, Kind
from game.engine.piles import Zone
from game.thinking import Thinking

# Deals in one batch, so that no step takes more than 2 ms.
PLAY_BATCH, OPENING_BATCH, ODDS_BATCH, SOLVER_BATCH = 160, 96, 120, 400
FEWEST_DEALS, MOST_DEALS = 12, 400
# Played out, and then to the end of the trick, before the critic is asked.
CARDS_AHEAD_FOR_TRICKS, CARDS_AHEAD_FOR_POINTS = 6, 9
CARDS_TO_THE_END = 12  # with no more than these left, the deal is played out
SOLVED_STOCK = 2  # with two players, sampled deals are solved once this much has been drawn
MOST_HIDDEN, MOST_SOLVED = 12, 210_000  # cards, and ways to play all deals: enough for any last three tricks of 3-5-8


@dataclass(frozen=True)
class Results:
    """The seat's results, by action and deal."""

    outcomes: Array  # with the rows of `MatchValue.outcomes` as a first axis
    values: Array
    weights: Array  # by deal, adding up to 1
    unit: int  # the tricks or card points that count as one trick
    estimated: bool = False  # whether the critic was asked
    exact: bool = False  # whether these are all deals, solved

    def paired_error(self, amounts: Array, other: int) -> Array:
        """By action, the standard error of its difference to the other."""
        if self.exact:
            return np.zeros(len(amounts))
        error: Array = (amounts - amounts[other]).std(axis=1, ddof=1) / amounts.shape[1] ** 0.5
        return error

    @cached_property
    def trick_value(self) -> float:
        """The slope of the value over the tricks taken."""
        taken = self.outcomes[TAKEN] / self.unit
        taken = taken - (taken @ self.weights).mean()
        slope = (taken * self.values @ self.weights).sum() / ((taken**2 @ self.weights).sum() + 1e-9)
        return max(TIE_BREAK, float(slope))

    @cached_property
    def dominated(self) -> Array:
        """By action, whether another wins the match as often in every deal and more often in one.

        Between actions that are alike in that, the tricks or card points decide in the same way.
        """
        if not self.exact:
            return np.zeros(len(self.values), np.bool_)
        wins, more = ((x[:, None] > x + SAME_VALUE).any(axis=2) for x in self.outcomes[[WIN_CHANCE, TAKEN]])
        beaten: Array = (~wins.T & (wins | more & ~more.T)).any(axis=0)
        return beaten


def solve(root: SearchRoot, networks: Networks, actions: Sequence[Action]) -> Thinking[Results | None]:
    """Solves every deal that fits the view. None if that is too much work."""
    most = MOST_SOLVED / tree_size(root.view.hand_sizes)
    if root.opening or len(root.table.stock) or len(root.slots) > MOST_HIDDEN or most < 1:
        return None
    if any(slot.place.zone not in (Zone.HAND, Zone.DISCARDS) for slot in root.slots):
        return None
    if not (hands := (yield from all_deals(root.slots, most))):
        return None
    beliefs, match = root.beliefs(networks), root.match_value(networks)
    yield
    weights = np.ones(1)
    for place, masks in hands.items():
        suited = beliefs[[slot.place == place for slot in root.slots]].max(axis=0)
        weights = weights * np.exp(flags(masks, 64) @ np.log(suited + 1e-30))
        yield
    solver, parts = Solver(root.table, match, root.seat), []
    which, deals = np.divmod(np.arange(len(actions) * len(weights)), len(weights))
    for batch in _batches(len(deals), SOLVER_BATCH):
        table = root.with_hands(hands, deals[batch])
        root.apply(table, None, actions, which[batch])
        yield
        parts.append((yield from solver.outcomes(table)))
    outcomes = np.concatenate(parts, axis=1).reshape(-1, len(actions), len(weights))
    return Results(outcomes, match.values(outcomes), weights / weights.sum(), root.pack.unit, exact=True)


def simulate(
    root: SearchRoot, networks: Networks, actions: Sequence[Action], work: int, rng: np.random.Generator
) -> Thinking[Results]:
    """Simulates the actions, for about `work` moves in all."""
    rollout = _Rollout(root, networks)
    size = min(max(work // (len(actions) * rollout.moves), FEWEST_DEALS), MOST_DEALS)
    yield
    weights = root.beliefs(networks)
    yield
    cards = yield from sample_deals(root.slots, weights, size, rng)

    which, deals = np.divmod(np.arange(len(actions) * size), size)
    parts = []
    for batch in _batches(len(deals), rollout.batch):
        table, opening = root.with_cards(cards[:, deals[batch]])
        root.apply(table, opening, actions, which[batch])
        yield
        while opening and not opening.over:
            advance_opening(opening, greedy(networks))
            yield
        parts.append((yield from rollout.outcomes(table)))
    outcomes = np.concatenate(parts, axis=1).reshape(-1, len(actions), size)
    return Results(outcomes, rollout.match.values(outcomes), np.full(size, 1 / size), root.pack.unit, rollout.estimates)


def _batches(size: int, most: int) -> list[Array]:
    return np.array_split(np.arange(size), -(-size // most))


class _Rollout:
    def __init__(self, root: SearchRoot, networks: Networks) -> None:
        table, view, left = root.table, root.view, root.plays_left
        self._networks, self._seat, self.match = networks, root.seat, root.match_value(networks)
        solves = table.seats == 2 and len(table.stock) <= SOLVED_STOCK and left <= CARDS_TO_THE_END
        self._solver = Solver(table, self.match, root.seat) if solves else None
        self.estimates = root.is_whole_deal and left > CARDS_TO_THE_END
        ahead = CARDS_AHEAD_FOR_POINTS if table.pack.counts_points else CARDS_AHEAD_FOR_TRICKS
        self._ahead = left if not self.estimates else 0 if root.opening else ahead
        self.moves = self._ahead + 2
        self.batch = ODDS_BATCH if table.pack.counts_points and table.seats > 2 else PLAY_BATCH
        if opening := root.opening:
            self.batch = OPENING_BATCH
            gifts = int(opening.owed.clip(0).sum())
            self.moves += 2 * gifts + opening.discards_left + 2 * (root.kind != Kind.DISCARD)
        elif not view.board.trick:
            self.moves += 1

    def outcomes(self, table: Table) -> Thinking[Array]:
        """The seat's outcomes in the table, which is one action past the root, less the luck of the draws."""
        if not self.estimates:
            while not table.over:
                if self._solver and not table.stock_left.any():
                    return (yield from self._solver.outcomes(table))
                yield from self._play(table)
            return self.match.outcomes(table.taken)[:, self._seat]
        luck = np.zeros(table.taken.shape)
        estimate = yield from self._estimate(table, luck)
        estimate -= as_estimate(luck, estimate[1].mean(axis=1, keepdims=True))
        yield
        return self.match.estimated_outcomes(estimate, table.at_stake())[:, self._seat]

    def _estimate(self, table: Table, luck: Array) -> Thinking[Array]:
        played = drawn = 0
        while not table.over:
            if table.between_tricks and (draws := draws_since(table, drawn)):
                luck += draws.luck(self._networks["luck"], table)
                drawn = int(table.drawn[0])
                yield
            if played >= self._ahead and table.between_tricks:
                features = open_features(table)
                yield
                return clipped(table, read_estimate(table, self._networks["critic"](features)))
            yield from self._play(table)
            played += 1
        return final_result(table)

    def _play(self, table: Table) -> Thinking[None]:
        chosen, deals, cards = open_choices(table)
        if len(deals):
            candidates = play_candidates(table, deals, cards)
            yield
            columns = greedy(self._networks)(candidates)
            chosen[deals[columns]] = cards[columns]
            yield
        table.play(chosen)
