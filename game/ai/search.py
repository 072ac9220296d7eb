"""Monte Carlo search: each action is taken in the same sampled deals, the policy plays on, and the critic scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.critic import clipped, final_result, read_estimate, utility
from game.ai.batch.decisions import advance_opening, greedy, open_choices, play_candidates
from game.ai.batch.inputs import open_features
from game.ai.batch.luck import as_estimate, draws_since
from game.ai.batch.network import Networks
from game.ai.batch.table import Table
from game.ai.endgame import Solver, is_open_ending
from game.ai.sampling import sample_deals
from game.ai.search_root import SearchRoot
from game.engine.actions import Action, Kind
from game.thinking import Thinking

# Deals in one batch, so that no step takes more than 2 ms.
PLAY_BATCH, OPENING_BATCH, ODDS_BATCH = 160, 96, 120
FEWEST_DEALS, MOST_DEALS = 12, 400
# Played out, and then to the end of the trick, before the critic is asked.
CARDS_AHEAD_FOR_TRICKS, CARDS_AHEAD_FOR_POINTS = 6, 9
CARDS_TO_THE_END = 12  # with no more than these left, the deal is played out
SOLVED_STOCK = 2


@dataclass(frozen=True)
class Results:
    """The seat's results, by action and sampled deal."""

    taken: Array  # tricks or card points
    success: Array
    utility: Array  # in the pack's units
    estimated: bool  # whether the critic was asked


def paired_error(values: Array, other: int) -> Array:
    """By action, the standard error of its difference to the other."""
    error: Array = (values - values[other]).std(axis=1, ddof=1) / values.shape[1] ** 0.5
    return error


def simulate(
    root: SearchRoot, networks: Networks, actions: Sequence[Action], work: int, rng: np.random.Generator
) -> Thinking[Results]:
    """Simulates the actions, for about `work` moves in all."""
    rollout = _Rollout(root, networks)
    size = min(max(work // (len(actions) * rollout.moves), FEWEST_DEALS), MOST_DEALS)
    if len({slot.place for slot in root.slots}) <= 1 and len(root.table.stock) <= 1:
        size = 2  # every card is known
    weights = root.beliefs(networks)
    yield
    cards = yield from sample_deals(root.slots, weights, size, rng)

    which, deals = np.divmod(np.arange(len(actions) * size), size)
    batches = -(-len(deals) // rollout.batch)
    parts = []
    for batch in np.array_split(np.arange(len(deals)), batches):
        table, opening = root.with_cards(cards[:, deals[batch]])
        root.apply(table, opening, actions, which[batch])
        yield
        while opening and not opening.over:
            advance_opening(opening, greedy(networks))
            yield
        estimate = yield from rollout.estimate(table)
        parts.append([*estimate[:, root.seat], utility(table, estimate)[root.seat]])
    taken, success, worth = np.concatenate(parts, axis=1).reshape(3, len(actions), size)
    return Results(taken * root.pack.unit, success, worth, rollout.estimates)


class _Rollout:
    def __init__(self, root: SearchRoot, networks: Networks) -> None:
        table, view, left = root.table, root.view, root.plays_left
        self._networks = networks
        self._solver = Solver(table) if table.seats == 2 and len(table.stock) <= SOLVED_STOCK else None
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

    def estimate(self, table: Table) -> Thinking[Array]:
        """The estimated results of the table, which is one action past the root, less the luck of its draws."""
        luck = np.zeros(table.taken.shape)
        estimate = yield from self._played_on(table, luck)
        return estimate - as_estimate(luck, estimate[1].mean(axis=1, keepdims=True))

    def _played_on(self, table: Table, luck: Array) -> Thinking[Array]:
        played = drawn = 0
        while not table.over:
            if self.estimates and table.between_tricks and (draws := draws_since(table, drawn)):
                luck += draws.luck(self._networks["luck"], table)
                drawn = int(table.drawn[0])
                yield
            if self._solver and is_open_ending(table):
                return (yield from self._solver.estimate(table))
            if self.estimates and played >= self._ahead and table.between_tricks:
                features = open_features(table)
                yield
                return clipped(table, read_estimate(table, self._networks["critic"](features)))
            chosen, deals, cards = open_choices(table)
            if len(deals):
                candidates = play_candidates(table, deals, cards)
                yield
                columns = greedy(self._networks)(candidates)
                chosen[deals[columns]] = cards[columns]
                yield
            table.play(chosen)
            played += 1
        return final_result(table)
