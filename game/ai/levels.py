"""The levels, and the bot that plays at one of them."""

from dataclasses import dataclass

from game.ai import thumb
from game.engine.actions import Action
from game.engine.history import LEVELS
from game.engine.view import View
from game.messages import Complaint, excerpt, mark
from game.thinking import Thinking, finish


@dataclass(frozen=True)
class Bot:
    level: str
    seed: int

    def choose(self, view: View) -> Action:
        return finish(self.think(view))

    def think(self, view: View) -> Thinking[Action]:
        return (yield from self.plan(view))[0]

    def plan(self, view: View) -> Thinking[tuple[Action, ...]]:
        """All remaining actions of the decision."""
        if not view.legal:
            raise Complaint(mark("seat {seat} is not to move"), seat=view.seat)
        yield
        return thumb.plan(view)


def new_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise Complaint(
            mark('there is no level "{level}"; there are {levels}'), level=excerpt(level), levels=", ".join(LEVELS)
        )
    return Bot(level, seed)


def warm_up() -> None:
    """Loads what the first decision would otherwise wait for."""
