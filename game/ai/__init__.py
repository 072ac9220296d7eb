"""The computer players. They get a view and nothing else."""

from game.ai.levels import Bot, new_bot, warm_up
from game.engine.history import LEVELS

__all__ = ["LEVELS", "Bot", "new_bot", "warm_up"]
