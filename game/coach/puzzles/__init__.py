"""Endings with a goal, each proved to have a plan that always works."""

from game.coach.puzzles.book import Puzzle, all_puzzles

__all__ = ["Puzzle", "all_puzzles"]
