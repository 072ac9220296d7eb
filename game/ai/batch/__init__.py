"""Many deals at once, as numpy arrays: the simulator, what a seat sees of it, and the networks."""
