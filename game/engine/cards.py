"""Cards, packs and their spelling."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from game.messages import UserError, excerpt, mark


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.letter + self.suit

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

FULL_PACK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
SKAT_PACK: Cards = tuple(card for card in FULL_PACK if card.rank >= Rank.SEVEN)

# Symbols come filled or hollow, and phones append a variation selector to them.
_SYMBOLS = str.maketrans("♣♠♥♦♧♤♡♢", "CSHDCSHD", "\ufe0e\ufe0f")
_CARDS = {str(card): card for card in FULL_PACK}
_CARDS |= {"10" + suit: Card(Rank.TEN, suit) for suit in Suit}
_CARDS |= {letter + suit: Card(rank, suit) for letter, rank in (("B", Rank.JACK), ("D", Rank.QUEEN)) for suit in Suit}


def parse_card(text: str) -> Card:
    """Reads "QH", also as "qh", "10H", "Q♥" or, with the German index, "DH"."""
    card = _CARDS.get(text) or _CARDS.get(text.translate(_SYMBOLS).upper())
    if card is None:
        raise UserError(mark('"{text}" is not a card; cards look like QH or TC'), text=excerpt(text))
    return card


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def parse_suit(text: str) -> Suit:
    try:
        return Suit(text.translate(_SYMBOLS).upper())
    except ValueError:
        raise UserError(mark('"{text}" is not a suit; the suits are C, S, H and D'), text=excerpt(text)) from None
