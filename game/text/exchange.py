"""Why cards change hands or are shown."""

from game.engine.cards import Card
from game.engine.events import Discarded, Gave, Returned, Shown, TalonTaken
from game.engine.view import View
from game.text.cards import card_object, card_subject, suit_name
from game.text.table import Names
from game.text.words import Words, capitalised


def must_return(event: Returned, names: Names, words: Words) -> str:
    assert event.card and event.given
    name, suit = names[event.giver], suit_name(event.card.suit, words)
    if event.card == event.given:
        return words.say(
            "{name} gave you {given}. You have nothing higher in {suit}, so it goes straight back.",
            name=name,
            given=card_object(event.given, words),
            suit=suit,
        )
    return words.say(
        "You fell short last round, so {name} gives you {given} and gets your highest in {suit}: {card}.",
        name=name,
        given=card_object(event.given, words),
        suit=suit,
        card=card_object(event.card, words),
    )


def got_back(events: tuple[Returned, ...], names: Names, words: Words) -> str:
    name, first = names[events[0].receiver], events[0]
    if {event.card for event in events} == {event.given for event in events}:
        return words.count(
            "{name} has nothing higher in that suit, so your card came straight back.",
            "{name} has nothing higher, so your cards came straight back.",
            len(events),
            name=name,
        )
    if len(events) == 1 and first.card:
        card = capitalised(card_subject(first.card, words))
        return words.say("{card} is yours now: {name} had to return the highest of that suit.", card=card, name=name)
    return words.say("For each card you gave, {name} had to return the highest of that suit.", name=name)


def must_show(event: Shown, names: Names, words: Words) -> str:
    return words.count(
        "This talon card is higher than one you gave back to {name}. You must show it, but you keep it.",
        "These talon cards are higher than ones you gave back to {name}. You must show them, but you keep them.",
        len(event.cards),
        name=names[event.witness],
    )


def was_shown(event: Shown, names: Names, words: Words) -> str:
    return words.count(
        "{name} found this card in the talon and must show you, because it is higher than one you got back.",
        "{name} found these cards in the talon and must show you, because they are higher than ones you got back.",
        len(event.cards),
        name=names[event.seat],
    )


def own_piles(view: View, names: Names, words: Words) -> list[tuple[str, list[Card]]]:
    """The cards that the seat has seen change hands this round, under their headings."""
    piles: dict[str, list[Card]] = {}

    def add(heading: str, *cards: Card | None) -> None:
        for card in filter(None, cards):
            piles.setdefault(heading, []).append(card)

    for event in view.events:
        match event:
            case Gave():
                add(words.say("Given to {name}", name=names[event.receiver]), event.card)
            case Returned() if event.giver == view.seat:
                add(words.say("Back from {name}", name=names[event.receiver]), event.card)
            case Returned():
                add(words.say("Got from {name}", name=names[event.giver]), event.given)
                add(words.say("Returned to {name}", name=names[event.giver]), event.card)
            case TalonTaken():
                add(words.say("Talon"), *event.cards)
            case Shown() if event.witness == view.seat:
                add(words.say("Shown by {name}", name=names[event.seat]), *event.cards)
            case Discarded():
                add(words.say("Your discards"), event.card)
    if view.board.turn_up:
        add(words.say("Turned up"), view.board.turn_up)
    return list(piles.items())
