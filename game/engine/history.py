"""A match from its start: every action and the state it led to. Undo is an earlier state."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from game.engine.actions import Action, Kind
from game.engine.events import Closed
from game.engine.setup import Setup
from game.engine.state import State, opening

LEVELS = ("beginner", "casual", "strong", "master")
LONGEST_NAME = 24


class Aid(StrEnum):
    """Help that a person had in a match."""

    HINT = "hint"
    UNDO = "undo"
    OPEN_CARDS = "open-cards"
    OPENED = "opened"  # played on from a record, so the earlier moves may be anybody's
    KNOWN_DEAL = "known-deal"  # played again from the history


@dataclass(frozen=True)
class Person:
    name: str = ""


@dataclass(frozen=True)
class BotSeat:
    level: str
    seed: int


@dataclass(frozen=True)
class MatchMetadata:
    """What a record says about a match besides its cards."""

    id: str = ""  # lower-case letters, digits and hyphens
    date: datetime | None = None  # local time at the start
    seats: tuple[Person | BotSeat, ...] = ()  # empty, or one for each seat
    aids: frozenset[Aid] = frozenset()

    @property
    def own_seat(self) -> int:
        """The seat of the first person, or else seat 0."""
        return next((seat for seat, who in enumerate(self.seats) if isinstance(who, Person)), 0)

    @property
    def level(self) -> str:
        """The level of the weakest bot; empty without bots."""
        return min((who.level for who in self.seats if isinstance(who, BotSeat)), key=LEVELS.index, default="")


@dataclass(frozen=True)
class History:
    """A match so far: its actions, the state before and after each, and its metadata."""

    states: tuple[State, ...]  # states[n] waits for actions[n]
    actions: tuple[Action, ...] = ()
    metadata: MatchMetadata = field(default_factory=MatchMetadata)

    @classmethod
    def begin(cls, setup: Setup, metadata: MatchMetadata | None = None) -> "History":
        return cls((opening(setup)[-1],), (), metadata or MatchMetadata())

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def is_over(self) -> bool:
        return self.state.decision is None

    @property
    def closing(self) -> Closed | None:
        """The event that ended the match early, if one did."""
        last = self.state.events[-1]
        return last if isinstance(last, Closed) else None

    def extended(self, action: Action, state: State) -> "History":
        return History((*self.states, state), (*self.actions, action), self.metadata)

    def after(self, action: Action) -> "History":
        return self.extended(action, self.state.apply(action)[-1])

    def closed(self, quitter: int | None) -> "History":
        """The match ended now: given up by that seat, or stopped if it is None."""
        return replace(self, states=(*self.states[:-1], self.state.closed(quitter)))

    def rewound(self, actions: int) -> "History":
        """The match as it was after that many actions."""
        return History(self.states[: actions + 1], self.actions[:actions], self.metadata)

    def with_aid(self, aid: Aid) -> "History":
        return replace(self, metadata=replace(self.metadata, aids=self.metadata.aids | {aid}))

    def seat_of(self, index: int) -> int:
        """The seat that took the action with this index."""
        decision = self.states[index].decision
        assert decision is not None
        return decision.seat

    def decisions_of(self, seat: int, round_number: int) -> list[int]:
        """The action indices at which the seat's decisions of that round begin. Discards count as one, as do gifts."""
        own = [
            index
            for index in range(len(self.actions))
            if self.states[index].board.round == round_number and self.seat_of(index) == seat
        ]
        return [
            index
            for index in own
            if (kind := self.actions[index].kind) == Kind.PLAY
            or index - 1 not in own
            or self.actions[index - 1].kind != kind
        ]
