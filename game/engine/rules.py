"""How a game is dealt, played and scored. The defaults are what trick-taking games share."""

from collections.abc import Iterable

from game.engine.actions import Decision, Kind
from game.engine.board import Board, RoundResult
from game.engine.cards import Cards
from game.engine.events import Event, PlayBegan, RoundScored, TrickWon
from game.engine.game_info import GameInfo
from game.engine.objective import BySeat
from game.engine.options import Options, Until
from game.engine.order import Trick
from game.engine.piles import hand_of
from game.engine.position import Position
from game.engine.round import Round


class Rules(GameInfo):
    """A game. A subclass sets the facts of `GameInfo` and overrides the methods that differ."""

    def for_options(self, options: Options) -> "Rules":
        """The variant of the game that these options call for, with its own pack and hand size."""
        return self

    def open_round(self, board: Board) -> Board:
        """Fills in the card order, the roles and the targets of a fresh board."""
        return board

    def before_play(self, state: Round) -> Event | Decision | None:
        """The next thing to happen before the first lead, or None when play can begin."""
        return None

    def first_leader(self, board: Board) -> int:
        return board.first

    def between_tricks(self, state: Round) -> Event | None:
        return None

    def score(self, board: Board) -> RoundResult:
        """The finished round's result. By default each seat gains what the objective says that it is worth."""
        gains = tuple(self.objective.value(board, seat) for seat in range(board.players))
        # The running scores already hold this round's card points.
        scores = tuple(board.scores[seat] - board.points[seat] + gain for seat, gain in enumerate(gains))
        return RoundResult(board.taken, board.points, board.targets, gains, scores)

    def standing(self, board: Board, seat: int) -> tuple[int, ...]:
        """What the match is played for: when it ends, the highest standing wins."""
        return (board.scores[seat],)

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

    def next_in_round(self, state: Round) -> Event | Decision:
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
