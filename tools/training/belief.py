"""Trains the belief network of 3-5-8, which predicts where hidden cards lie, on self-play of the finished policy."""

import numpy as np
from tqdm import tqdm

from game.ai.batch.bits import Array, members
from game.ai.batch.decisions import Candidates, Chooser
from game.ai.batch.inputs.tricks import hidden_card_features
from game.ai.batch.network import Network, Networks
from game.ai.batch.table import Table
from tools.training.playing import choose_cards
from tools.training.recipes import Recipe
from tools.training.self_play import SelfPlay

BATCH = 192
SAMPLED = 0.3  # the share of decisions that are learnt from
COLUMNS_A_STEP = 4096
RATE = 4e-3
NOISES = (0, 0, 1.5, 3, 5)  # on the scores of a seat, so that the belief does not take every player for the policy


def train_belief(recipe: Recipe, networks: Networks, deals: int, seed: int) -> Network:
    rng = np.random.default_rng([seed, 1 << 32])
    play = SelfPlay("358", recipe, rng, networks)
    batches = max(1, deals // BATCH)
    for batch in tqdm(range(batches), desc="belief", unit="deal", unit_scale=BATCH, mininterval=1):
        examples = []
        chooser = _of_mixed_skill(networks, rng)
        table = play.opened(BATCH, chooser)
        while not table.over:
            examples.append(_examples(table, rng))
            table.play(choose_cards(table, chooser))
        play.record_result(table)
        features, places, sizes = (np.concatenate(part, axis=-1) for part in zip(*examples, strict=True))
        learner = play.learner("belief", features, table.seats)
        for columns in np.array_split(rng.permutation(len(places)), max(1, len(places) // COLUMNS_A_STEP)):
            activations = learner.network.activations(features.take(columns, axis=1))
            chances = np.exp(activations[-1] - activations[-1].max(axis=0)) * (sizes[:, columns] > 0) + 1e-20
            direction = -chances / chances.sum(axis=0)
            direction[places[columns], np.arange(len(columns))] += 1
            learner.accumulate(activations, direction)
            learner.step(RATE * (1 - batch / batches))
    return learner.network


def _of_mixed_skill(networks: Networks, rng: np.random.Generator) -> Chooser:
    noises = rng.choice(NOISES, (3, BATCH))

    def choose(candidates: Candidates) -> Array:
        scores = networks[candidates.kind](candidates.features)[0]
        return candidates.best(scores + noises[candidates.seats, candidates.deals] * rng.gumbel(size=len(scores)))

    return choose


def _examples(table: Table, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Cards that the seat to move cannot see: their features, where they are, and which places hold any cards.

    Place 0 is no hand at all, and the others are the seats clockwise.
    """
    seat = table.to_move
    hands = table.hands[table.clockwise_from(seat), table.deals]
    hidden = table.unplayed & ~hands[0] & ~table.discards[seat, table.deals]
    hands[0] = hidden & ~hands.sum(axis=0)
    deals, cards = members(hidden * (rng.random(len(table)) < SAMPLED))
    places = (hands[:, deals] >> cards & 1).argmax(axis=0)
    return hidden_card_features(table, seat, deals, cards), places, hands[:, deals] != 0
