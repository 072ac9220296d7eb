"""A game's rules on one sheet, in the words and pictures of its rules pages."""

from collections.abc import Iterator

from game.engine.options import Options
from game.engine.rules import Rules
from game.text.games import game_summary, rules_pages
from game.text.rules_pages import Fan, Tally, Topic
from game.text.words import Words
from game.ui.printed.page import Html, Printed, card_picture, header, page, tag

# The type's size in points, by the rows of two topics that have to fit. Everything on the sheet scales with it.
_POINTS = {1: 12.0, 2: 12.0, 3: 10.2, 4: 8.5}


def rules_sheet(rules: Rules, options: Options, words: Words) -> Printed:
    topics, title = rules_pages(rules, options, words), words.say("Rules of {game}", game=rules.title)
    sections = (_section(number, topic, words) for number, topic in enumerate(topics, 1))
    columns = tag("div.topics", *sections, style=f"font-size:{_POINTS[(len(topics) + 1) // 2]}pt")
    return page(title, title, tag("main", header(title, game_summary(rules, words)), columns), words)


def _section(number: int, topic: Topic, words: Words) -> Html:
    figure = tag("div.fans", *_fans(topic, words)) if topic.fans else tag("table.tallies", *map(_tally, topic.tallies))
    heading = tag("h2", tag("span", str(number)), topic.title)
    return tag("section", heading, tag("p", " ".join(topic.paragraphs)), figure)


def _fans(topic: Topic, words: Words) -> Iterator[Html]:
    is_crowded = sum(len(fan.cards) for fan in topic.fans) > 6
    for index, fan in enumerate(topic.fans):
        if index and topic.is_sequence:
            yield tag("span.then", "›")
        yield _fan(fan, is_crowded, words)


def _fan(fan: Fan, is_crowded: bool, words: Words) -> Html:
    cards = (card_picture(card, words, card is not None and card == fan.lifted) for card in fan.cards)
    return tag("figure", tag("div.tight" if is_crowded else "div", *cards), tag("figcaption", fan.caption))


def _tally(tally: Tally) -> Html:
    def place(index: int) -> Html:
        if tally.is_stars:
            return tag("span.star", "★" if index < tally.filled else "☆")
        return tag("span.slot.filled" if index < tally.filled else "span.slot", str(index + 1))

    return tag("tr", tag("th", tally.caption), tag("td", *map(place, range(tally.places))))
