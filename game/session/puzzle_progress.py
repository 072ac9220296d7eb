"""What a profile remembers of the puzzles."""

from game.coach.puzzles import Puzzle, all_puzzles
from game.storage.profiles import Profile

MOST_STARS = 3


def stars_of(profile: Profile, puzzle: Puzzle) -> int:
    return profile.stars.get(puzzle.key, 0)


def next_unsolved(profile: Profile, after: int = -1) -> int | None:
    """A place in `all_puzzles`, looking on from `after` and then from the start."""
    puzzles = all_puzzles()
    places = [*range(after + 1, len(puzzles)), *range(after)]
    return next((place for place in places if not stars_of(profile, puzzles[place])), None)
