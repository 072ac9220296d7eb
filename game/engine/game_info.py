"""The fixed facts of a game. `Rules` adds how a round goes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from game.engine.cards import Card, Cards, Rank
from game.engine.objective import Objective
from game.engine.options import Options


@dataclass(frozen=True)
class GameInfo:
    """The part of the rules that needs no round, so that a `Board` can carry it."""

    key: ClassVar[str]  # in records and flags
    title: ClassVar[str]
    objective: ClassVar[Objective]
    pack: ClassVar[Cards]
    table_sizes: ClassVar[range]
    default_players: ClassVar[int] = 3
    hand_size: ClassVar[int]
    talon_size: ClassVar[int] = 0
    turns_up: ClassVar[bool] = False  # whether a card is turned up and the rest is a stock to draw from
    card_points: ClassVar[Mapping[Rank, int]] = {}

    def presets(self, players: int) -> Mapping[str, Options]:
        """The named sets of house rules, "standard" among them."""
        return {"standard": Options()}

    def worth(self, card: Card) -> int:
        """The card's points."""
        return self.card_points.get(card.rank, 0)
