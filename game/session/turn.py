"""The player's decision while it is being made: what is lifted and selected, and what the coach has said about it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.coach.grades import Graded
from game.coach.hints import Advice
from game.engine.actions import Action, Decision, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card, Suit

Choice = Card | Suit  # what the player presses to decide


def chosen_in(action: Action) -> Choice:
    return action.suit if isinstance(action, NameTrump) else action.card


class CostlyMove(NamedTuple):
    actions: tuple[Action, ...]
    better: Advice


class Question(NamedTuple):
    """The open question "why not my card?"."""

    about: Choice | None = None
    grades: tuple[Graded, ...] = ()  # empty while the owl thinks


@dataclass(frozen=True)
class Turn:
    decision: Decision
    began: float
    lifted: Card | None = None  # waits for a second tap
    selected: tuple[Give | Discard, ...] = ()
    wanted_receiver: int | None = None
    refused: Card | None = None
    advice: Advice | None = None
    warning: CostlyMove | None = None
    question: Question | None = None
    has_heard_why: bool = False  # the advice's reason, in a warning

    @property
    def picks_cards(self) -> bool:
        """Whether cards are selected and then confirmed."""
        return self.decision.kind in (Kind.GIVE, Kind.DISCARD)

    @property
    def left(self) -> int:
        """How many cards are still to be selected."""
        return self.decision.remaining - len(self.selected)

    @property
    def receiver(self) -> int | None:
        """Who gets the next card that is selected."""
        short = [debt.receiver for debt in self.decision.debts if len(self.selected_for(debt.receiver)) < debt.cards]
        return self.wanted_receiver if self.wanted_receiver in short else next(iter(short), None)

    @property
    def left_for_receiver(self) -> int:
        """Like `left`, but of the gifts only those for the present receiver."""
        owed = (debt for debt in self.decision.debts if debt.receiver == self.receiver)
        return next((debt.cards - len(self.selected_for(debt.receiver)) for debt in owed), self.left)

    @property
    def asked_about(self) -> Choice | None:
        return self.question.about if self.question else None

    @property
    def in_mind(self) -> Choice | None:
        """What the player was about to choose, unless the owl suggested it."""
        if self.warning:
            return chosen_in(next(each for each in self.warning.actions if each not in self.warning.better.actions))
        return None if self.advice else self.selected[-1].card if self.selected else self.lifted

    def selected_for(self, receiver: int) -> list[Card]:
        return [action.card for action in self.selected if isinstance(action, Give) and action.receiver == receiver]

    def selection_of(self, card: Card) -> Give | Discard | None:
        return next((action for action in self.selected if action.card == card), None)

    def is_advised(self, actions: tuple[Action, ...]) -> bool:
        return self.advice is not None and set(actions) == set(self.advice.actions)

    def toggled(self, card: Card) -> Self:
        """With the card selected, or no longer selected."""
        selected = tuple(action for action in self.selected if action.card != card)
        if selected == self.selected:
            selected += (Discard(card) if self.receiver is None else Give(card, self.receiver),)
        return replace(self, selected=selected, warning=None)

    def thinking_again(self, better: Advice) -> Self:
        """The better move stays in sight as a hint. Nothing is chosen for the player, but the costly cards go back."""
        kept = tuple(action for action in self.selected if action in better.actions)
        return replace(self, advice=better, has_heard_why=True, warning=None, lifted=None, selected=kept)

    def with_advice(self, advice: Advice) -> Self:
        """With the whole suggestion lifted or selected."""
        lifted = next((action.card for action in advice.actions if isinstance(action, Play)), None)
        selected = tuple(action for action in advice.actions if isinstance(action, Give | Discard))
        return type(self)(self.decision, self.began, lifted, selected, self.wanted_receiver, advice=advice)
