"""Work that pauses often, so that the window's loop can run it in slices."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Thinking: TypeAlias = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    """Runs the work to its end without pausing."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Job(Generic[T]):
    """Work that is run a slice at a time. `result` is None until it is done."""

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
