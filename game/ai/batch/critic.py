"""Converts the critic's outputs to estimated results, and results to the utility that the policy maximises."""

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.network import softmax
from game.ai.batch.table import Table

TARGET_BONUS = 1.5  # what reaching the target is worth, in tricks
WIN_BONUS = 5  # what winning a deal of 55 is worth, in tens of card points
RIVAL_WEIGHT = 0.5  # the weight of the others' success, counted against a seat


def final_result(table: Table) -> Array:
    """By seat and deal, the total taken (in the pack's units) and then the chance of success."""
    return np.stack([table.taken / table.pack.unit, table.successes()])


def read_estimate(table: Table, outputs: Array) -> Array:
    """The same from the critic's outputs, which count from the leader and from an even split."""
    gain, logit = outputs.reshape(2, table.seats, len(table))
    if table.pack.counts_points:
        gain = gain - gain.mean(axis=0)  # each seat is judged apart, but the points are shared
    seats = table.clockwise_from(table.to_move)
    estimate = np.empty((2, table.seats, len(table)))
    estimate[0, seats, table.deals] = gain
    estimate[0] += (table.taken + table.at_stake() / table.seats) / table.pack.unit
    estimate[1, seats, table.deals] = softmax(logit) if table.pack.counts_points else 0.5 + 0.5 * np.tanh(logit / 2)
    return estimate


def clipped(table: Table, estimate: Array) -> Array:
    """The estimate, limited to the results that are still possible."""
    left, needs, unit = table.at_stake(), table.needs(), table.pack.unit
    safe = -needs > left if table.pack.counts_points else needs <= 0
    success = np.where(safe, 1, np.where(needs > left, 0, estimate[1]))
    return np.stack([estimate[0].clip(table.taken / unit, (table.taken + left) / unit), success])


def utility(table: Table, estimate: Array) -> Array:
    """What the policy is trained to make high, by seat and deal."""
    taken, success = estimate
    if table.pack.counts_points:
        worth: Array = (taken + WIN_BONUS * table.for_target * success) / (1 + table.for_target)  # a like spread
    else:
        success = success - RIVAL_WEIGHT * (success.sum(axis=0) - success) / (table.seats - 1)
        worth = taken + TARGET_BONUS * table.for_target * success
    return worth
