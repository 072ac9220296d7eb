"""The public state of a match."""

from typing import NamedTuple

from game.engine.actions import Debt
from game.engine.cards import Card, Cards
from game.engine.game_info import GameInfo
from game.engine.objective import BySeat, Objective
from game.engine.options import Options
from game.engine.order import CardOrder, Played, Trick


class RoundResult(NamedTuple):
    """The counts and scores of a finished round, by seat."""

    taken: BySeat
    points: BySeat
    targets: BySeat  # empty in a game without targets
    gains: BySeat
    scores: BySeat  # of the match, with these gains
    debts: tuple[Debt, ...] = ()  # the next round's exchange, in its order

    @property
    def margins(self) -> BySeat:
        return tuple(self.taken[seat] - target for seat, target in enumerate(self.targets))


class Board(NamedTuple):
    """Everything about the current round and the match that all seats know."""

    rules: GameInfo
    options: Options
    players: int
    round: int  # from 1
    first: int  # the seat that opens this round; the role moves clockwise
    pack: Cards  # every card in play this round, wherever it lies
    taken: BySeat  # tricks this round
    points: BySeat  # card points this round
    scores: BySeat  # of the match, with this round's card points
    results: tuple[RoundResult, ...] = ()
    order: CardOrder = CardOrder()
    awaits_trump: bool = False  # trump is yet to be named; otherwise no `order.trump` means that no suit is trump
    declarer: int | None = None
    dealer: int | None = None
    targets: BySeat = ()
    debts: tuple[Debt, ...] = ()  # this round's whole exchange, in its order
    talon_size: int = 0  # as dealt
    turn_up: Card | None = None  # still named after it is drawn
    leader: int | None = None  # None until the card play begins
    trick: tuple[Played, ...] = ()
    tricks: tuple[Trick, ...] = ()
    winners: BySeat = ()

    @property
    def objective(self) -> Objective:
        return self.rules.objective

    def win_share(self, seat: int) -> float:
        """What the finished match is worth to the seat: 1 for a win, a part of that for a shared one."""
        return 1 / len(self.winners) if seat in self.winners else 0.0

    def clockwise(self, start: int) -> BySeat:
        return tuple((start + step) % self.players for step in range(self.players))


def added(values: BySeat, seat: int, amount: int) -> BySeat:
    """A copy of the values with the amount added to the seat's."""
    return (*values[:seat], values[seat] + amount, *values[seat + 1 :])
