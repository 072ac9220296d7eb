"""House rules in words. An option without an entry here is shown as records spell it."""

from game.engine.options import Options, Until
from game.messages import mark
from game.text.results import goal
from game.text.words import Words

_PRESETS = {
    "standard": mark("Standard"),
    "quick": mark("Quick"),
    "sergeant-major": mark("Sergeant Major"),
    "series": mark("Series"),
    "house": mark("House rules"),
}
_OPTIONS = {
    "targets": mark("Targets"),
    "scoring": mark("Scoring"),
    "ending": mark("End of the match"),
    "talon": mark("Talon"),
    "exchange": mark("Exchange"),
}
_ENDINGS = {Until.ROUNDS: mark("Rounds"), Until.POINTS: mark("Points"), Until.TRICKS: mark("Tricks")}
# The button, and the sentence.
_CHOICES = {
    ("targets", "8-5-3"): ("", mark("The declarer needs 8 tricks, the next player 5 and the last player 3.")),
    ("targets", "9-5-2"): ("", mark("The declarer needs 9 tricks, the next player 5 and the last player 2.")),
    ("targets", "2-1-1"): ("1-1-2", mark("Four cards each and no trumps. The targets are 2, 1 and 1.")),
    ("targets", "3-2-1"): ("1-2-3", mark("Six cards each, with trumps. The targets are 3, 2 and 1.")),
    ("targets", "5-3-2"): ("2-3-5", mark("Ten cards each, with a talon and the exchange. The targets are 5, 3 and 2.")),
    ("scoring", "target"): (mark("A point for the target"), mark("Whoever reaches their target gets one point.")),
    ("scoring", "tricks"): (
        mark("Every trick counts"),
        mark("Each trick above your target is a point, and each one below it costs a point."),
    ),
    ("talon", "pick-up-first"): (
        mark("Pick up first"),
        mark("The declarer picks up the talon, then discards four cards."),
    ),
    ("talon", "discard-first"): (
        mark("Discard first"),
        mark("The declarer discards four cards, then picks up the talon and keeps it."),
    ),
    ("exchange", "on"): (mark("On"), mark("For each extra trick you swap a card with a player who fell short.")),
    ("exchange", "off"): (mark("Off"), mark("Everybody keeps the cards they are dealt.")),
}


def preset_name(name: str, words: Words) -> str:
    return words.say(_PRESETS[name]) if name in _PRESETS else name


def option_name(name: str, words: Words) -> str:
    return words.say(_OPTIONS[name]) if name in _OPTIONS else name


def ending_name(until: Until, words: Words) -> str:
    return words.say(_ENDINGS[until])


def choice_name(option: str, choice: str, words: Words) -> str:
    label = _CHOICES.get((option, choice), ("", ""))[0]
    return words.say(label) if label else choice


def explain(options: Options, option: str, words: Words) -> str:
    if option == "ending":
        return goal(options, words)
    sentence = _CHOICES.get((option, options.spelled()[option]), ("", ""))[1]
    return words.say(sentence) if sentence else ""
