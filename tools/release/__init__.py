"""Freezes the game, packs it for each system and tries the result. docs/release.md has the commands."""
