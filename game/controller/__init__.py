"""A match being played: who sits where, bot turns, hints, undo and saving. Needs no window."""
