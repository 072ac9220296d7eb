"""What a game has to say for itself. Everything that trick-taking games share is the default here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from game.engine.actions import Decision, Kind
from game.engine.board import Board, BySeat, RoundResult
from game.engine.cards import Card, Cards, Rank
from game.engine.events import Event, PlayBegan, RoundScored, TrickWon
from game.engine.options import Options, Until
from game.engine.order import Trick
from game.engine.piles import hand_of
from game.engine.position import Position

if TYPE_CHECKING:
    from game.engine.state import State


@dataclass(frozen=True)
class Rules:
    key: ClassVar[str]  # in records and flags
    title: ClassVar[str]
    pack: ClassVar[Cards]
    table_sizes: ClassVar[range]
    default_players: ClassVar[int] = 3
    hand_size: ClassVar[int]
    talon_size: ClassVar[int] = 0
    turns_up: ClassVar[bool] = False
    card_points: ClassVar[Mapping[Rank, int]] = {}

    def presets(self, players: int) -> Mapping[str, Options]:
        """Always holds "standard"."""
        return {"standard": Options()}

    def open_round(self, board: Board) -> Board:
        """Fills in the card order, the roles and the targets of a fresh board."""
        return board

    def before_play(self, state: State) -> Event | Decision | None:
        """The next thing to happen before the first lead, or None when play can begin."""
        return None

    def first_leader(self, board: Board) -> int:
        return board.first

    def between_tricks(self, state: State) -> Event | None:
        return None

    def score(self, board: Board) -> RoundResult:
        """By default the card points count, which the scores already hold."""
        return RoundResult(board.taken, board.points, board.targets, board.points, board.scores)

    def standing(self, board: Board, seat: int) -> tuple[int, ...]:
        """Ranks the seats when the match ends."""
        return (board.scores[seat],)

    def worth(self, card: Card) -> int:
        return self.card_points.get(card.rank, 0)

    def deal(self, pack: Cards, players: int) -> Position:
        size = self.hand_size
        hands = tuple(pack[seat * size : (seat + 1) * size] for seat in range(players))
        talon, rest = pack[players * size :][: self.talon_size], pack[players * size + self.talon_size :]
        if self.turns_up:
            return Position(hands, talon, rest[0], rest[1:])
        return Position(hands, talon, stock=rest)

    def best_seats(self, board: Board, seats: Iterable[int]) -> BySeat:
        standings = {seat: self.standing(board, seat) for seat in seats}
        return tuple(seat for seat, standing in standings.items() if standing == max(standings.values()))

    def next_in_round(self, state: State) -> Event | Decision:
        """What happens by itself now, or else who has to decide what."""
        board = state.board
        if board.leader is None:
            return self.before_play(state) or PlayBegan(self.first_leader(board))
        if not board.trick and (event := self.between_tricks(state)):
            return event
        done = [played.seat for played in board.trick]
        for seat in board.clockwise(board.leader):
            if seat not in done and state.piles[hand_of(seat)]:
                return Decision(Kind.PLAY, seat)
        if board.trick:
            points = sum(self.worth(played.card) for played in board.trick)
            return TrickWon(Trick(board.trick, board.order.winning(board.trick).seat, points))
        return self._finish_round(board)

    def _finish_round(self, board: Board) -> RoundScored:
        result = self.score(board)
        until, limit = board.options.ending
        reached = {Until.ROUNDS: board.round, Until.POINTS: max(result.scores), Until.TRICKS: max(result.taken)}
        if reached[until] < limit:
            return RoundScored(result, ())
        seats = [seat for seat in range(board.players) if until != Until.TRICKS or result.taken[seat] >= limit]
        return RoundScored(result._replace(debts=()), self.best_seats(RoundScored(result, ()).onto(board), seats))
