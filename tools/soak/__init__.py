"""Long runs that try to lose data or crash the game. docs/reliability.md has their commands and figures."""
