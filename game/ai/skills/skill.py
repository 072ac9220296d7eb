"""What a skill is: a rule of play with its words and its picture. The words are English messages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ai.skills.situation import Situation
from game.engine.actions import Action, Kind, NameTrump
from game.engine.cards import Card, Cards, Suit, parse_cards
from game.engine.order import Group

SIZES = ("1-1-2", "1-2-3", "2-3-5", "358")  # the forms of 3-5-8, the smallest first


class Reason(NamedTuple):
    """A sentence about a move, and what fills its fields."""

    text: str
    own: Card | None = None  # another card of the player's
    foe: Card | None = None  # a card on the table or still out
    group: Group | None = None
    number: float = 0  # of cards, tricks or points


class Tip(NamedTuple):
    """One way to follow a skill here."""

    cards: Cards  # the best first; to name trumps, the cards of that suit
    reason: Reason
    is_firm: bool = True  # otherwise any firm tip goes first, and nobody is blamed for passing this one by
    is_doubtful: bool = False  # the bots follow it, but a hint takes any other tip that is as good

    def is_followed(self, situation: Situation, actions: Sequence[Action]) -> bool:
        """By a whole decision. Where the tip has fewer cards than that, all of them must be among it."""
        if isinstance(actions[0], NameTrump):
            return actions[0].suit == self.cards[0].suit
        chosen = [action.card for action in actions if not isinstance(action, NameTrump)]
        if actions[0].kind == Kind.PLAY:
            return any(situation.are_equal(chosen[0], card) for card in self.cards)
        return len(set(chosen) & set(self.cards)) == min(len(chosen), len(self.cards))


class Picture(NamedTuple):
    """A few cards that show a skill."""

    hand: Cards
    right: Cards  # the cards of the hand to mark
    trick: Cards  # on the table, in the order of play
    trump: Suit | None
    gone: Cards  # played in earlier tricks
    players: int


def picture(hand: str, right: str, trick: str = "", trump: str = "", gone: str = "", players: int = 3) -> Picture:
    return Picture(
        parse_cards(hand),
        parse_cards(right),
        parse_cards(trick),
        Suit(trump) if trump else None,
        parse_cards(gone),
        players,
    )


Tips = Callable[[Situation], Iterator[Tip]]


@dataclass(frozen=True)
class Skill:
    key: str  # stored in profiles, so it never changes
    name: str
    rule: str  # the skill in one sentence
    missing: str  # said of a card that goes against it; {own} is the card that follows it, and {suit} its suit
    picture: Picture
    lesson: str  # the key of its lesson
    since: str  # the smallest game in which it applies: one of SIZES, or "55"
    kind: Kind
    tips: Tips  # yields nothing where the skill does not apply

    @property
    def game(self) -> str:
        return "358" if self.since in SIZES else self.since


def skill(
    key: str,
    *,
    name: str,
    rule: str,
    missing: str,
    shown: Picture,
    since: str,
    lesson: str = "",
    kind: Kind = Kind.PLAY,
) -> Callable[[Tips], Skill]:
    """Makes a skill of the function that gives its tips. Its lesson has the same key, unless one is named."""
    return lambda tips: Skill(key, name, rule, missing, shown, lesson or key, since, kind, tips)
