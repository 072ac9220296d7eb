"""The messages that tell the player about trouble with stored files."""

import errno
from pathlib import Path

from game.messages import UserError, excerpt, mark


class OutOfReach(OSError):
    """A file that exists cannot be read, so it must not be replaced either."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


def not_saving(error: Exception) -> UserError:
    if isinstance(error, OutOfReach):
        return _about(mark("The file {file} cannot be opened, so progress is not being saved for now."), error.path)
    if isinstance(error, TimeoutError):
        return UserError(mark("Another Stichfest window is stuck, so nothing is being saved for now."))
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return UserError(mark("The disk is full, so nothing is being saved for now."))
    if isinstance(error, OSError):
        return UserError(mark("Stichfest cannot write to its data folder, so nothing is being saved for now."))
    return UserError(mark("Something went wrong while saving, so your latest changes are not saved."))


def saving_again() -> UserError:
    return UserError(mark("Saving works again, and nothing was lost."))


def restored(path: Path) -> UserError:
    return _about(mark("The file {file} was damaged, so it is set aside and its last good state is used."), path)


def beyond_repair(path: Path) -> UserError:
    return _about(mark("The file {file} is too damaged to use, so it is set aside."), path)


def newer(path: Path) -> UserError:
    return _about(mark("The file {file} comes from a newer Stichfest, so it is left untouched and not used."), path)


def unreadable(path: Path) -> UserError:
    return _about(mark("The file {file} cannot be read, so it is left untouched and not used."), path)


def played_twice() -> UserError:
    return UserError(mark("This match was also changed outside this window, so both versions are kept."))


def _about(template: str, path: Path) -> UserError:
    return UserError(template, file=excerpt(path.name, 80))
