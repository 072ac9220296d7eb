"""What a person can ask of a table session. `str(intent)` is the id of the control that sends it."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from game.engine.cards import Card, Suit


class Command(StrEnum):
    CONFIRM = "confirm"  # the selected gifts or discards
    GO_ON = "go-on"
    HURRY = "hurry"
    HINT = "hint"
    CANCEL_HINT = "cancel-hint"
    ASK = "ask"  # opens or closes the question "why not my card?"
    TAKE = "take"  # the card or suit that was asked about
    UNDO = "undo"
    REDO = "redo"
    CLAIM = "claim"  # the rest of the tricks
    INSIST = "anyway"  # after a warning
    THINK_AGAIN = "rethink"
    GIVE_UP = "give-up"
    STOP = "stop"
    AGAIN = "again"
    NEXT = "next"
    PLAY_ON = "play-on"
    LEAVE = "leave"  # the scene does that; no session takes it


class Pick(Struct, frozen=True):
    """Plays a card of the hand, selects it or hands it over, whichever is due."""

    card: Card
    by: Literal["mouse", "touch", "key", "drag"] = "drag"

    def __str__(self) -> str:
        return f"card:{self.card}"


class ChooseTrump(Struct, frozen=True):
    suit: Suit

    def __str__(self) -> str:
        return f"trump:{self.suit}"


class ChooseReceiver(Struct, frozen=True):
    """Says who gets the next card that is selected."""

    seat: int

    def __str__(self) -> str:
        return f"receiver:{self.seat}"


class AnswerQuiz(Struct, frozen=True):
    choice: Card | Suit | int

    def __str__(self) -> str:
        return f"answer:{self.choice}"


class AskAbout(Struct, frozen=True):
    choice: Card | Suit


# Whose cards lie face up: one seat's, everybody's or nobody's.
Viewer = int | Literal["everybody", "nobody"]

Intent = Command | Pick | ChooseTrump | ChooseReceiver | AnswerQuiz | AskAbout
