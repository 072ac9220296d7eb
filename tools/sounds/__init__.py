"""Synthesises every sound in assets/sounds/. Run `python -m tools.sounds`."""
