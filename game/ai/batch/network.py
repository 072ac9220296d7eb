"""Small feed-forward networks, and the files that hold them."""

from collections.abc import Mapping
from dataclasses import dataclass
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
        """The input of every layer, then the output."""
        values = [inputs.astype(np.float32)]
        floor = np.zeros(inputs.shape[1], np.float32)  # three times as fast as comparing with a scalar
        for depth, layer in enumerate(self.layers, 1):
            value = layer[:, :-1] @ values[-1]
            value += layer[:, -1:]
            if depth < len(self.layers):
                np.maximum(value, floor, out=value)
            values.append(value)
        return values


Networks = Mapping[str, Network]  # by job: a kind of decision, "critic" or "belief"


def save_networks(path: Path, networks: Networks) -> None:
    arrays = {
        f"{name}.{depth}": layer for name, network in networks.items() for depth, layer in enumerate(network.layers)
    }
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def load_networks(path: Path) -> dict[str, Network]:
    layers: dict[str, list[Array]] = {}
    with np.load(path, allow_pickle=False) as arrays:
        for key in sorted(arrays.files):
            layers.setdefault(key.partition(".")[0], []).append(arrays[key])
    return {name: Network(tuple(matrices)) for name, matrices in layers.items()}
