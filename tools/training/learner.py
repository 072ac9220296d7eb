"""A network being trained: backpropagation, and the SOAP optimiser (Adam in the gradient's own axes)."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.network import Network

MOMENTUM = 0.9
MEMORY = 0.99
STEPS_BETWEEN_AXES = 20
WARM_UP_STEPS = 20
WEIGHT_DECAY = 0.02


class Learner:
    """All of its state is the flat mapping of arrays in `state`, so that a checkpoint needs no pickle."""

    def __init__(self, state: Mapping[str, Array]) -> None:
        self.state = dict(state)
        self.depth = sum(key.startswith("weights") for key in state)
        self._publish()

    @classmethod
    def fresh(cls, sample: Array, sizes: Sequence[int], rng: np.random.Generator) -> "Learner":
        """`sample` holds typical inputs, by which they are standardised; `sizes` are the layers after them."""
        state = {"centre": sample.mean(axis=1), "spread": np.maximum(sample.std(axis=1), 0.5), "steps": np.zeros(1)}
        for depth, (inputs, outputs) in enumerate(pairwise([len(sample), *sizes])):
            gain = 0.05 if depth == len(sizes) - 1 else 1.2
            weights = rng.normal(0, gain / inputs**0.5, (outputs, inputs + 1))
            state |= {f"weights{depth}": weights, f"mean{depth}": 0 * weights, f"square{depth}": 0 * weights}
            for side, size in (("left", outputs), ("right", inputs + 1)):
                state |= {f"{side}{depth}": np.zeros((size, size)), f"{side}_axes{depth}": np.eye(size)}
        return cls({key: value.astype(np.float32) for key, value in state.items()})

    def continuing(self, old: Network) -> "Learner":
        """A copy that gives the outputs of the old network. Where a layer is wider, nothing reads the new units yet."""
        state = {key: value.copy() for key, value in self.state.items()}
        for depth, layer in enumerate(old.layers):
            known = state[f"weights{depth}"][: len(layer)]
            known[:] = 0
            known[:, : layer.shape[1] - 1], known[:, -1] = layer[:, :-1], layer[:, -1]
            if not depth:
                known[:, -1] += layer[:, :-1] @ state["centre"]
                known[:, :-1] *= state["spread"]
        return Learner(state)

    def _publish(self) -> None:
        """Folds the standardisation into the first layer, and clears the gradient."""
        first, *rest = (self.state[f"weights{depth}"] for depth in range(self.depth))
        scaled = first[:, :-1] / self.state["spread"]
        self.network = Network((np.column_stack([scaled, first[:, -1] - scaled @ self.state["centre"]]), *rest))
        self.gradients = [np.zeros_like(layer) for layer in self.network.layers]

    def accumulate(self, activations: Sequence[Array], direction: Array) -> None:
        """Adds the gradient for moving the outputs in the direction `direction`."""
        signal = direction.astype(np.float32)
        for depth in reversed(range(self.depth)):
            self.gradients[depth] += signal @ activations[depth].T
            if depth:
                back = self.network.layers[depth][:, :-1].T
                signal = back * signal if len(signal) == 1 else back @ signal
                signal *= activations[depth][:-1] > 0

    def step(self, rate: float) -> None:
        state, first = self.state, self.gradients[0]
        if not first.any():
            return
        first[:, :-1] = (first[:, :-1] - first[:, -1:] * state["centre"]) / state["spread"]
        state["steps"] += 1
        steps = int(state["steps"][0])
        for depth, gradient in enumerate(self.gradients):
            self._step_layer(depth, gradient, steps, rate * min(1, steps / WARM_UP_STEPS))
        self._publish()

    def _step_layer(self, depth: int, gradient: Array, steps: int, rate: float) -> None:
        state = self.state
        for side, product in (("left", gradient @ gradient.T), ("right", gradient.T @ gradient)):
            moment = state[f"{side}{depth}"]
            moment += (1 - MEMORY) * (product - moment)
            if steps % STEPS_BETWEEN_AXES == 1:
                state[f"{side}_axes{depth}"] = np.linalg.eigh(moment.astype(np.float64))[1].astype(np.float32)
        left, right = state[f"left_axes{depth}"], state[f"right_axes{depth}"]
        mean, square, weights = state[f"mean{depth}"], state[f"square{depth}"], state[f"weights{depth}"]
        mean += (1 - MOMENTUM) * (gradient - mean)
        square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - square)
        size = np.sqrt(square / (1 - MEMORY**steps))
        direction = (left.T @ mean @ right) / (1 - MOMENTUM**steps) / (size + 1e-3 * size.mean() + 1e-12)
        weights += rate * (left @ direction @ right.T - WEIGHT_DECAY * weights)
