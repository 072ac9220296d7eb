"""Generators, training, benchmarks and installers. None of this ships."""
