"""A game's rules on one sheet, in the words and pictures of its rules pages."""

from collections.abc import Iterator

from game.engine.options import Options
from game.engine.rules import Rules
from game.text.games import game_summary, rules_pages
from game.text.rules_pages import Fan, Tally, Topic
from game.text.words import Words
from game.ui.printed.page import Html, Printed, card_picture, header, page, tag

# The type's size in points and a card's width in mm, by the rows of two topics that have to fit.
_SIZES = {1: (12.0, 17.0), 2: (12.0, 17.0), 3: (10.5, 12.0), 4: (8.8, 9.4)}
_ROOM, _BETWEEN_FANS = 80.0, 11.0  # mm


def rules_sheet(rules: Rules, options: Options, words: Words) -> Printed:
    topics, title = rules_pages(rules, options, words), words.say("Rules of {game}", game=rules.title)
    points, card = _SIZES[(len(topics) + 1) // 2]
    sections = (_section(number, topic, card, words) for number, topic in enumerate(topics, 1))
    columns = tag("div.topics", *sections, style=f"font-size:{points}pt;--card:{card}mm")
    return page(title, title, tag("main", header(title, game_summary(rules, words)), columns), words)


def _section(number: int, topic: Topic, card: float, words: Words) -> Html:
    figure = (
        tag("div.fans", *_fans(topic, card, words)) if topic.fans else tag("table.tallies", *map(_tally, topic.tallies))
    )
    heading = tag("h2", tag("span", str(number)), topic.title)
    return tag("section", heading, tag("p", " ".join(topic.paragraphs)), figure)


def _fans(topic: Topic, card: float, words: Words) -> Iterator[Html]:
    """The cards overlap as far as they must to fit."""
    fans, overlaps = len(topic.fans), sum(len(fan.cards) - 1 for fan in topic.fans)
    step = (_ROOM - fans * card - (fans - 1) * _BETWEEN_FANS * (1 if topic.is_sequence else 0.5)) / max(overlaps, 1)
    for index, fan in enumerate(topic.fans):
        if index and topic.is_sequence:
            yield tag("span.then", "›")
        yield _fan(fan, min(step - card, 0.6), words)


def _fan(fan: Fan, gap: float, words: Words) -> Html:
    cards = (card_picture(card, words, card is not None and card == fan.lifted) for card in fan.cards)
    return tag("figure", tag("div", *cards, style=f"--gap:{gap:.2f}mm"), tag("figcaption", fan.caption))


def _tally(tally: Tally) -> Html:
    def place(index: int) -> Html:
        if tally.is_stars:
            return tag("span.star", "★" if index < tally.filled else "☆")
        return tag("span.slot.filled" if index < tally.filled else "span.slot", str(index + 1))

    return tag("tr", tag("th", tally.caption), tag("td", *map(place, range(tally.places))))
