"""Trains the belief network, which predicts where hidden cards lie, on self-play of the finished policy."""

import numpy as np
from tqdm import tqdm

from game.ai.batch.bits import Array, members
from game.ai.batch.decisions import greedy
from game.ai.batch.inputs import hidden_card_features
from game.ai.batch.inputs.columns import seat_slots
from game.ai.batch.network import Network, Networks
from game.ai.batch.table import Table
from game.ai.weights import TABLES
from tools.training.playing import choose_cards
from tools.training.recipes import Recipe
from tools.training.self_play import SelfPlay

BATCH = 192
SAMPLED = 0.3  # the share of decisions that are learnt from
COLUMNS_A_STEP = 4096
RATE = 4e-3


def train_belief(name: str, recipe: Recipe, networks: Networks, seed: int) -> Network:
    rng = np.random.default_rng([seed, 1 << 32])
    play, chooser = SelfPlay(name, recipe, rng), greedy(networks)
    batches = max(1, recipe.belief_deals // BATCH)
    for batch in tqdm(range(batches), desc=f"{name} belief", unit="deal", unit_scale=BATCH, mininterval=1):
        examples = []
        for seats in TABLES[name]:
            table = play.new_table(seats, BATCH // len(TABLES[name]), chooser)
            while not table.over:
                examples.append(_examples(table, rng))
                table.play(choose_cards(table, chooser))
            play.record_result(table)
        features, places, sizes = (np.concatenate(part, axis=-1) for part in zip(*examples, strict=True))
        learner = play.learner("belief", features, seat_slots(table))
        for columns in np.array_split(rng.permutation(len(places)), max(1, len(places) // COLUMNS_A_STEP)):
            activations = learner.network.activations(features.take(columns, axis=1))
            chances = np.exp(activations[-1] - activations[-1].max(axis=0)) * (sizes[:, columns] > 0) + 1e-20
            direction = -chances / chances.sum(axis=0)
            direction[places[columns], np.arange(len(columns))] += 1
            learner.accumulate(activations, direction)
            learner.step(RATE * (1 - batch / batches))
    return learner.network


def _examples(table: Table, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Cards that the seat to move cannot see: their features, where they are, and which places hold any cards.

    Place 0 is no hand at all, and the others are the seats clockwise.
    """
    seat = table.to_move
    hands = np.zeros((seat_slots(table), len(table)), np.int64)
    hands[: table.seats] = table.hands[table.clockwise_from(seat), table.deals]
    hidden = table.unplayed & ~hands[0] & ~table.discards[seat, table.deals] & ~(table.turn_up * (table.stock_left > 0))
    hands[0] = hidden & ~hands.sum(axis=0)
    deals, cards = members(hidden * (rng.random(len(table)) < SAMPLED))
    places = (hands[:, deals] >> cards & 1).argmax(axis=0)
    return hidden_card_features(table, seat, deals, cards), places, hands[:, deals] != 0
