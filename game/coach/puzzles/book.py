"""A puzzle is a record that starts from a position. Its goal is that of the game's objective."""

from dataclasses import dataclass
from functools import cache

from game.assets import ASSETS
from game.engine.board import Board
from game.engine.history import Aid, History
from game.engine.record import decode, read_record

FOLDER = ASSETS / "puzzles"
SEAT = 0


def goal_of(board: Board) -> int:
    """The tricks or card points that the player must end with."""
    goal = board.objective.goal(board, SEAT)
    assert goal is not None
    return goal


def missing(board: Board) -> int:
    """The tricks or card points that the player still has to take."""
    return goal_of(board) - board.objective.amounts(board)[SEAT]


@dataclass(frozen=True)
class Puzzle:
    start: History  # with the cards that already lie in the first trick

    @property
    def key(self) -> str:
        """Names it among a profile's stars."""
        return self.start.metadata.id

    @property
    def is_open(self) -> bool:
        """Whether the other hands are shown. If not, the player knows their cards only all together."""
        return Aid.OPEN_CARDS in self.start.metadata.aids

    @property
    def board(self) -> Board:
        return self.start.state.board

    @property
    def tricks(self) -> int:
        return len(self.start.state.hand(SEAT))


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """From easy to hard."""
    return tuple(Puzzle(read_record(decode(path.read_bytes()))) for path in sorted(FOLDER.glob("*.stichfest")))
