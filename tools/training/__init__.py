"""Trains the bots' networks by self-play. Run it as `python -m tools.train`."""

import game.ai  # noqa: F401  (limits the BLAS threads before numpy loads)
