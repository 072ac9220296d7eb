"""The card table that the playing scenes share."""
