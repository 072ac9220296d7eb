"""What a deal is worth to each seat."""

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.table import Table

SUCCESS_BONUS = 1.5  # reaching the target, or winning, in the units of the pack: 1.5 tricks or 15 card points
SPOILING = 0.5  # how much a seat minds that the others reach their targets


def final_outlook(table: Table) -> Array:
    """An outlook holds, by seat and deal, the total taken (in the pack's units) and then the chance of success."""
    return np.stack([table.taken / table.pack.unit, table.successes()])


def read_outlook(table: Table, outputs: Array) -> Array:
    """The outlook that the critic's outputs stand for. They count from the leader, and from an even split."""
    gain, logit = outputs.reshape(2, table.seats, len(table))
    if not table.pack.trick_value:
        gain = gain - gain.mean(axis=0)  # each seat is judged apart, but the points are shared
    seats = table.clockwise_from(table.to_move)
    outlook = np.empty((2, table.seats, len(table)))
    outlook[0, seats, table.deals] = gain
    outlook[0] += (table.taken + table.at_stake() / table.seats) / table.pack.unit
    outlook[1, seats, table.deals] = 0.5 + 0.5 * np.tanh(logit / 2)
    return outlook


def within_reach(table: Table, outlook: Array) -> Array:
    """Replaces estimates with what is already certain."""
    left, needs, unit = table.at_stake(), table.needs(), table.pack.unit
    safe = needs <= 0 if table.pack.trick_value else -needs > left
    success = np.where(safe, 1, np.where(needs > left, 0, outlook[1]))
    return np.stack([outlook[0].clip(table.taken / unit, (table.taken + left) / unit), success])


def utility(table: Table, outlook: Array) -> Array:
    """What the policy is trained to make high, by seat and deal."""
    taken, success = outlook
    if table.pack.trick_value:
        success = success - SPOILING * (success.sum(axis=0) - success) / (table.seats - 1)
    worth: Array = taken + SUCCESS_BONUS * table.for_target * success
    return worth
