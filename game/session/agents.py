"""Who moves for the seats that are not a person's."""

from dataclasses import dataclass
from typing import Protocol

from game import ai
from game.ai.opponents import opponents
from game.engine.actions import Action
from game.engine.history import BotSeat, History
from game.engine.view import View
from game.thinking import Thinking


class Agent(Protocol):
    """A bot, a lesson's script or a puzzle's defence."""

    def think(self, view: View) -> Thinking[Action]: ...


def bots_of(history: History) -> dict[int, Agent]:
    """The bots that the match's record names, by seat."""
    seats = enumerate(history.metadata.seats)
    manners = {key: opponent.manner for key, opponent in opponents().items()}
    return {
        seat: ai.new_bot(who.level, who.seed, manners.get(who.character, ""))
        for seat, who in seats
        if isinstance(who, BotSeat)
    }


@dataclass(frozen=True)
class FailSafe:
    """Makes a legal move where the agent fails. Without it, a match would stop at the same error every time."""

    agent: Agent

    def think(self, view: View) -> Thinking[Action]:
        try:
            action = yield from self.agent.think(view)
        except Exception:
            return view.legal[-1]
        return action if action in view.legal else view.legal[-1]
