"""The journey: a new player's first screen, the map, the opponents and the album."""
