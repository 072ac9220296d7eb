"""3-5-8 in words."""

from collections.abc import Iterator

from game.engine.cards import Suit
from game.engine.game_info import GameInfo
from game.engine.games.three_five_eight import HouseRules, ThreeFiveEight
from game.engine.options import Options, Until
from game.messages import mark
from game.text.rules_pages import Fan, Tally, Topic, end_of_match, fan, following_suit, winning_a_trick
from game.text.words import Words

SUMMARY = mark("Three players, three targets. Can you take enough tricks?")
VARIANT_SUMMARIES = {
    "1-1-2": mark("Four cards, two suits. Win your first tricks!"),
    "1-2-3": mark("Six cards, and one suit is trumps."),
    "2-3-5": mark("Ten cards, with a talon and the exchange."),
}
_PACKS = {
    "": (
        mark("There are 52 cards in four suits: clubs, spades, hearts and diamonds."),
        mark("The two is the lowest card. After the ten come jack, queen and king. The ace is the highest."),
    ),
    "1-1-2": (
        mark("There are 12 cards in two suits: spades and hearts."),
        mark("The two is the lowest card, and the seven is the highest."),
    ),
    "1-2-3": (
        mark("There are 18 cards in three suits: clubs, spades and hearts."),
        mark("The nine is the lowest card. After the ten come jack, queen and king. The ace is the highest."),
    ),
    "2-3-5": (
        mark("There are 32 cards in four suits: clubs, spades, hearts and diamonds."),
        mark("The seven is the lowest card. After the ten come jack, queen and king. The ace is the highest."),
    ),
}


def pages(rules: GameInfo, options: Options, words: Words) -> Iterator[Topic]:
    assert isinstance(rules, ThreeFiveEight) and isinstance(options, HouseRules)
    hearts = tuple(card for card in rules.pack if card.suit == Suit.HEARTS)
    # Lowest first. The pictures take their cards from these, so that they show none that the pack lacks.
    ranks = [card.rank.letter for card in hearts]
    yield _targets(rules, options, words)
    yield Topic(
        words.say("The cards"),
        tuple(map(words.say, _PACKS[rules.variant])),
        (Fan(hearts, words.say("From low to high"), hearts[-1]),),
    )
    yield _tricks(rules, ranks, words)
    if rules.names_trump:
        yield _trumps(rules, ranks, words)
    if rules.talon_size:
        yield _talon(rules, options, words)
    if options.exchange:
        yield from _exchange(rules, ranks, words)
    yield _points(options, words)


def _targets(rules: ThreeFiveEight, options: HouseRules, words: Words) -> Topic:
    high, middle, low = options.targets
    if rules.names_trump:
        first = words.say("The declarer")
        roles = words.say(
            "The declarer needs {high} tricks, the next player {middle} and the last {low}. The first "
            "declarer is drawn by lot. Each round, the next player clockwise takes over.",
            high=high,
            middle=middle,
            low=low,
        )
    else:
        first = words.say("One player")
        roles = words.say(
            "One player needs 2 tricks, and the other two need 1 each. "
            "Each round, the next player clockwise needs the 2."
        )
    dealt = words.say(
        "Three players get {n} cards each. Everybody tries to win enough tricks to reach their target.",
        n=rules.hand_size,
    )
    tallies = (Tally(first, high, 0), Tally(words.say("The next player"), middle, 0))
    return Topic(
        words.say("The targets"), (dealt, roles), tallies=(*tallies, Tally(words.say("The last player"), low, 0))
    )


def _tricks(rules: ThreeFiveEight, ranks: list[str], words: Words) -> Topic:
    if rules.names_trump:
        lead, winner = words.say("The player after the declarer starts the first trick."), winning_a_trick(words)
    else:
        lead = words.say("The player after the one who needs 2 tricks starts the first trick.")
        winner = words.say("The highest card of the first suit wins the trick. The winner starts the next trick.")
    fans = (
        fan(f"{ranks[1]}S {ranks[-2]}S {ranks[2]}S", words.say("The highest spade wins."), f"{ranks[-2]}S"),
        fan(f"{ranks[3]}H {ranks[-1]}S {ranks[1]}H", words.say("Only hearts count here."), f"{ranks[3]}H"),
    )
    return Topic(words.say("Winning tricks"), (lead, following_suit(words), winner), fans)


def _trumps(rules: GameInfo, ranks: list[str], words: Words) -> Topic:
    if rules.talon_size:
        naming = words.say(
            "The declarer chooses the trump suit, before seeing the talon. Every trump beats every card of "
            "another suit."
        )
    else:
        naming = words.say("The declarer chooses the trump suit. Every trump beats every card of another suit.")
    freedom = words.say(
        "If you cannot follow suit, you may play a trump. You never have to trump, and you never have to win."
    )
    fans = (
        fan(f"AS KS {ranks[0]}H", words.say("Hearts are trumps: even the lowest wins."), f"{ranks[0]}H"),
        fan(f"AC {ranks[1]}H QH", words.say("The higher trump wins."), "QH"),
    )
    return Topic(words.say("The trumps"), (naming, freedom), fans)


def _talon(rules: GameInfo, options: HouseRules, words: Words) -> Topic:
    size = rules.talon_size
    fans = (
        fan(" ".join(["QH", "AD", "2S", "9H"][:size]), words.say("Pick up {n}", n=size)),
        fan("? " * size, words.say("Put {n} away", n=size)),
    )
    if options.talon == "pick-up-first":
        how = words.say(
            "After choosing trumps, the declarer picks them up. Then the declarer puts any {n} cards away, face down.",
            n=size,
        )
    else:
        how = words.say(
            "After choosing trumps, the declarer first puts any {n} cards away, and only then picks up the talon.",
            n=size,
        )
        fans = fans[::-1]
    paragraphs = (
        words.say("After the deal, {n} cards are left over. They are the talon.", n=size),
        how,
        words.say("The cards put away count for nobody."),
    )
    return Topic(words.say("The talon"), paragraphs, fans, is_sequence=True)


def _exchange(rules: GameInfo, ranks: list[str], words: Words) -> Iterator[Topic]:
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
            fan(f"{ranks[0]}H", words.say("You give")),
            fan(f"KH TH {ranks[2]}H {ranks[0]}H", words.say("Their hearts"), "KH"),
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
            fan(" ".join(["AH", "8H", "AS", "3D"][: rules.talon_size]), words.say("Found in the talon"), "AH"),
            fan("AH", words.say("Must be shown")),
        ),
        is_sequence=True,
    )


def _points(options: HouseRules, words: Words) -> Topic:
    target = max(options.targets[1], 2)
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
