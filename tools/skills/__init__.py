"""Measures the taught skills. docs/coach.md has the method."""
