"""File operations: size-limited reads, atomic writes, and setting damaged files aside."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.engine.history import History
from game.engine.record import LARGEST_RECORD, decode, read_record, too_large
from game.messages import UserError, mark

RECORD_ENDING = ".stichfest"
PATIENCE = 0.5  # seconds

T = TypeVar("T")


def _patiently(operation: Callable[[], T], patience: float | None = None) -> T:
    """Repeats a refused operation for a moment. Windows refuses while anybody, a virus scanner too, holds the file."""
    end = time.monotonic() + (PATIENCE if patience is None else patience)
    while time.monotonic() < end:
        with suppress(PermissionError):
            return operation()
        time.sleep(0.02)
    return operation()


def read_limited(path: Path, patience: float | None = None) -> bytes:
    """The file's bytes, cut one byte past the size limit. Raises OSError."""
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(_patiently(path.stat, patience).st_mode):
        raise OSError("not a plain file")
    with _patiently(lambda: path.open("rb"), patience) as file:
        return file.read(LARGEST_RECORD + 1)


def read_if_there(path: Path, patience: float | None = None) -> bytes | None:
    try:
        return read_limited(path, patience)
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_record_file(path: Path) -> History:
    """The match in a record file. Raises a UserError about the file or a RecordError about a line, without its name."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise UserError(mark("this is a folder, not a file"))
        if status.st_size > LARGEST_RECORD:
            raise too_large()
        data = read_limited(path)
    except UserError:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UserError(mark("there is no such file")) from None
    except OSError:
        raise UserError(mark("the file cannot be read")) from None
    return read_record(decode(data))


def names_in(folder: Path) -> list[str]:
    try:
        return _patiently(lambda: os.listdir(folder))  # noqa: PTH208 - a Path for each of 10,000 names is slow
    except OSError:
        return []


def write_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Replaces the file, so that at every instant it holds the old bytes or the new. `sync` waits for the drive."""
    make_folder(path.parent)
    temporary = path.with_name(path.name + ".tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                _flush_drive(file.fileno())
        move(temporary, path, sync=sync)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def move(source: Path, target: Path, *, sync: bool = True) -> None:
    make_folder(target.parent)
    _patiently(lambda: source.replace(target))
    if sync:
        _sync_folder(target.parent)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def is_missing(path: Path) -> bool:
    """Whether the file is certainly gone, and not just out of reach."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        if folder.parent != folder:
            make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def _flush_drive(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the data in the drive's cache. Network drives know only fsync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot, and the rename has happened all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush_drive(descriptor)
        finally:
            os.close(descriptor)


def free_path(folder: Path, stem: str, ending: str) -> Path:
    """A path in the folder that does not exist yet, numbered if need be."""
    candidates = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(path for path in candidates if not os.path.lexists(path))


def set_aside(path: Path, *, keep: bool = False) -> None:
    """Gives a damaged file a name that nothing ever overwrites.

    With `keep` it is copied instead, so that a kill before it is replaced leaves the damage to be mended again.
    """
    aside = free_path(path.parent, path.name, ".damaged")
    if keep:
        write_atomically(aside, _patiently(path.read_bytes))
    else:
        move(path, aside)
