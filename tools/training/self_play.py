"""One training step: a batch of self-play, and policy gradients with a critic that sees all cards as the baseline."""

from dataclasses import dataclass

import numpy as np

from game.ai.batch.bits import SKAT_PACK, Array
from game.ai.batch.critic import final_result, read_estimate, utility
from game.ai.batch.decisions import Candidates, Chooser, advance_opening
from game.ai.batch.inputs import open_features
from game.ai.batch.luck import Draws, as_estimate, draws_since
from game.ai.batch.network import Networks
from game.ai.batch.opening import Opening
from game.ai.batch.table import Table
from tools.training.dealing import STANDARD, any_variant, deal_fifty_five, deal_three_five_eight, shuffled
from tools.training.learner import Learner
from tools.training.playing import play_trick
from tools.training.recipes import Recipe

OPENING_TRIES = 4  # each opening is made this often, and the tries are compared with each other
SMALL_SIGNAL = 0.07
FIRST_ROUNDS = 0.3
FOR_TARGET = 0.75


@dataclass
class Choice:
    candidates: Candidates
    log_chances: Array
    columns: Array


@dataclass
class Trick:
    seats: Array  # from the leader
    activations: list[Array]  # of the critic, before the lead
    estimate: Array
    choices: list[Choice]
    draws: Draws | None


def log_chances(candidates: Candidates, scores: Array) -> Array:
    shifted = scores - np.maximum.reduceat(scores, candidates.starts)[candidates.decision]
    logs: Array = shifted - np.log(np.add.reduceat(np.exp(shifted), candidates.starts))[candidates.decision]
    return logs


