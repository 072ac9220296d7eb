"""What a player can do, what they are asked, and why an action is refused."""

from enum import Enum, StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.engine.cards import Card, Suit, parse_card, parse_suit
from game.messages import UserError, excerpt, mark


class Kind(StrEnum):
    """The kinds of decision, spelled as the verb of their actions."""

    GIVE = "give"
    TRUMP = "trump"
    DISCARD = "discard"
    PLAY = "play"


class Give(Struct, frozen=True):
    card: Card
    receiver: int
    kind = Kind.GIVE

    def __str__(self) -> str:
        return f"give {self.card} {self.receiver}"


class NameTrump(Struct, frozen=True):
    suit: Suit
    kind = Kind.TRUMP

    def __str__(self) -> str:
        return f"trump {self.suit}"


class Discard(Struct, frozen=True):
    card: Card
    kind = Kind.DISCARD

    def __str__(self) -> str:
        return f"discard {self.card}"


class Play(Struct, frozen=True):
    card: Card
    kind = Kind.PLAY

    def __str__(self) -> str:
        return f"play {self.card}"


Action = Give | NameTrump | Discard | Play


class Debt(NamedTuple):
    """Cards that one seat has to give to another."""

    giver: int
    receiver: int
    cards: int


class Decision(Struct, frozen=True):
    """What the rules are waiting for: which seat must take which kind of action."""

    kind: Kind
    seat: int
    remaining: int = 1  # actions left in this decision, this one included
    debts: tuple[Debt, ...] = ()  # the gifts still to make


class Rule(Enum):
    """The rules that an action can break, each with its error message."""

    SPELLING = mark('"{action}" is not an action; actions look like "play QH", "trump H", "discard 4C" or "give 2H 1"')
    MATCH_OVER = mark("{action} is not allowed: the match is over")
    WRONG_KIND = mark('{action} is not allowed: seat {seat} has to "{kind}" now')
    NOT_HELD = mark("{action} is not allowed: seat {seat} does not hold that card")
    FOLLOW_SUIT = mark("{action} is not allowed: {led} was led, and seat {seat} must follow suit")
    NO_SUCH_SUIT = mark("{action} is not allowed: the pack has no cards of that suit")
    NOT_OWED = mark("{action} is not allowed: gifts go to players who were down, one for each trick they were short")


class IllegalAction(UserError):
    """The rules do not allow the action now."""

    def __init__(self, template: str, **fields: object) -> None:
        super().__init__(template, **fields)
        self.rule = Rule(template)


class MalformedAction(IllegalAction):
    """The text cannot be parsed as an action."""


def parse_action(text: str) -> Action:
    try:
        match text.lower().split():
            case ["play", card]:
                return Play(parse_card(card))
            case ["discard", card]:
                return Discard(parse_card(card))
            case ["trump", suit]:
                return NameTrump(parse_suit(suit))
            case ["give", card, receiver] if receiver.isdecimal():
                return Give(parse_card(card), int(receiver))
    except ValueError:
        pass
    raise MalformedAction(Rule.SPELLING.value, action=excerpt(text.strip()))
