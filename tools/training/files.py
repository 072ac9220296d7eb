"""Writes networks and checkpoints, atomically and without pickle."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.network import Networks
from tools.training.learner import Learner


def _save(path: Path, arrays: Mapping[str, Array]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def save_networks(path: Path, networks: Networks) -> None:
    _save(path, {f"{job}.{depth}": layer for job, net in networks.items() for depth, layer in enumerate(net.layers)})


def save_checkpoint(path: Path, learners: Mapping[str, Learner], steps: int, margins: Array) -> None:
    arrays = {f"{job}.{key}": value for job, learner in learners.items() for key, value in learner.state.items()}
    _save(path, {"steps": np.array(steps), "margins": margins, **arrays})


def load_checkpoint(path: Path) -> tuple[dict[str, Learner], int, Array]:
    states: dict[str, dict[str, Array]] = {}
    with np.load(path, allow_pickle=False) as arrays:
        for name in arrays.files:
            job, _, key = name.partition(".")
            if key:
                states.setdefault(job, {})[key] = arrays[name]
        return {job: Learner(state) for job, state in states.items()}, int(arrays["steps"]), arrays["margins"]
