"""The rules of each game as short pages with pictures, for the house rules in force."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.cards import Card, parse_card
from game.engine.games.fifty_five import FiftyFive
from game.engine.games.three_five_eight import HouseRules, ThreeFiveEight
from game.engine.options import Options, Until
from game.engine.rules import Rules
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


def rules_pages(rules: Rules, options: Options, words: Words) -> tuple[Topic, ...]:
    return tuple(_WRITERS.get(rules.key, _plain)(rules, options, words))


def _fan(cards: str, caption: str, lifted: str = "") -> Fan:
    faces = tuple(None if text == "?" else parse_card(text) for text in cards.split())
    return Fan(faces, caption, parse_card(lifted) if lifted else None)


def _following(words: Words) -> str:
    return words.say(
        "Everybody plays one card, clockwise. If you have a card of the first card's suit, you must play "
        "one. If not, you may play any card."
    )


def _winning(words: Words) -> str:
    return words.say(
        "The highest trump wins the trick. Without a trump, the highest card of the first suit wins. The "
        "winner starts the next trick."
    )


def _ending(options: Options, words: Words) -> str:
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


def _plain(rules: Rules, options: Options, words: Words) -> Iterator[Topic]:
    """What holds for any game on this engine."""
    dealt = words.count("Everybody gets {n} card.", "Everybody gets {n} cards.", rules.hand_size)
    paragraphs = (dealt, _following(words), _winning(words), _ending(options, words))
    yield Topic(words.say("How to play"), paragraphs, (Fan(rules.pack[-5:], ""),))


def _three_five_eight(rules: Rules, options: Options, words: Words) -> Iterator[Topic]:
    assert isinstance(options, HouseRules)
    high, middle, low = options.targets
    yield Topic(
        words.say("The targets"),
        (
            words.say("Three players get 16 cards each. Everybody tries to win enough tricks to reach their target."),
            words.say(
                "The declarer needs {high} tricks, the next player {middle} and the last {low}. The first "
                "declarer is drawn by lot. Each round, the next player clockwise takes over.",
                high=high,
                middle=middle,
                low=low,
            ),
        ),
        tallies=(
            Tally(words.say("The declarer"), high, 0),
            Tally(words.say("The next player"), middle, 0),
            Tally(words.say("The last player"), low, 0),
        ),
    )
    yield Topic(
        words.say("The cards"),
        (
            words.say("There are 52 cards in four suits: clubs, spades, hearts and diamonds."),
            words.say("The two is the lowest card. After the ten come jack, queen and king. The ace is the highest."),
        ),
        (_fan("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", words.say("From low to high"), "AH"),),
    )
    yield Topic(
        words.say("Winning tricks"),
        (words.say("The player after the declarer starts the first trick."), _following(words), _winning(words)),
        (
            _fan("7C KC 9C", words.say("The highest club wins."), "KC"),
            _fan("5D AS 3D", words.say("Only diamonds count here."), "5D"),
        ),
    )
    yield Topic(
        words.say("The trumps"),
        (
            words.say(
                "The declarer chooses the trump suit, before seeing the talon. Every trump beats every card of "
                "another suit."
            ),
            words.say(
                "If you cannot follow suit, you may play a trump. You never have to trump, and you never have to win."
            ),
        ),
        (
            _fan("AS KS 2H", words.say("Hearts are trumps: the two wins."), "2H"),
            _fan("AC 5H 9H", words.say("The higher trump wins."), "9H"),
        ),
    )
    yield _talon(options, words)
    if options.exchange:
        yield from _exchange(words)
    yield _points(options, words)


def _talon(options: HouseRules, words: Words) -> Topic:
    fans = (_fan("QH AD 2S 9H", words.say("Pick up four")), _fan("? ? ? ?", words.say("Put four away")))
    if options.talon == "pick-up-first":
        how = words.say(
            "After choosing trumps, the declarer picks them up. Then the declarer puts any four cards away, face down."
        )
    else:
        how = words.say(
            "After choosing trumps, the declarer first puts any four cards away, and only then picks up the talon."
        )
        fans = fans[::-1]
    paragraphs = (
        words.say("Four cards are left over after the deal. They are the talon."),
        how,
        words.say("The cards put away count for nobody."),
    )
    return Topic(words.say("The talon"), paragraphs, fans, is_sequence=True)


def _exchange(words: Words) -> Iterator[Topic]:
    yield Topic(
        words.say("The exchange"),
        (
            words.say(
                "Before trumps are chosen, you give one card for each extra trick you won last round. Whoever was"
                " short gets one for each missing trick."
            ),
            words.say(
                "For each card, they give back their highest card of that suit. If they have nothing higher, the "
                "same card comes back."
            ),
            words.say("If two players give, the one with the higher new target goes first."),
        ),
        (
            _fan("2H", words.say("You give")),
            _fan("KH 9H 4H 2H", words.say("Their hearts"), "KH"),
            _fan("KH", words.say("You get")),
        ),
        is_sequence=True,
    )
    yield Topic(
        words.say("Showing cards"),
        (
            words.say("A declarer who had to give cards back may find higher cards of the same suit in the talon."),
            words.say(
                "The declarer shows them to the player who got the lower card, and keeps them. Nobody else sees them."
            ),
        ),
        (
            _fan("KH", words.say("Given back")),
            _fan("AH 5H AS 3D", words.say("Found in the talon"), "AH"),
            _fan("AH", words.say("Must be shown")),
        ),
        is_sequence=True,
    )


def _points(options: HouseRules, words: Words) -> Topic:
    target = options.targets[1]
    if options.scoring == "target":
        scoring = words.say(
            "Whoever reaches their target is up and gets one point. Extra tricks earn no more points. "
            "Everybody else is down."
        )
        up, down = words.say("Up: one point"), words.say("Down: no point")
    else:
        scoring = words.say(
            "Each trick above your target earns a point. Each missing trick costs a point, so a score can "
            "fall below zero."
        )
        up, down = words.say("On target: no change"), words.say("Two short: minus 2")
    if options.ending.until == Until.ROUNDS:
        tie = words.say("With equal points, the most tricks in all decide. If those are equal too, the win is shared.")
    else:
        tie = words.say("Players who are level share the win.") * (options.ending.until == Until.POINTS)
    tallies = [Tally(up, target, target), Tally(down, target, target - 2)]
    if options.stars and options.stars <= 9:
        tallies.append(Tally(words.say("A star for each point"), options.stars, 1, is_stars=True))
    return Topic(
        words.say("Who wins"), tuple(filter(None, (scoring, _ending(options, words), tie))), tallies=tuple(tallies)
    )


def _fifty_five(rules: Rules, options: Options, words: Words) -> Iterator[Topic]:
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
            _fan("8S", words.say("Turned up")),
            _fan("7S 8S 9S QS KS TS AS JD JH JS JC", words.say("The trumps, from low to high"), "JC"),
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
            _fan("7H 8H 9H QH KH TH AH", words.say("The ten beats the king."), "TH"),
            _fan("JD JH JS JC", words.say("Clubs is the top jack."), "JC"),
        ),
    )
    yield Topic(
        words.say("Winning tricks"),
        (
            _following(words),
            words.say("A jack counts as a trump, never as its printed suit. The player after the dealer starts."),
            _winning(words),
        ),
        (
            _fan("KH TH 7H", words.say("The ten beats the king."), "TH"),
            _fan("AH TH JD", words.say("A jack is always a trump."), "JD"),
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
        (_fan("? ? ? ?", words.say("First the stock")), _fan("8S", words.say("Then the turn-up"))),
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
        (_fan("AH TH 7H", "11 + 10 + 0 = 21"), _fan("KC QC JS", "4 + 3 + 2 = 9")),
    )


_WRITERS: dict[str, Callable[[Rules, Options, Words], Iterator[Topic]]] = {
    ThreeFiveEight.key: _three_five_eight,
    FiftyFive.key: _fifty_five,
}