class SelfPlay:
    def __init__(self, name: str, recipe: Recipe, rng: np.random.Generator, start: Networks | None = None) -> None:
        self.name, self.recipe, self.rng, self.start = name, recipe, rng, start or {}
        self.learners: dict[str, Learner] = {}
        self.entropy_bonus = 0.0
        self.margins = np.zeros((3, 1), np.int64)  # of the last batch, which set the exchanges of the next
        self.critic_error = 0.0
        self._choices: list[Choice] = []

    def learner(self, kind: str, inputs: Array, outputs: int = 1) -> Learner:
        if kind not in self.learners:
            learner = Learner.fresh(inputs, (*self.recipe.layers[kind], outputs), self.rng)
            self.learners[kind] = learner.continuing(self.start[kind]) if kind in self.start else learner
        return self.learners[kind]

    def learn(self, seats: int, size: int) -> None:
        """Plays `size` deals, and leaves the gradients with the learners."""
        self._learn_play(self._learn_opening(size) if self.name == "358" else self._fifty_five(seats, size))

    def opened(self, size: int, chooser: Chooser) -> Table:
        """Deals of 3-5-8 that are ready for the first lead."""
        opening = self._three_five_eight(size)
        while not opening.over:
            advance_opening(opening, chooser)
        return opening.table

    def record_result(self, table: Table) -> None:
        if tuple(table.targets[:, 0]) == STANDARD.targets:
            self.margins = np.roll(table.taken - table.targets, -1, axis=0)  # the next declarer is seat 0 again

    def _fifty_five(self, seats: int, size: int) -> Table:
        table = deal_fifty_five(shuffled(SKAT_PACK.cards, size, self.rng), seats)
        table.for_target[:] = self.rng.random(size) < FOR_TARGET
        return table

    def _three_five_eight(self, size: int) -> Opening:
        rng, variant = self.rng, any_variant(self.rng)
        margins = rng.choice(self.margins, size, axis=1) * (rng.random(size) >= FIRST_ROUNDS) * variant.has_exchange
        margins *= (margins >= -np.array(variant.targets)[[1, 2, 0], None]).all(axis=0)  # possible with these hands
        opening = deal_three_five_eight(shuffled(variant.cards, size, rng), variant, margins)
        opening.table.for_target[:] = rng.random(size) < FOR_TARGET
        return opening

    def _explore(self, candidates: Candidates) -> Array:
        network = self.learner(candidates.kind, candidates.features).network
        logs = log_chances(candidates, network(candidates.features)[0])
        columns = candidates.best(logs + self.rng.gumbel(size=len(logs)))
        self._choices.append(Choice(candidates, logs, columns))
        return columns

    def _reinforce(self, choices: list[Choice], advantages: Array) -> None:
        for choice in choices:
            candidates, logs = choice.candidates, choice.log_chances
            chances = np.exp(logs)
            log_gradient = -chances
            log_gradient[choice.columns] += 1
            entropy = -np.add.reduceat(chances * logs, candidates.starts)[candidates.decision]
            direction = advantages[candidates.seats, candidates.deals] * log_gradient
            direction -= self.entropy_bonus * chances * (logs + entropy)
            # Most candidates hardly count. A fair sample of those gives the same gradient for much less work.
            share = np.minimum(1, np.abs(direction) / SMALL_SIGNAL)
            kept = np.flatnonzero(self.rng.random(len(share)) < share)
            learner = self.learners[candidates.kind]
            activations = learner.network.activations(candidates.features.take(kept, axis=1))
            learner.accumulate(activations, (direction[kept] / share[kept])[None])

    def _taken_choices(self) -> list[Choice]:
        choices, self._choices = self._choices, []
        return choices

    def _run_critic(self, table: Table) -> tuple[list[Array], Array]:
        features = open_features(table)
        outputs = 2 * table.seats * len(table) // features.shape[1]  # two for each seat that a column covers
        activations = self.learner("critic", features, outputs).network.activations(features)
        return activations, read_estimate(table, activations[-1])

    def _learn_opening(self, size: int) -> Table:
        """Half of the deals are opened several times over. Returns one try of every deal."""
        repeated = size // 2
        tries = np.concatenate([np.tile(np.arange(repeated), OPENING_TRIES - 1), np.arange(size)])
        opening = self._three_five_eight(size).take(tries)
        while not opening.over:
            advance_opening(opening, self._explore)
        table, compared = opening.table, OPENING_TRIES * repeated
        worth = utility(table, self._run_critic(table)[1])[:, :compared].reshape(3, OPENING_TRIES, repeated)
        advantages = np.zeros((3, len(table)))
        advantages[:, :compared] = (worth - worth.mean(axis=1, keepdims=True)).reshape(3, -1)
        self._reinforce(self._taken_choices(), advantages * OPENING_TRIES / (OPENING_TRIES - 1))
        return table.take(np.arange(len(table) - size, len(table)))

    def _learn_play(self, table: Table) -> None:
        tricks = []
        while not table.over:
            seats, drawn, estimated = table.clockwise_from(table.to_move), int(table.drawn[0]), self._run_critic(table)
            play_trick(table, self._explore)
            tricks.append(Trick(seats, *estimated, self._taken_choices(), draws_since(table, drawn)))
        self.record_result(table)

        result = followed = after = final_result(table)
        for trick in reversed(tricks):
            if trick.draws:
                luck = self._learn_luck(table, trick.draws, after[0] - trick.estimate[0])
                followed = followed - as_estimate(luck, trick.estimate[1])
            gain = followed - trick.estimate
            self._reinforce(trick.choices, utility(table, gain))
            direction = gain[:, trick.seats, table.deals].reshape(trick.activations[-1].shape)
            self.learners["critic"].accumulate(trick.activations, direction)
            followed, after = trick.estimate + self.recipe.trace_decay * gain, trick.estimate
        self.critic_error = float((result - tricks[0].estimate)[0].std()) * table.pack.unit

    def _learn_luck(self, table: Table, draws: Draws, change: Array) -> Array:
        """Returns how much of the change in the critic's estimate was luck."""
        learner = self.learner("luck", draws.deviations)
        luck = draws.luck(learner.network, table)
        unexplained = (change - luck)[draws.seats, table.deals]
        learner.accumulate(learner.network.activations(draws.deviations), unexplained.reshape(1, -1))
        return luck
