"""Cards and suits in words."""

from game.engine.cards import Card, Rank, Suit
from game.messages import mark
from game.text.words import Words

_SUITS = {
    Suit.CLUBS: mark("clubs"),
    Suit.SPADES: mark("spades"),
    Suit.HEARTS: mark("hearts"),
    Suit.DIAMONDS: mark("diamonds"),
}
# With its article, as German gives each rank a gender.
_CARDS = {
    Rank.TWO: mark("the two of {suit}"),
    Rank.THREE: mark("the three of {suit}"),
    Rank.FOUR: mark("the four of {suit}"),
    Rank.FIVE: mark("the five of {suit}"),
    Rank.SIX: mark("the six of {suit}"),
    Rank.SEVEN: mark("the seven of {suit}"),
    Rank.EIGHT: mark("the eight of {suit}"),
    Rank.NINE: mark("the nine of {suit}"),
    Rank.TEN: mark("the ten of {suit}"),
    Rank.JACK: mark("the jack of {suit}"),
    Rank.QUEEN: mark("the queen of {suit}"),
    Rank.KING: mark("the king of {suit}"),
    Rank.ACE: mark("the ace of {suit}"),
}


def suit_name(suit: Suit, words: Words) -> str:
    return words.say(_SUITS[suit])


def card_subject(card: Card, words: Words) -> str:
    """As in "the king of hearts wins": der Herz-König."""
    return words.say(_CARDS[card.rank], suit=suit_name(card.suit, words))


def card_object(card: Card, words: Words) -> str:
    """As in "play the king of hearts": den Herz-König. Only the masculine ranks differ."""
    suit = suit_name(card.suit, words)
    if card.rank == Rank.JACK:
        return words.say_as("object", "the jack of {suit}", suit=suit)
    if card.rank == Rank.KING:
        return words.say_as("object", "the king of {suit}", suit=suit)
    return card_subject(card, words)
