"""Who moves for the seats that are not the player's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from game import ai
from game.ai import heuristics
from game.engine.actions import Action
from game.engine.history import BotSeat, History
from game.engine.view import View
from game.thinking import Thinking


class Mover(Protocol):
    """Whoever moves for a seat besides the player: a bot, or a lesson's script."""

    def think(self, view: View) -> Thinking[Action]: ...


def bots_of(history: History) -> dict[int, Mover]:
    seats = enumerate(history.metadata.seats)
    return {seat: ai.new_bot(who.level, who.seed) for seat, who in seats if isinstance(who, BotSeat)}


@dataclass(frozen=True)
class _Unfailing:
    mover: Mover

    def think(self, view: View) -> Thinking[Action]:
        try:
            action = yield from self.mover.think(view)
        except Exception:
            return heuristics.choose(view)
        return action if action in view.legal else heuristics.choose(view)


def unfailing(movers: Mapping[int, Mover]) -> dict[int, Mover]:
    """For going on after an error has been logged. A bot would fail in the same place again, every time."""
    return {seat: _Unfailing(mover) for seat, mover in movers.items()}
