"""The opponents of a lesson."""

from dataclasses import dataclass

from game.coach.lessons.model import answer_of
from game.coach.lessons.situations import TURNS
from game.engine.actions import Action
from game.engine.cards import Cards
from game.engine.view import View
from game.thinking import Thinking


@dataclass(frozen=True)
class Script:
    """Picks the first listed card that it may. Where the list leaves a choice, it plays as the owl would advise."""

    cards: Cards

    def fixed(self, view: View) -> Action | None:
        if len(view.legal) == 1:
            return view.legal[0]
        return next((action for card in self.cards for action in view.legal if answer_of(action) == card), None)

    def think(self, view: View) -> Thinking[Action]:
        yield
        if action := self.fixed(view):
            return action
        card = next((cards[0] for suggest in TURNS.values() if (cards := suggest(view))), view.hand[-1])
        return next(action for action in view.legal if answer_of(action) in (card, card.suit))
