"""Stichfest: the card games 3-5-8 and 55. The names in `__all__` are public; everything else is internal."""

from game.api import analyse, dumps, hint, loads, new_bot, new_match
from game.engine.actions import IllegalAction
from game.engine.record import RecordError

__all__ = ["IllegalAction", "RecordError", "analyse", "dumps", "hint", "loads", "new_bot", "new_match"]
