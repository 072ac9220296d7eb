"""Lets running copies of the game take turns at writing. The system frees the lock of a copy that dies.

The filelock package would do, but importing it takes a tenth of the time allowed for the launch.
"""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage.files import make_folder

PATIENCE = 2.0  # seconds

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def turn_to_write(folder: Path) -> Iterator[None]:
    """Raises TimeoutError if another copy hangs while it writes."""
    make_folder(folder)
    deadline = time.monotonic() + PATIENCE
    with (folder / "lock").open("ab") as file:
        while not _is_ours(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.002)
        yield


def _is_ours(descriptor: int) -> bool:
    try:
        _take(descriptor)
    except OSError as error:
        # Any other error comes from a drive without locks, and saving there still beats not saving.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
