"""Each game's own texts: a line for the menu, and rules pages for the house rules in force."""

from game.engine.game_info import GameInfo
from game.engine.games import GAMES
from game.engine.options import Options
from game.text.games import fifty_five, three_five_eight
from game.text.rules_pages import Topic, plain_pages
from game.text.words import Words

_TEXTS = {"358": three_five_eight, "55": fifty_five}


def game_summary(rules: GameInfo, words: Words) -> str:
    if rules.variant:
        return words.say(_TEXTS[rules.key].VARIANT_SUMMARIES[rules.variant])
    return words.say(_TEXTS[rules.key].SUMMARY) if rules.key in _TEXTS else ""


def rules_pages(rules: GameInfo, options: Options, words: Words) -> tuple[Topic, ...]:
    if rules.key not in _TEXTS:
        return tuple(plain_pages(rules, options, words))
    return tuple(_TEXTS[rules.key].pages(GAMES[rules.key].for_options(options), options, words))
