"""The check behind the warning before a costly move."""

from collections.abc import Sequence

from game.coach.hints import Advice
from game.coach.verdict import judge
from game.engine.actions import Action
from game.engine.view import View
from game.thinking import Thinking


def costly(view: View, actions: Sequence[Action]) -> Thinking[Advice | None]:
    """The better move, if the player's whole decision is clearly costly beyond noise."""
    if len(view.legal) < 2:
        return None
    return (yield from judge(view, actions)).better
