"""The computer players. They get a view and nothing else."""

import os

from game.ai.evaluation import Evaluation
from game.ai.levels import LEARNED_GAMES, Bot, evaluate, new_bot, play_out, supposing, warm_up
from game.engine.history import LEVELS

__all__ = ["LEARNED_GAMES", "LEVELS", "Bot", "Evaluation", "evaluate", "new_bot", "play_out", "supposing", "warm_up"]

# The matrices are small, so more threads only fight the window for its core. Read when numpy loads, which is later.
for _variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(_variable, "1")
