"""A match from its start: every action and the state it led to. Undo is an earlier state."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from game.engine.actions import Action, Kind
from game.engine.events import Closed
from game.engine.setup import Setup
from game.engine.state import State, opening

LEVELS = ("beginner", "casual", "textbook", "strong", "master")
LONGEST_NAME = 24
GUEST = "guest"  # in place of a profile's id


class Aid(StrEnum):
    """Help that a person had in a match."""

    HINT = "hint"
    UNDO = "undo"
    OPEN_CARDS = "open-cards"
    OPENED = "opened"  # played on from a record, so the earlier moves may be anybody's
    KNOWN_DEAL = "known-deal"  # played again from the history
    CARDS_ON_TABLE = "cards-on-table"  # the people see each other's hands, and so need no hand-over


@dataclass(frozen=True)
class Person:
    """A seat that a person plays. Somebody who plays alone under their own profile has only a name."""

    name: str = ""
    profile: str = ""  # the id of the profile that the match counts for, or GUEST
    portrait: str = ""
    aids: frozenset[Aid] = frozenset()  # besides those of the whole match


@dataclass(frozen=True)
class BotSeat:
    level: str
    seed: int
    character: str = ""  # the key of a named opponent


@dataclass(frozen=True)
class MatchMetadata:
    """What a record says about a match besides its cards."""

    id: str = ""  # lower-case letters, digits and hyphens
    date: datetime | None = None  # local time at the start
    seats: tuple[Person | BotSeat, ...] = ()  # empty, or one for each seat
    aids: frozenset[Aid] = frozenset()  # those that everybody had
    journey: str = ""  # the key of the journey's stop that this match was played for

    @property
    def people(self) -> dict[int, Person]:
        """The seats that persons play."""
        return {seat: who for seat, who in enumerate(self.seats) if isinstance(who, Person)}

    @property
    def own_seat(self) -> int:
        """The seat of the first person, or else seat 0."""
        return next(iter(self.people), 0)

    @property
    def names_profiles(self) -> bool:
        """Whether the seats say whom the match counts for. Otherwise it belongs to whoever stores it."""
        return any(person.profile for person in self.people.values())

    def seat_of_profile(self, profile: str) -> int | None:
        if not self.names_profiles:
            return self.own_seat
        return next((seat for seat, person in self.people.items() if person.profile == profile), None)

    def aids_of(self, seat: int) -> frozenset[Aid]:
        return self.aids | self.people.get(seat, Person()).aids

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

    def with_aid(self, aid: Aid, seat: int | None = None) -> "History":
        """Notes help for the person in that seat, or for everybody."""
        metadata, people = self.metadata, self.metadata.people
        if seat not in people or len(people) == 1:
            return replace(self, metadata=replace(metadata, aids=metadata.aids | {aid}))
        helped = replace(people[seat], aids=people[seat].aids | {aid})
        seats = (*metadata.seats[:seat], helped, *metadata.seats[seat + 1 :])
        return replace(self, metadata=replace(metadata, seats=seats))

    def has_acted(self, seat: int) -> bool:
        return any(self.seat_of(index) == seat for index in range(len(self.actions)))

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
