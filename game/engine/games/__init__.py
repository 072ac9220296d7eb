"""The games on offer. A new one is a file of rules here, an entry in GAMES, and its texts in game/text/games."""

from game.engine.games.fifty_five import FiftyFive
from game.engine.games.three_five_eight import ThreeFiveEight
from game.engine.rules import Rules
from game.messages import UserError, excerpt, mark

GAMES: dict[str, Rules] = {rules.key: rules for rules in (ThreeFiveEight(), FiftyFive())}


def rules_of(name: str) -> Rules:
    """Finds a game by its key or its title."""
    for rules in GAMES.values():
        if name in (rules.key, rules.title):
            return rules
    raise UserError(mark('there is no game "{name}"; there are {names}'), name=excerpt(name), names=", ".join(GAMES))
