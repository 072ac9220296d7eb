"""3-5-8: why to discard these cards. The sentence is about what all of them do together."""

from game.ai.skills import Reason, Situation
from game.engine.cards import Cards
from game.messages import mark

SHORT = 2  # cards left of a suit


def why_discard(s: Situation, cards: Cards, usual: Reason) -> Reason:
    """`usual` is the sentence of a skill, which may fit only some of the cards."""
    left = {suit[0].suit: [card for card in suit if card not in cards] for suit in s.suits if set(suit) & set(cards)}
    emptied = [suit for suit, rest in left.items() if not rest]
    if not s.trumps or any(map(s.is_trump, cards)):
        return usual
    if len(emptied) > 1 and s.board.options.spelled().get("talon") == "discard-first":
        return Reason(mark("Unless the talon refills them, you can trump the emptied suits."))
    if len(emptied) > 1:
        return Reason(mark("You can trump the emptied suits as soon as somebody leads them."))
    if all(len(rest) > SHORT for rest in left.values()) and not any(map(s.is_top, cards)):
        return Reason(mark("Small cards go, and your trumps and winners stay."))
    return usual
