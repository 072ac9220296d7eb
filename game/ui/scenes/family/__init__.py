"""The family's own pages: profiles, statistics with badges, and the history of matches."""
