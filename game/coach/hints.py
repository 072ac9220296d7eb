"""A suggestion for the seat to move, with its reason."""

from dataclasses import dataclass

from game import ai
from game.coach.reasons import Reason, explain
from game.coach.sight import Sight
from game.engine.actions import Action
from game.engine.view import View
from game.thinking import Thinking


@dataclass(frozen=True)
class Advice:
    actions: tuple[Action, ...]  # all discards, all gifts, or one action
    reason: Reason | None = None  # a lesson's script gives none


def advise(view: View) -> Thinking[Advice]:
    actions = yield from ai.new_bot("strong").plan(view)
    return Advice(actions, explain(Sight(view), actions))
