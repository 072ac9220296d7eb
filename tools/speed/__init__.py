"""Benchmarks of the window. docs/speed.md has the method and the figures."""
