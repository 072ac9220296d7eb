"""55 in words."""

from collections.abc import Iterator

from game.engine.cards import parse_card
from game.engine.game_info import GameInfo
from game.engine.options import Options
from game.messages import mark
from game.text.rules_pages import Fan, Topic, fan, following_suit, winning_a_trick
from game.text.words import Words

SUMMARY = mark("Five cards each. Catch the aces and the tens!")


def pages(rules: GameInfo, options: Options, words: Words) -> Iterator[Topic]:
    counting = map(parse_card, ("AH", "TH", "KH", "QH", "JH", "9H"))
    yield Topic(
        words.say("Counting points"),
        (
            words.say(
                "Two to six players play with 32 cards, from the seven up. Everybody tries to win tricks with "
                "many card points."
            ),
            words.say(
                "An ace is worth 11, a ten 10, a king 4, a queen 3 and a jack 2. The other cards are worth "
                "nothing. There are 120 points in all."
            ),
        ),
        tuple(Fan((card,), str(rules.worth(card))) for card in counting),
    )
    yield Topic(
        words.say("The trumps"),
        (
            words.say(
                "Everybody gets five cards, and the next card is turned up. Its suit is trumps, and so are all "
                "four jacks."
            ),
            words.say("If the turn-up is a jack, only the jacks are trumps."),
        ),
        (
            fan("8S", words.say("Turned up")),
            fan("7S 8S 9S QS KS TS AS JD JH JS JC", words.say("The trumps, from low to high"), "JC"),
        ),
        is_sequence=True,
    )
    yield Topic(
        words.say("High and low"),
        (
            words.say("The jacks are the highest cards: clubs, then spades, hearts and diamonds."),
            words.say(
                "In each suit the ace is highest, and then comes the ten. King, queen, nine, eight and seven follow."
            ),
        ),
        (
            fan("7H 8H 9H QH KH TH AH", words.say("The ten beats the king."), "TH"),
            fan("JD JH JS JC", words.say("Clubs is the top jack."), "JC"),
        ),
    )
    yield Topic(
        words.say("Winning tricks"),
        (
            following_suit(words),
            words.say("A jack counts as a trump, never as its printed suit. The player after the dealer starts."),
            winning_a_trick(words),
        ),
        (
            fan("KH TH 7H", words.say("The ten beats the king."), "TH"),
            fan("AH TH JD", words.say("A jack is always a trump."), "JD"),
        ),
    )
    yield Topic(
        words.say("Drawing cards"),
        (
            words.say(
                "After each trick, everybody draws a card from the stock. The winner draws first, then the others"
                " clockwise. The turn-up is drawn last."
            ),
            words.say("When the stock is empty, you play on without drawing. Whoever has no cards left sits out."),
        ),
        (fan("? ? ? ?", words.say("First the stock")), fan("8S", words.say("Then the turn-up"))),
        is_sequence=True,
    )
    ending = [words.say("When all cards are played, everybody counts the points in their tricks. The most points win.")]
    if options.ending.limit > 1:
        ending.append(
            words.say(
                "In this series you play {n} deals. The dealer changes clockwise, and the points of all deals add up.",
                n=options.ending.limit,
            )
        )
    yield Topic(
        words.say("Who wins"),
        (*ending, words.say("Players who are level share the win.")),
        (fan("AH TH 7H", "11 + 10 + 0 = 21"), fan("KC QC JS", "4 + 3 + 2 = 9")),
    )
