"""Trains the match network of 3-5-8, which gives each seat's chance of winning from the state between two rounds.

Self-play shows how a round's tricks depend on the exchange. Matches under all house rules are then simulated a round
at a time from that model, and the network learns who won them.
"""

import numpy as np
from tqdm import tqdm

from game.ai.batch.bits import Array
from game.ai.batch.decisions import advance_opening, greedy
from game.ai.batch.match import Matches, splits
from game.ai.batch.network import Network, Networks, softmax
from game.engine.games.three_five_eight import HouseRules
from game.engine.options import Ending, Until
from tools.training.dealing import VARIANTS, Variant, any_variant, deal_three_five_eight, shuffled
from tools.training.learner import Learner
from tools.training.playing import choose_cards

LAYERS = (96, 48, 3)
CHAINS, ROUNDS_IN_A_CHAIN = 3000, 5  # of self-play, for each variant
MATCHES_A_BATCH, STATES_A_MATCH, MOST_ROUNDS = 500, 4, 150
COLUMNS_A_STEP, EPOCHS, RATE = 4096, 2, 4e-3


class RoundModel:
    """The tricks of a round by role: a bell curve whose centre is linear in the cards given and received."""

    def __init__(self, variant: Variant, networks: Networks, chains: int, rng: np.random.Generator) -> None:
        self.targets, self._results = np.array(variant.targets)[:, None], splits(sum(variant.targets))
        margins, taken = self._self_play(variant, networks, chains, rng)
        self._slopes = np.linalg.lstsq(self._inputs(margins).T, taken[:2].T)[0].T
        self._precision = np.linalg.pinv(np.cov(taken[:2] - self._slopes @ self._inputs(margins)))

    def _self_play(self, variant: Variant, networks: Networks, size: int, rng: np.random.Generator) -> list[Array]:
        margins, rounds, chooser = np.zeros((3, size), np.int64), [], greedy(networks)
        for _ in range(ROUNDS_IN_A_CHAIN):
            opening = deal_three_five_eight(shuffled(variant.cards, size, rng), variant, margins)
            table = opening.table
            table.for_target[:] = 1
            while not opening.over:
                advance_opening(opening, chooser)
            while not table.over:
                table.play(choose_cards(table, chooser))
            rounds.append([margins, table.taken])
            margins = np.roll(table.taken - self.targets, -1, axis=0) * variant.has_exchange
        return list(np.concatenate(rounds, axis=-1))

    @staticmethod
    def _inputs(margins: Array) -> Array:
        return np.concatenate([margins[:2], np.abs(margins), np.ones((1, margins.shape[1]))])

    def sample(self, margins: Array, rng: np.random.Generator) -> Array:
        _, firsts, kinds = np.unique(margins[0] * 64 + margins[1], return_index=True, return_inverse=True)
        offsets = self._results[:2, :, None] - (self._slopes @ self._inputs(margins[:, firsts]))[:, None]
        chances = softmax(-0.5 * (offsets * np.tensordot(self._precision, offsets, 1)).sum(axis=0))
        drawn = np.searchsorted(chances.T.cumsum(), kinds + rng.random(len(kinds))) % len(chances)
        return self._results[:, drawn]


def any_house_rules(variant: Variant, rng: np.random.Generator) -> HouseRules:
    """The presets come up more often than the other choices."""
    whole_pack = sum(variant.targets) == 16
    talon = "discard-first" if variant.discard_first else "pick-up-first"
    if rng.random() < 0.4:
        usual = Ending(Until.POINTS, 5) if whole_pack and rng.random() < 0.75 else Ending(Until.ROUNDS, 3)
        return HouseRules(usual, variant.targets, "target", talon, variant.has_exchange)
    endings = [Ending(Until.POINTS, int(rng.integers(1, 21))), Ending(Until.ROUNDS, int(2 * 50 ** rng.random() ** 2))]
    endings = endings * 3 + [Ending(Until.TRICKS, 12)] * whole_pack
    scoring, exchange = str(rng.choice(["target", "tricks"])), variant.has_exchange and rng.random() < 0.7
    return HouseRules(endings[rng.integers(len(endings))], variant.targets, scoring, talon, exchange)


def play_matches(house: HouseRules, model: RoundModel, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """The features of states between rounds, and the shares of the win that followed each."""
    matches, going = Matches(house, 0, *np.zeros((3, 3, size), np.int64)), np.arange(size)
    winners, states = np.full((3, size), 1 / 3), []  # in the order of the first round
    while len(going) and matches.rounds < MOST_ROUNDS:
        states.append((matches, going))
        matches, won = matches.after(model.sample(matches.margins, rng), model.targets)
        over = won.sum(axis=0) > 0
        winners[:, going[over]] = np.roll(won[:, over], matches.rounds, axis=0)
        matches, going = matches.take(~over), going[~over]
    features, labels = [], []
    share = STATES_A_MATCH * size / sum(len(going) for _, going in states)
    for matches, going in states:
        kept = rng.random(len(going)) < share
        features.append(matches.take(kept).features().astype(np.float16))
        labels.append(np.roll(winners[:, going[kept]], -matches.rounds, axis=0))
    return np.concatenate(features, axis=1), np.concatenate(labels, axis=1)


def train_match(networks: Networks, matches: int, seed: int) -> Network:
    rng = np.random.default_rng([seed, 2 << 32])
    chains = min(CHAINS, max(20, matches // 300))
    models = {variant: RoundModel(variant, networks, chains, rng) for variant in VARIANTS}
    batches = []
    for _ in tqdm(range(max(1, matches // MATCHES_A_BATCH)), desc="matches", unit_scale=MATCHES_A_BATCH, mininterval=1):
        variant = any_variant(rng) if rng.random() < 0.7 else list(VARIANTS)[rng.integers(len(VARIANTS))]
        batches.append(play_matches(any_house_rules(variant, rng), models[variant], MATCHES_A_BATCH, rng))
    features, labels = (np.concatenate([each.T for each in part]) for part in zip(*batches, strict=True))
    learner = Learner.fresh(features[:: 1 + len(features) // COLUMNS_A_STEP].T.astype(np.float32), LAYERS, rng)
    steps = 1 + EPOCHS * len(features) // COLUMNS_A_STEP
    for step in range(steps):
        rows = rng.integers(len(features), size=COLUMNS_A_STEP)
        activations = learner.network.activations(features[rows].T)
        learner.accumulate(activations, labels[rows].T - softmax(activations[-1]))
        learner.step(RATE * (1 - step / steps))
    return learner.network
