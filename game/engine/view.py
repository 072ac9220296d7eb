"""What one seat knows, built only from the events that it saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.engine.actions import Action, Decision, Discard, Give, Kind, NameTrump, Play
from game.engine.board import Board
from game.engine.cards import Cards
from game.engine.events import Event, Shown
from game.engine.piles import STOCK, TURN_UP, Move, Piles, Zone, hand_of
from game.engine.round import E


def legal_actions(decision: Decision, hand: Cards, board: Board) -> tuple[Action, ...]:
    match decision.kind:
        case Kind.GIVE:
            return tuple(Give(card, debt.receiver) for debt in decision.debts for card in hand)
        case Kind.TRUMP:
            return tuple(map(NameTrump, board.rules.suits))
        case Kind.DISCARD:
            return tuple(map(Discard, hand))
        case Kind.PLAY:
            return tuple(map(Play, board.order.playable(hand, board.trick)))


@dataclass(frozen=True)
class View:
    """One seat's knowledge of the match. It is all that a bot or a hint gets."""

    seat: int
    board: Board
    events: tuple[Event, ...]  # this round's, as the seat saw them
    decision: Decision | None  # None in mid-action and when the match is over

    @cached_property
    def piles(self) -> Piles:
        """The table as the seat sees it now. What it remembers of other hands is in the events."""
        return Piles().after(self._as_it_lands(move) for event in self.events for move in event.moves)

    def _as_it_lands(self, move: Move) -> Move:
        hidden = move.target.zone == Zone.HAND and move.target.seat != self.seat
        return move._replace(face_down=True) if hidden and move.card else move

    @cached_property
    def hand(self) -> Cards:
        return self.board.order.arrange(self.piles.cards(hand_of(self.seat)))

    @property
    def shown(self) -> Cards:
        return tuple(card for event in self.seen(Shown) if event.witness == self.seat for card in event.cards)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(len(self.piles[hand_of(seat)]) for seat in range(self.board.players))

    @property
    def stock_size(self) -> int:
        """The cards left to draw, the turn-up among them."""
        return len(self.piles[STOCK]) + len(self.piles[TURN_UP])

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        """Empty unless this seat is to move."""
        if self.decision is None or self.decision.seat != self.seat:
            return ()
        return legal_actions(self.decision, self.hand, self.board)

    def seen(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))
