"""Compares actions over the deals that fit the view. An ending is solved in all of them. Before that, each action is
taken in the same sampled deals, the policy plays on, and the critic scores."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.batch.bits import Array, flags
from game.ai.batch.critic import clipped, final_result, read_estimate
from game.ai.batch.decisions import advance_opening, greedy, play_by_policy
from game.ai.batch.inputs import open_features
from game.ai.batch.luck import as_estimate, draws_since
from game.ai.batch.network import Networks
from game.ai.batch.table import Table
from game.ai.endgame import Solver, tree_size
from game.ai.results import Results
from game.ai.sampling import all_deals, sample_deals
from game.ai.search_root import SearchRoot
from game.engine.actions import Action, Kind
from game.engine.piles import Zone
from game.thinking import Thinking

# Deals in one batch, so that no step takes more than 2 ms.
PLAY_BATCH, OPENING_BATCH, ODDS_BATCH, SOLVER_BATCH = 160, 96, 120, 400
FEWEST_DEALS, MOST_DEALS, MOST_STAGES = 12, 400, 7
ENDING = 12  # with no more cards than these left, every action is tried
SOLVED_STOCK = 2  # with two players, sampled deals are solved once this much has been drawn
MOST_HIDDEN, MOST_SOLVED = 12, 210_000  # cards, and ways to play all deals: enough for any last three tricks of 3-5-8

Gaps = Mapping[Action, float]  # the actions to compare, as `SearchRoot.candidates` gives them


class Horizon(NamedTuple):
    """How far sampled deals are played. The critic has less noise than the real result, but errs in ways of its own."""

    to_the_end: int  # with no more cards than these left, all are played
    ahead: int  # otherwise these, and on to the end of the trick, before the critic is asked


FOR_TRICKS, FOR_POINTS = Horizon(33, 15), Horizon(ENDING, 9)


def solve(root: SearchRoot, networks: Networks, gaps: Gaps) -> Thinking[Results | None]:
    """Solves every deal that fits the view. None if that is too much work."""
    most = MOST_SOLVED / tree_size(root.view.hand_sizes, root.pack.counts_points)
    most *= min(1, 3 / root.table.seats) ** 2  # more seats make every way longer and every position larger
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
    solver, actions, parts = Solver(root.table, match, root.seat), list(gaps), []
    which, deals = np.divmod(np.arange(len(actions) * len(weights)), len(weights))
    for batch in batches(len(deals), SOLVER_BATCH):
        table = root.with_hands(hands, deals[batch])
        root.apply(table, None, actions, which[batch])
        yield
        parts.append((yield from solver.outcomes(table)))
    outcomes = np.concatenate(parts, axis=1).reshape(-1, len(actions), len(weights))
    return Results(outcomes, np.tile(weights, (len(gaps), 1)), np.array([*gaps.values()]), root.pack.unit, exact=True)


def simulate(
    root: SearchRoot, networks: Networks, gaps: Gaps, work: int, rng: np.random.Generator, for_all: int = 0
) -> Thinking[Results]:
    """Simulates up to about `work` moves, in stages. After each, the actions that are clearly behind are given up.

    The first stage has every action, and `for_all` moves if that is more than a batch.
    """
    rollout, actions = _Rollout(root, networks), list(gaps)
    yield
    beliefs = root.beliefs(networks)
    yield
    outcomes, weights, live = np.zeros((3, len(actions), 0)), np.zeros((len(actions), 0)), np.arange(len(actions))
    columns = max(min(rollout.batch, work // rollout.moves), for_all // rollout.moves)
    for _ in range(MOST_STAGES):
        size = min(max(columns // len(live), FEWEST_DEALS), MOST_DEALS)
        cards = yield from sample_deals(root.slots, beliefs, size, rng)
        outcomes, weights = np.pad(outcomes, [(0, 0), (0, 0), (0, size)]), np.pad(weights, [(0, 0), (0, size)])
        outcomes[:, live, -size:] = yield from rollout.outcomes([actions[at] for at in live], cards)
        weights[live, -size:] = 1
        results = Results(outcomes, weights, np.array([*gaps.values()]), root.pack.unit, rollout.estimates)
        if rollout.estimates and len(root.table.stock):
            results = results.steadied()
        work -= size * len(live) * rollout.moves
        live, columns = results.contenders(), rollout.batch
        if len(live) == 1 or work < columns * rollout.moves / 2:
            break
        yield
    return results


def batches(size: int, most: int) -> list[Array]:
    return np.array_split(np.arange(size), -(-size // most))


class _Rollout:
    def __init__(self, root: SearchRoot, networks: Networks) -> None:
        table, view, left = root.table, root.view, root.plays_left
        self._root, self._networks, self.match = root, networks, root.match_value(networks)
        solves = table.seats == 2 and len(table.stock) <= SOLVED_STOCK and left <= ENDING
        self._solver = Solver(table, self.match, root.seat) if solves else None
        to_the_end, ahead = FOR_POINTS if table.pack.counts_points else FOR_TRICKS
        self.estimates = root.is_whole_deal and left > to_the_end
        self._ahead = left if not self.estimates else 0 if root.opening else ahead
        self.moves = min(self._ahead, left) + 2 + table.seats * table.pack.counts_points  # odds and luck cost extra
        self.batch = ODDS_BATCH if table.pack.counts_points and table.seats > 2 else PLAY_BATCH
        if opening := root.opening:
            self.batch = OPENING_BATCH
            gifts = int(opening.owed.clip(0).sum())
            self.moves += 2 * gifts + opening.discards_left + 2 * (root.kind != Kind.DISCARD)
        elif not view.board.trick:
            self.moves += 1

    def outcomes(self, actions: Sequence[Action], cards: Array) -> Thinking[Array]:
        """The seat's outcomes by action and deal. `cards` are the hidden ones, by slot and deal."""
        which, deals = np.divmod(np.arange(len(actions) * cards.shape[1]), cards.shape[1])
        parts = []
        for batch in batches(len(deals), self.batch):
            table, opening = self._root.with_cards(cards[:, deals[batch]])
            self._root.apply(table, opening, actions, which[batch])
            yield
            while opening and not opening.over:
                advance_opening(opening, greedy(self._networks))
                yield
            parts.append((yield from self._played_on(table)))
        return np.concatenate(parts, axis=1).reshape(-1, len(actions), cards.shape[1])

    def _played_on(self, table: Table) -> Thinking[Array]:
        """The seat's outcomes in the table, which is one action past the root, less the luck of the draws."""
        if not self.estimates:
            while not table.over:
                if self._solver and not table.stock_left.any():
                    return (yield from self._solver.outcomes(table))
                yield from play_by_policy(table, self._networks)
            return self.match.outcomes(table.taken)[:, self._root.seat]
        luck = np.zeros(table.taken.shape)
        estimate = yield from self._estimate(table, luck)
        estimate -= as_estimate(luck, estimate[1].mean(axis=1, keepdims=True))
        yield
        return self.match.estimated_outcomes(estimate, table.at_stake())[:, self._root.seat]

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
            yield from play_by_policy(table, self._networks)
            played += 1
        return final_result(table)
