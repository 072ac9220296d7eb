"""What rules pages are made of, and the sentences that all games share."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.cards import Card, parse_card
from game.engine.game_info import GameInfo
from game.engine.options import Options, Until
from game.text.words import Words


class Fan(NamedTuple):
    cards: tuple[Card | None, ...]  # None lies face down
    caption: str
    lifted: Card | None = None  # the card that the caption is about


class Tally(NamedTuple):
    """A row of places for tricks, or of stars."""

    caption: str
    places: int
    filled: int
    is_stars: bool = False


class Topic(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    fans: tuple[Fan, ...] = ()
    tallies: tuple[Tally, ...] = ()
    is_sequence: bool = False  # each fan leads to the next


def fan(cards: str, caption: str, lifted: str = "") -> Fan:
    faces = tuple(None if text == "?" else parse_card(text) for text in cards.split())
    return Fan(faces, caption, parse_card(lifted) if lifted else None)


def following_suit(words: Words) -> str:
    return words.say(
        "Everybody plays one card, clockwise. If you have a card of the first card's suit, you must play "
        "one. If not, you may play any card."
    )


def winning_a_trick(words: Words) -> str:
    return words.say(
        "The highest trump wins the trick. Without a trump, the highest card of the first suit wins. The "
        "winner starts the next trick."
    )


def end_of_match(options: Options, words: Words) -> str:
    until, limit = options.ending
    if until == Until.TRICKS:
        return words.say("Whoever takes {n} or more tricks in one round wins the match, whatever the score.", n=limit)
    if until == Until.POINTS:
        return words.count(
            "The match ends after the round in which somebody reaches {n} point. The most points win.",
            "The match ends after the round in which somebody reaches {n} points. The most points win.",
            limit,
        )
    return words.count(
        "The match lasts {n} round. The most points win.", "The match lasts {n} rounds. The most points win.", limit
    )


def plain_pages(rules: GameInfo, options: Options, words: Words) -> Iterator[Topic]:
    """What holds for any game on this engine."""
    dealt = words.count("Everybody gets {n} card.", "Everybody gets {n} cards.", rules.hand_size)
    paragraphs = (dealt, following_suit(words), winning_a_trick(words), end_of_match(options, words))
    yield Topic(words.say("How to play"), paragraphs, (Fan(rules.pack[-5:], ""),))
