"""Work that pauses often, so that the window's loop can run it in slices."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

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
