"""One step of learning: the policies play a batch against themselves, and an all-seeing critic says what paid."""

from dataclasses import dataclass

import numpy as np

from game.ai.batch.bits import FULL_PACK, SKAT_PACK, Array
from game.ai.batch.critic import final_outlook, read_outlook, utility
from game.ai.batch.dealing import deal_fifty_five, deal_three_five_eight, shuffled
from game.ai.batch.decisions import Candidates, Chooser, advance_opening, choose_cards
from game.ai.batch.features import seat_slots
from game.ai.batch.open_features import from_leader, open_features
from game.ai.batch.opening import Opening
from game.ai.batch.table import Table
from game.ai.weights import TABLES
from tools.training.learner import Learner

LAYERS = {
    "play": (128, 64),
    "give": (64, 32),
    "trump": (48, 24),
    "discard": (64, 32),
    "critic": (192, 96),
    "belief": (96, 48),
}
TRUST = 0.6  # how much of a trick's value comes from what really followed, and not from the critic
OPENING_TRIES = 4  # each opening is made this often, and the tries are compared with each other
SMALL_SIGNAL = 0.04
FIRST_ROUNDS = 0.3
OTHER_TARGETS = 0.12
DISCARD_FIRST = 0.12
FOR_TARGET = 0.75


@dataclass
class Choice:
    candidates: Candidates
    activations: list[Array]
    log_chances: Array
    columns: Array


class SelfPlay:
    def __init__(self, name: str, learners: dict[str, Learner], rng: np.random.Generator) -> None:
        self.name, self.learners, self.rng = name, learners, rng
        self.entropy_bonus = 0.0
        self.margins = np.zeros((3, 1), np.int64)  # of the last batch, which set the exchanges of the next
        self.critic_error = 0.0
        self._choices: list[Choice] = []

    def learner(self, kind: str, inputs: Array, outputs: int = 1) -> Learner:
        if kind not in self.learners:
            self.learners[kind] = Learner.fresh(inputs, (*LAYERS[kind], outputs), self.rng)
        return self.learners[kind]

    def learn(self, size: int) -> None:
        """Plays `size` deals, and leaves the gradients with the learners."""
        for seats in TABLES[self.name]:
            share = size // len(TABLES[self.name])
            self._learn_play(self._learn_opening(share) if self.name == "358" else self._fifty_five(seats, share))

    def new_table(self, seats: int, size: int, chooser: Chooser) -> Table:
        """Deals that are ready for the first lead."""
        if self.name != "358":
            return self._fifty_five(seats, size)
        opening = self._three_five_eight(size)
        while not opening.over:
            advance_opening(opening, chooser)
        return opening.table

    def note_result(self, table: Table) -> None:
        if self.name == "358":
            self.margins = np.roll(table.taken - table.targets, -1, axis=0)  # the next declarer is seat 0 again

    def _fifty_five(self, seats: int, size: int) -> Table:
        table = deal_fifty_five(shuffled(SKAT_PACK, size, self.rng), seats)
        table.for_target[:] = self.rng.random(size) < FOR_TARGET
        return table

    def _three_five_eight(self, size: int) -> Opening:
        rng = self.rng
        targets = np.where(rng.random(size) < OTHER_TARGETS, [[9], [5], [2]], [[8], [5], [3]])
        margins = rng.choice(self.margins, size, axis=1) * (rng.random(size) >= FIRST_ROUNDS)
        opening = deal_three_five_eight(shuffled(FULL_PACK, size, rng), targets, margins, rng.random() < DISCARD_FIRST)
        opening.table.for_target[:] = rng.random(size) < FOR_TARGET
        return opening

    def _explore(self, candidates: Candidates) -> Array:
        activations = self.learner(candidates.kind, candidates.features).network.activations(candidates.features)
        logs = candidates.log_chances(activations[-1][0])
        columns = candidates.best(logs + self.rng.gumbel(size=len(logs)))
        self._choices.append(Choice(candidates, activations, logs, columns))
        return columns

    def _reinforce(self, choices: list[Choice], advantages: Array) -> None:
        for choice in choices:
            candidates, logs = choice.candidates, choice.log_chances
            chances = np.exp(logs)
            surprise = -chances
            surprise[choice.columns] += 1
            entropy = -np.add.reduceat(chances * logs, candidates.starts)[candidates.decision]
            wanted = advantages[candidates.seats, candidates.deals] * surprise
            wanted -= self.entropy_bonus * chances * (logs + entropy)
            # Most candidates hardly count. A fair sample of those gives the same gradient for much less work.
            share = np.minimum(1, np.abs(wanted) / SMALL_SIGNAL)
            kept = np.flatnonzero(self.rng.random(len(share)) < share)
            activations = [values.take(kept, axis=1) for values in choice.activations[:-1]]
            self.learners[candidates.kind].accumulate(activations, (wanted[kept] / share[kept])[None])

    def _taken_choices(self) -> list[Choice]:
        choices, self._choices = self._choices, []
        return choices

    def _judge(self, table: Table) -> tuple[list[Array], Array]:
        features = open_features(table)
        activations = self.learner("critic", features, 2 * seat_slots(table)).network.activations(features)
        return activations, read_outlook(table, activations[-1])

    def _learn_opening(self, size: int) -> Table:
        """Half of the deals are opened several times over. Returns one try of every deal."""
        studied = size // 2
        tries = np.concatenate([np.tile(np.arange(studied), OPENING_TRIES - 1), np.arange(size)])
        opening = self._three_five_eight(size).take(tries)
        while not opening.over:
            advance_opening(opening, self._explore)
        table, compared = opening.table, OPENING_TRIES * studied
        worth = utility(table, self._judge(table)[1])[:, :compared].reshape(3, OPENING_TRIES, studied)
        advantages = np.zeros((3, len(table)))
        advantages[:, :compared] = (worth - worth.mean(axis=1, keepdims=True)).reshape(3, -1)
        self._reinforce(self._taken_choices(), advantages * OPENING_TRIES / (OPENING_TRIES - 1))
        return table.take(np.arange(len(table) - size, len(table)))

    def _learn_play(self, table: Table) -> None:
        tricks = []
        while not table.over:
            seats, (activations, outlook) = from_leader(table), self._judge(table)
            table.play(choose_cards(table, self._explore))
            while not table.between_tricks:
                table.play(choose_cards(table, self._explore))
            tricks.append((seats, activations, outlook, self._taken_choices()))
        self.note_result(table)

        result = followed = final_outlook(table)
        for seats, activations, outlook, choices in reversed(tricks):
            self._reinforce(choices, utility(table, followed - outlook))
            wanted = np.zeros((2, seat_slots(table), len(table)))
            wanted[:, : table.seats] = (followed - outlook)[:, seats, table.deals]
            self.learners["critic"].accumulate(activations, wanted.reshape(-1, len(table)))
            followed = outlook + TRUST * (followed - outlook)
        self.critic_error = float((result - tricks[0][2])[0].std()) * table.pack.unit
