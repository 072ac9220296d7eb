"""Small feed-forward networks, and the files that hold them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.ai.batch.bits import Array


@dataclass(frozen=True)
class Network:
    """Each layer is a matrix whose last column is the bias. Inputs and outputs have one column for each case."""

    layers: tuple[Array, ...]

    def __call__(self, inputs: Array) -> Array:
        return self.activations(inputs)[-1]

    def activations(self, inputs: Array) -> list[Array]:
        """The input of every layer, with a row of ones for the bias, then the output."""
        values = [np.empty((layer.shape[1], inputs.shape[1]), np.float32) for layer in self.layers]
        values[0][:-1] = inputs
        for value in values:
            value[-1] = 1
        floor = np.zeros(inputs.shape[1], np.float32)  # three times as fast as comparing with a scalar
        for layer, (before, after) in zip(self.layers, pairwise(values), strict=False):
            np.maximum(np.matmul(layer, before, out=after[:-1]), floor, out=after[:-1])
        return [*values, self.layers[-1] @ values[-1]]


Networks = Mapping[str, Network]  # by job: a kind of decision, "critic", "belief" or "luck"


def softmax(logits: Array) -> Array:
    """Along the first axis."""
    weights = np.exp(logits - logits.max(axis=0))
    chances: Array = weights / weights.sum(axis=0)
    return chances


def load_networks(path: Path) -> dict[str, Network]:
    layers: dict[str, list[Array]] = {}
    with np.load(path, allow_pickle=False) as arrays:
        for key in sorted(arrays.files):
            layers.setdefault(key.partition(".")[0], []).append(arrays[key])
    return {name: Network(tuple(matrices)) for name, matrices in layers.items()}
