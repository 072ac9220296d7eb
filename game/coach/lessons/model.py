"""What a lesson is made of. Its texts are English messages, which the text layer translates."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.actions import Action, NameTrump
from game.engine.cards import Card, Cards, Suit
from game.engine.setup import Setup

PLAYER = 0  # the learner's seat


class Feature(StrEnum):
    """What the owl can point at besides cards."""

    HAND = "hand"
    TRICK = "trick"
    TRUMP = "trump"
    TALON = "talon"
    STOCK = "stock"
    TURN_UP = "turn-up"
    SEAT = "seat"
    TARGET = "target"
    SCORE = "score"


class Spot(NamedTuple):
    feature: Feature
    seat: int = PLAYER


Pointer = Card | Spot
# What the player can pick: a card, a trump suit or a number. In a list of answers, a suit also stands for its cards.
Answer = Card | Suit | int


def answer_of(action: Action) -> Answer:
    return action.suit if isinstance(action, NameTrump) else action.card


def is_among(answer: Answer, listed: Sequence[Answer]) -> bool:
    return answer in listed or (isinstance(answer, Card) and answer.suit in listed)


class Mistake(NamedTuple):
    answers: tuple[Answer, ...]  # empty for every other wrong answer
    text: str


class Claim(NamedTuple):
    """A number that the owl's words rely on: the trick's winner, or the player's tricks, points or score."""

    measure: str
    value: int


class LineKind(StrEnum):
    SAY = "say"  # waits until the player goes on
    ASK = "ask"  # waits for a move at the table
    QUIZ = "quiz"  # waits for one of its choices


@dataclass(frozen=True)
class LessonStep:
    kind: LineKind
    text: str
    when: str  # a moment; "" for straight after the step before
    pointers: tuple[Pointer, ...] = ()
    show: Cards = ()  # held up beside the words
    choices: tuple[Answer, ...] = ()
    right: tuple[Answer, ...] = ()
    needs: Cards = ()  # must be among the cards picked
    mistakes: tuple[Mistake, ...] = ()
    fact: Claim | None = None

    def fault(self, picked: Sequence[Answer]) -> Answer | None:
        """The first answer that is wrong, or else the first that is missing."""
        wrong = (answer for answer in picked if not is_among(answer, self.right))
        return next(wrong, next((card for card in self.needs if card not in picked), None))

    def explanation(self, fault: Answer) -> str | None:
        fitting = (text for answers, text in self.mistakes if not answers or is_among(fault, answers))
        return next(fitting, None)


class Cue(NamedTuple):
    """Words for a situation that may or may not come up."""

    when: str
    text: str
    again: str = ""  # shorter words, for a turn's situation that has been explained


@dataclass(frozen=True)
class Exercise:
    setup: Setup
    steps: tuple[LessonStep, ...]
    cues: tuple[Cue, ...] = ()  # with any, the player plays the round out freely after the steps
    script: Cards = ()  # each opponent picks the first of these that it may
    hidden: frozenset[str] = frozenset()  # parts of the table that have not been taught yet
    is_open: bool = False  # every hand lies face up
    goal: Claim | None = None  # what the right moves reach against every defence, and the wrong ones miss


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    emblem: Cards
    exercises: tuple[Exercise, ...]
