"""A whole training run: its schedule, its checkpoints and its progress bar."""

from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.ai.batch.network import Network, Networks
from game.ai.weights import TABLES
from tools.training.files import load_checkpoint, save_checkpoint
from tools.training.recipes import RATES, Recipe
from tools.training.self_play import SelfPlay

STEPS_BETWEEN_CHECKPOINTS = 100
PROGRESS_OF_TRAINED = 0.5


def rate_share(progress: float) -> float:
    """The factor on the learning rates, which falls linearly."""
    return 1.01 - progress


def train_policies(
    name: str, recipe: Recipe, seed: int, checkpoint: Path, start: Networks | None = None
) -> dict[str, Network]:
    """Goes on from the checkpoint if there is one, with the same result as an unbroken run.

    Given networks to start from, the run follows only the later part of the schedule.
    """
    play, done = SelfPlay(name, recipe, np.random.default_rng(seed), start), 0
    first_progress = PROGRESS_OF_TRAINED if start else 0
    if checkpoint.exists():
        play.learners, done, play.margins = load_checkpoint(checkpoint)
    batch, (first_bonus, last_bonus) = recipe.batch, recipe.entropy_bonus
    steps = max(1, recipe.deals // batch)
    with tqdm(desc=name, total=steps * batch, initial=done * batch, unit="deal", unit_scale=True, mininterval=1) as bar:
        for step in range(done, steps):
            progress = first_progress + (1 - first_progress) * step / steps
            play.rng = np.random.default_rng([seed, step])
            play.entropy_bonus = first_bonus * (last_bonus / first_bonus) ** progress
            play.learn(TABLES[name][step % len(TABLES[name])], batch)
            for job, learner in play.learners.items():
                learner.step(RATES[job] * rate_share(progress))
            if (step + 1) % STEPS_BETWEEN_CHECKPOINTS == 0 or step + 1 == steps:
                save_checkpoint(checkpoint, play.learners, step + 1, play.margins)
            bar.set_postfix_str(f"critic off by {play.critic_error:.2f}", refresh=False)
            bar.update(batch)
    return {**play.start, **{job: learner.network for job, learner in play.learners.items()}}
