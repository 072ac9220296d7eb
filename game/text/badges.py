"""The badges in words."""

from game.messages import mark
from game.text.words import Words

_BADGES = {
    "first-win": (mark("First win"), mark("Win a match. This is the one badge you may earn with help.")),
    "on-target": (mark("Bullseye"), mark("Take exactly as many tricks as you need in a round of 3-5-8.")),
    "big-declarer": (mark("Bold declarer"), mark("Name the trump and take two tricks more than you need.")),
    "clean-sheet": (mark("Clean sheet"), mark("Reach your target in every round of a match of three rounds or more.")),
    "comeback": (mark("Comeback"), mark("Win after being 2 points behind in 3-5-8, or 30 points in 55.")),
    "twelve-tricks": (mark("A round dozen"), mark("Take twelve tricks in one round of 3-5-8.")),
    "high-count": (mark("Treasure hunter"), mark("Win 80 card points in one deal of 55.")),
    "four-jacks": (mark("Jack catcher"), mark("Get all four jacks into your tricks in one deal of 55.")),
    "full-table": (mark("Full table"), mark("Win a match of 55 with six players.")),
    "beat-strong": (mark("Giant slayer"), mark("Win a match against strong opponents.")),
    "beat-master": (mark("Masterpiece"), mark("Win a match against the masters.")),
    "hat-trick": (mark("Hat trick"), mark("Win three matches in a row.")),
}


def badge_name(key: str, words: Words) -> str:
    return words.say(_BADGES[key][0])


def badge_task(key: str, words: Words) -> str:
    return words.say(_BADGES[key][1])
