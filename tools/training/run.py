"""A whole training run: its schedule, its checkpoints and its progress bar."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.ai.batch.bits import Array
from game.ai.batch.network import Network
from tools.training.learner import Learner
from tools.training.self_play import SelfPlay

BATCH = 384
RATES = {"play": 4e-3, "critic": 3e-3, "give": 3e-3, "trump": 2e-3, "discard": 3e-3}
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = 0.03, 0.004
STEPS_BETWEEN_CHECKPOINTS = 100


def rate_share(progress: float) -> float:
    """From full speed down to nearly nothing."""
    return 1.01 - progress


def save_checkpoint(path: Path, learners: Mapping[str, Learner], steps: int, margins: Array) -> None:
    arrays = {f"{kind}.{key}": value for kind, learner in learners.items() for key, value in learner.state.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, steps=steps, margins=margins, **arrays)
    unfinished.replace(path)


def load_checkpoint(path: Path) -> tuple[dict[str, Learner], int, Array]:
    states: dict[str, dict[str, Array]] = {}
    with np.load(path, allow_pickle=False) as arrays:
        for name in arrays.files:
            kind, _, key = name.partition(".")
            if key:
                states.setdefault(kind, {})[key] = arrays[name]
        return {kind: Learner(state) for kind, state in states.items()}, int(arrays["steps"]), arrays["margins"]


def train_policies(name: str, deals: int, seed: int, checkpoint: Path, batch: int = BATCH) -> dict[str, Network]:
    """Goes on from the checkpoint if there is one, with the same result as an unbroken run."""
    play, done = SelfPlay(name, {}, np.random.default_rng(seed)), 0
    if checkpoint.exists():
        play.learners, done, play.margins = load_checkpoint(checkpoint)
    steps = max(1, deals // batch)
    with tqdm(desc=name, total=steps * batch, initial=done * batch, unit="deal", unit_scale=True, mininterval=1) as bar:
        for step in range(done, steps):
            progress = step / steps
            play.rng = np.random.default_rng([seed, step])
            play.entropy_bonus = FIRST_ENTROPY_BONUS * (LAST_ENTROPY_BONUS / FIRST_ENTROPY_BONUS) ** progress
            play.learn(batch)
            for kind, learner in play.learners.items():
                learner.step(RATES[kind] * rate_share(progress))
            if (step + 1) % STEPS_BETWEEN_CHECKPOINTS == 0 or step + 1 == steps:
                save_checkpoint(checkpoint, play.learners, step + 1, play.margins)
            bar.set_postfix_str(f"critic off by {play.critic_error:.2f}", refresh=False)
            bar.update(batch)
    return {kind: learner.network for kind, learner in play.learners.items()}
