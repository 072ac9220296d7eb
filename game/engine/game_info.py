"""The fixed facts of a game. `Rules` adds how a round goes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from game.engine.cards import Card, Cards, Rank, Suit
from game.engine.objective import Objective
from game.engine.options import Options


@dataclass(frozen=True)
class GameInfo:
    """The part of the rules that needs no round, so that a `Board` can carry it."""

    key: ClassVar[str]  # in records and flags
    title: ClassVar[str]
    variant: ClassVar[str] = ""  # names a smaller form of the game, which shares its key
    objective: ClassVar[Objective]
    pack: ClassVar[Cards]
    table_sizes: ClassVar[range]
    default_players: ClassVar[int] = 3
    hand_size: ClassVar[int]
    talon_size: ClassVar[int] = 0
    turns_up: ClassVar[bool] = False  # whether a card is turned up and the rest is a stock to draw from
    card_points: ClassVar[Mapping[Rank, int]] = {}

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits of the pack."""
        return tuple(dict.fromkeys(card.suit for card in self.pack))

    def presets(self, players: int) -> Mapping[str, Options]:
        """The named sets of house rules, "standard" among them."""
        return {"standard": Options()}

    def head_starts(self, options: Options) -> range:
        """The scores that a table may let a player begin with, from 0 up. None of them decides the match by itself."""
        step = self.objective.trick_size
        return range(0, 4 * step * options.ending.limit + 1, step)

    def worth(self, card: Card) -> int:
        """The card's points."""
        return self.card_points.get(card.rank, 0)
