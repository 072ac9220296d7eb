"""Hints and their reasons, the review, lessons and puzzles. Returns facts; `game.text` words them."""
