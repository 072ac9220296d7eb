"""A suggestion for the seat to move."""

from dataclasses import dataclass

from game import ai
from game.engine.actions import Action
from game.engine.view import View
from game.thinking import Thinking


@dataclass(frozen=True)
class Advice:
    actions: tuple[Action, ...]  # all discards, all gifts, or one action


def advise(view: View) -> Thinking[Advice]:
    return Advice((yield from ai.new_bot("strong").plan(view)))
