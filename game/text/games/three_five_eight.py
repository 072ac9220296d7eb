"""3-5-8 in words."""

from collections.abc import Iterator

from game.engine.game_info import GameInfo
from game.engine.games.three_five_eight import HouseRules
from game.engine.options import Options, Until
from game.messages import mark
from game.text.rules_pages import Tally, Topic, end_of_match, fan, following_suit, winning_a_trick
from game.text.words import Words

SUMMARY = mark("Three players, three targets. Can you take enough tricks?")


def pages(rules: GameInfo, options: Options, words: Words) -> Iterator[Topic]:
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
        (fan("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", words.say("From low to high"), "AH"),),
    )
    yield Topic(
        words.say("Winning tricks"),
        (
            words.say("The player after the declarer starts the first trick."),
            following_suit(words),
            winning_a_trick(words),
        ),
        (
            fan("7C KC 9C", words.say("The highest club wins."), "KC"),
            fan("5D AS 3D", words.say("Only diamonds count here."), "5D"),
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
            fan("AS KS 2H", words.say("Hearts are trumps: the two wins."), "2H"),
            fan("AC 5H 9H", words.say("The higher trump wins."), "9H"),
        ),
    )
    yield _talon(options, words)
    if options.exchange:
        yield from _exchange(words)
    yield _points(options, words)


def _talon(options: HouseRules, words: Words) -> Topic:
    fans = (fan("QH AD 2S 9H", words.say("Pick up four")), fan("? ? ? ?", words.say("Put four away")))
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
            fan("2H", words.say("You give")),
            fan("KH 9H 4H 2H", words.say("Their hearts"), "KH"),
            fan("KH", words.say("You get")),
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
            fan("KH", words.say("Given back")),
            fan("AH 5H AS 3D", words.say("Found in the talon"), "AH"),
            fan("AH", words.say("Must be shown")),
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
        words.say("Who wins"), tuple(filter(None, (scoring, end_of_match(options, words), tie))), tallies=tuple(tallies)
    )
