"""Everything that can happen. An event knows which cards it moves, how it changes the board, and who may see it.

In an event as some seat saw it, a card that was face down to that seat is None.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.board import Board, RoundResult, added
from game.engine.cards import Card, Cards, Suit
from game.engine.objective import BySeat
from game.engine.order import Played, Trick
from game.engine.piles import STOCK, TALON, TURN_UP, Move, Pile, Place, Zone, hand_of


class Event(Struct, frozen=True):
    """One step of a match. Events are Structs because those are created much faster than dataclasses at launch."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return ()

    def onto(self, board: Board) -> Board:
        """The board after this event."""
        return board

    def seen_by(self, seat: int) -> Self | None:
        """The event with the cards hidden that the seat does not see, or None if it learns nothing of it."""
        return self


class Dealt(Event, frozen=True):
    board: Board
    dealt: tuple[Move, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.dealt

    def onto(self, board: Board) -> Board:
        return self.board

    def seen_by(self, seat: int) -> Self:
        seen = (
            move if move.target == TURN_UP or move.target.seat == seat else Move(None, move.source, move.target)
            for move in self.dealt
        )
        return replace(self, dealt=tuple(seen))


class Gave(Event, frozen=True):
    """The card has left the giver's hand, but not yet reached the receiver."""

    giver: int
    receiver: int
    card: Card | None

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move(self.card, hand_of(self.giver), Place(Zone.GIFTS, self.receiver)),)

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.giver else replace(self, card=None)


class Received(Event, frozen=True):
    giver: int
    receiver: int
    cards: Pile

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(card, Place(Zone.GIFTS, self.receiver), hand_of(self.receiver)) for card in self.cards)

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.giver, self.receiver) else replace(self, cards=(None,) * len(self.cards))


class Returned(Event, frozen=True):
    """The receiver answers one given card with their highest of its suit."""

    giver: int
    receiver: int
    given: Card | None
    card: Card | None

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move(self.card, hand_of(self.receiver), hand_of(self.giver)),)

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.giver, self.receiver) else replace(self, given=None, card=None)


class TrumpNamed(Event, frozen=True):
    seat: int
    suit: Suit

    def onto(self, board: Board) -> Board:
        return board._replace(order=replace(board.order, trump=self.suit), awaits_trump=False)


class TalonTaken(Event, frozen=True):
    seat: int
    cards: Pile

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(card, TALON, hand_of(self.seat)) for card in self.cards)

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.seat else replace(self, cards=(None,) * len(self.cards))


class Shown(Event, frozen=True):
    """The declarer shows talon cards to one giver, and keeps them."""

    seat: int
    witness: int
    cards: Cards

    def seen_by(self, seat: int) -> Self | None:
        return self if seat in (self.seat, self.witness) else None


class Discarded(Event, frozen=True):
    seat: int
    card: Card | None

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move(self.card, hand_of(self.seat), Place(Zone.DISCARDS, self.seat)),)

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.seat else replace(self, card=None)


class PlayBegan(Event, frozen=True):
    leader: int

    def onto(self, board: Board) -> Board:
        return board._replace(leader=self.leader)


class CardPlayed(Event, frozen=True):
    seat: int
    card: Card

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move(self.card, hand_of(self.seat), Place(Zone.TRICK, self.seat)),)

    def onto(self, board: Board) -> Board:
        return board._replace(trick=(*board.trick, Played(self.seat, self.card)))


class TrickWon(Event, frozen=True):
    trick: Trick

    @property
    def moves(self) -> tuple[Move, ...]:
        won = Place(Zone.WON, self.trick.winner)
        return tuple(Move(card, Place(Zone.TRICK, seat), won) for seat, card in self.trick.plays)

    def onto(self, board: Board) -> Board:
        _, winner, points = self.trick
        return board._replace(
            leader=winner,
            trick=(),
            tricks=(*board.tricks, self.trick),
            taken=added(board.taken, winner, 1),
            points=added(board.points, winner, points),
            scores=added(board.scores, winner, points),
        )


class Drew(Event, frozen=True):
    seat: int
    card: Card | None
    was_turn_up: bool

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move(self.card, TURN_UP if self.was_turn_up else STOCK, hand_of(self.seat)),)

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.seat or self.was_turn_up else replace(self, card=None)


class RoundScored(Event, frozen=True):
    result: RoundResult
    winners: BySeat  # of the match; empty if it goes on

    def onto(self, board: Board) -> Board:
        return board._replace(scores=self.result.scores, results=(*board.results, self.result), winners=self.winners)


class Closed(Event, frozen=True):
    """The match ends early: a seat gave up, or the table agreed to stop."""

    quitter: int | None
    winners: BySeat

    def onto(self, board: Board) -> Board:
        return board._replace(winners=self.winners)
