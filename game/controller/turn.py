"""The player's half-made decision: what is lifted and selected, and what the coach has said about it."""

from dataclasses import dataclass, field

from game.coach.hints import Advice
from game.controller.jobs import Job
from game.engine.actions import Action, Decision, Discard, Give, Kind, Play
from game.engine.cards import Card


@dataclass
class Turn:
    decision: Decision
    began: float
    claim: tuple[Play, ...] | None = None  # how the rest can be won
    lifted: Card | None = None  # waits for a second tap
    selected: list[Give | Discard] = field(default_factory=list)
    wanted_receiver: int | None = None
    refused: Card | None = None
    advice: Advice | None = None
    checking: tuple[tuple[Action, ...], Job[Advice | None]] | None = None
    warning: tuple[tuple[Action, ...], Advice] | None = None

    @property
    def left(self) -> int:
        return self.decision.remaining - len(self.selected)

    def selected_for(self, receiver: int) -> list[Card]:
        return [action.card for action in self.selected if isinstance(action, Give) and action.receiver == receiver]

    @property
    def receiver(self) -> int | None:
        """Who gets the next card that is selected."""
        short = [debt.receiver for debt in self.decision.debts if len(self.selected_for(debt.receiver)) < debt.cards]
        return self.wanted_receiver if self.wanted_receiver in short else next(iter(short), None)

    @property
    def left_for_now(self) -> int:
        """Like `left`, but of the gifts only those for the present receiver."""
        owed = (debt for debt in self.decision.debts if debt.receiver == self.receiver)
        return next((debt.cards - len(self.selected_for(debt.receiver)) for debt in owed), self.left)

    def selection_of(self, card: Card) -> Give | Discard | None:
        return next((action for action in self.selected if action.card == card), None)

    def toggle(self, card: Card) -> bool:
        """Says whether anything changed; nothing does when enough cards are selected."""
        self.warning = self.checking = None
        if action := self.selection_of(card):
            self.selected.remove(action)
        elif not self.left:
            return False
        else:
            receiver = self.receiver
            self.selected.append(Discard(card) if receiver is None else Give(card, receiver))
        return True

    def take_advice(self, advice: Advice) -> None:
        """Selects the whole suggestion."""
        self.advice, self.refused, self.warning, self.checking = advice, None, None, None
        self.lifted = next((action.card for action in advice.actions if isinstance(action, Play)), None)
        self.selected = [action for action in advice.actions if isinstance(action, Give | Discard)]

    def think_again(self) -> None:
        """After a warning. The better move stays in sight as a hint, but nothing is chosen for the player."""
        if self.warning:
            self.advice, self.warning, self.lifted = self.warning[1], None, None

    def is_advised(self, actions: tuple[Action, ...]) -> bool:
        return self.advice is not None and set(actions) == set(self.advice.actions)

    @property
    def picks_cards(self) -> bool:
        return self.decision.kind in (Kind.GIVE, Kind.DISCARD)
