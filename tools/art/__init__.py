"""Draws every picture in assets/ as SVG. Run `python -m tools.art`."""
