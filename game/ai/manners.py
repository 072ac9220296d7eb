"""Habits that a child can notice in an opponent and learn to beat. A manner overrules the bot's level."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.skills import Situation
from game.engine.actions import Action, Play
from game.engine.cards import Cards, Rank
from game.engine.view import View
from game.messages import mark


@dataclass(frozen=True)
class Manner:
    habit: str  # what to notice, as an English message; {name} is the character
    answer: str  # how to beat it
    allowed: Callable[[Situation], Cards]  # the cards that fit the habit, its favourite first; none where it is silent

    def applied(self, view: View, action: Action) -> Action:
        """The level's action if it fits the habit, or else the habit's."""
        if not isinstance(action, Play):
            return action
        cards = self.allowed(Situation.of(view))
        return action if not cards or action.card in cards else Play(cards[0])


def _highest(s: Situation) -> Cards:
    return (max(s.legal, key=s.strength),)


def _no_aces(s: Situation) -> Cards:
    return tuple(card for card in s.legal if card.rank != Rank.ACE)


def _longest_suit(s: Situation) -> Cards:
    return () if s.led else max(s.suits, key=len, default=())


MANNERS = {
    "plays-highest": Manner(
        mark("{name} always plays the highest card."),
        mark("Give those tricks your low cards. At the end, only small cards are left against you."),
        _highest,
    ),
    "leads-lowest": Manner(
        mark("{name} always starts with the lowest card."),
        mark("A middle card often wins those tricks, so keep your high ones."),
        lambda s: () if s.led else s.legal[:1],
    ),
    "hoards-aces": Manner(
        mark("{name} keeps aces until the very end."),
        mark("So your kings can win early on."),
        _no_aces,
    ),
    "leads-aces": Manner(
        mark("{name} leads every ace at once."),
        mark("Play low under the ace, and your king is the highest card."),
        lambda s: () if s.led else tuple(card for card in s.legal if card.rank == Rank.ACE),
    ),
    "leads-trumps": Manner(
        mark("{name} leads trumps whenever possible."),
        mark("Keep your high cards until the trumps are gone. Then nobody can trump them."),
        lambda s: () if s.led else s.trumps,
    ),
    "hoards-trumps": Manner(
        mark("{name} keeps trumps until the very end."),
        mark("So your high cards are safe early on. Play them soon."),
        lambda s: tuple(card for card in s.legal if not s.is_trump(card)),
    ),
    "grabs-tricks": Manner(
        mark("{name} tries to take every trick, even a poor one."),
        mark("Lead small cards, and watch the good cards against you get used up."),
        lambda s: s.beating if s.led else (),
    ),
    "leads-one-suit": Manner(
        mark("{name} keeps leading the longest suit."),
        mark("Once you have none of that suit, you can trump it."),
        _longest_suit,
    ),
}
