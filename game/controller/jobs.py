"""Thinking that is run a slice at a time."""

from typing import Generic

from game.thinking import T, Thinking


class Job(Generic[T]):
    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.done = False
        self.result: T | None = None

    def run(self) -> bool:
        """Runs one slice, and says whether there was anything to run."""
        if self.done:
            return False
        try:
            next(self._thinking)
        except StopIteration as finished:
            self.done, self.result = True, finished.value
        return True
