"""The catalogues, and the wording for facts."""
