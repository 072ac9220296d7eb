"""Cards, rules, match state and records, independent of bots, texts and display."""
