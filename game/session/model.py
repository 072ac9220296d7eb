"""What a table shows, as immutable values. Sessions make them, and `game.ui.table` draws them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from game.ai.skills import Skill
from game.coach.lessons.model import Answer, Spot
from game.coach.verdict import Grade
from game.engine.board import Board
from game.engine.cards import Card, Cards
from game.engine.events import Event
from game.engine.order import Group
from game.engine.piles import Piles
from game.engine.view import View
from game.session.animation import Animation
from game.session.characters import Character
from game.session.intents import Command, Intent
from game.session.moments import FinishedTrick, Moment
from game.session.turn import Choice, Turn
from game.text.table import Names


class Offer(NamedTuple):
    """A button beside the owl's bubble."""

    command: Command
    label: str
    icon: str


class Bubble(NamedTuple):
    """What the owl says."""

    text: str
    mood: str = "calm"
    cards: Cards = ()  # lit up wherever they lie
    spots: tuple[Spot, ...] = ()
    offers: tuple[Offer, ...] = ()  # up to two, in place of undo and hint; the last one is the default
    aloud: str = ""  # spoken in place of the text: less if others must not hear it, or more to name a button

    @property
    def spoken(self) -> str:
        return self.aloud or self.text


class Plate(NamedTuple):
    """A seat's name plate. Its counts are on the board."""

    character: Character
    mood: str = "calm"
    is_to_move: bool = False
    voids: frozenset[Group] = frozenset()


class HandOver(NamedTuple):
    """The screen waits for the next person."""

    seat: int  # NO_SEAT for all of them
    people: tuple[int, ...]


class NewBadge(NamedTuple):
    key: str
    seat: int


class Mark(NamedTuple):
    """The owl's grade for a card or a suit."""

    grade: Grade
    numbers: tuple[str, ...] = ()


class Marks(NamedTuple):
    """How face-up cards stand out."""

    lit: Cards = ()  # the owl speaks of them
    pointed: Cards = ()  # a finger points at them
    raised: Cards = ()
    dimmed: Cards = ()  # may not be played
    due: Cards = ()  # have to be handed over or shown
    new: Cards = ()
    winning: Card | None = None
    grades: Mapping[Choice, Mark] = {}


class Welcome(Struct, frozen=True):
    """The owl's picture, on a table without players."""


class ShownCards(Struct, frozen=True):
    cards: Cards


class Quiz(Struct, frozen=True):
    choices: tuple[Answer, ...]
    shown: Cards
    ruled_out: tuple[Answer, ...]
    revealed: Answer | None


class CardsOut(Struct, frozen=True):
    """What the others hold between them."""

    cards: Cards


class CardsGone(Struct, frozen=True):
    """What has been played in earlier tricks."""

    cards: Cards


class ShownSkills(Struct, frozen=True):
    skills: tuple[Skill, ...]


class Solved(Struct, frozen=True):
    stars: int


Panel = Welcome | ShownCards | Quiz | CardsOut | CardsGone | ShownSkills | Solved


@dataclass(frozen=True)
class TableModel:
    """Holds no card that the viewer may not see."""

    view: View
    piles: Piles  # where each card lies; None for one that is face down
    seat: int  # whose place is at the bottom
    hand: Cards  # that seat's cards from left to right, if they are face up
    plates: tuple[Plate, ...]
    marks: Marks
    animation: Animation
    phase: str = "play"  # the name of the scene
    moment: Moment | None = None
    upcoming: Event | None = None
    turn: Turn | None = None
    pressable: Cards = ()
    commands: frozenset[Command] = frozenset()  # those that would do something now
    can_ever_undo: bool = False
    is_watching: bool = False
    is_hint_pending: bool = False
    prompt: str = ""
    bubble: Bubble | None = None
    hidden: frozenset[str] = frozenset()  # of "trump", "targets", "score", "roles", "plates" and "answers"
    title: str = ""  # of a lesson or puzzle; a match has none, and shows its round and its tools
    progress: float | None = None  # from 0 to 1
    skill: Skill | None = None  # its picture stands beside the title
    panel: Panel | None = None
    tracker: Cards | None = None  # the cards still out
    badges: tuple[NewBadge, ...] | None = ()  # None while they are being worked out
    head_start: tuple[int, ...] = ()  # by seat, if there is one
    people: tuple[int, ...] = ()  # the persons' seats, in a match that is played together
    hand_over: HandOver | None = None
    is_secret: bool = False  # others look away but can hear, so no card of the viewer's may be spoken of
    offers_hints: bool = True

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def names(self) -> Names:
        return Names(tuple(plate.character.name for plate in self.plates), self.view.seat)

    @property
    def spoken(self) -> str:
        """What is read aloud. A child who cannot read needs to hear the request too, but not all the news."""
        is_won = isinstance(self.moment, FinishedTrick) and self.moment.trick.winner == self.names.you
        return self.bubble.spoken if self.bubble else self.prompt if self.turn or is_won else ""


class Outcome(NamedTuple):
    """How a lesson, a practice, a puzzle or a game of the journey went. The phase "done" shows it."""

    title: str
    stars: int
    text: str  # the owl's words


class Sound(Struct, frozen=True):
    name: str


class Focus(Struct, frozen=True):
    """Moves the keyboard's focus to the control for the intent, or with None to the default."""

    intent: Intent | None = None


class SayAgain(Struct, frozen=True):
    """Reads the bubble aloud although its words are the same."""


class Celebrate(Struct, frozen=True):
    pass


# What a session asks of the window once, as opposed to what it shows for a while.
Effect = Sound | Focus | SayAgain | Celebrate
