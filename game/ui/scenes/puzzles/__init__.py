"""The list of puzzles, and a puzzle on the table."""
