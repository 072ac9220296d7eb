"""Cards, rules and records. Knows nothing of bots, words or windows."""
