"""Returns freed memory to the system."""

import sys
from contextlib import suppress


def give_back() -> None:
    """glibc keeps the holes that dropped pictures leave, which adds up to 20 MB after a few resizes."""
    if sys.platform == "linux":
        # Other C libraries have no such call.
        with suppress(AttributeError, ImportError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
