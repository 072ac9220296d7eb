"""What the player is told about their data, each in one sentence."""

import errno
from pathlib import Path

from game.messages import Complaint, excerpt, mark


def not_saving(error: Exception) -> Complaint:
    if isinstance(error, TimeoutError):
        return Complaint(mark("Another Stichfest window is stuck, so nothing is being saved for now."))
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Complaint(mark("The disk is full, so nothing is being saved for now."))
    if isinstance(error, OSError):
        return Complaint(mark("Stichfest cannot write to its data folder, so nothing is being saved for now."))
    return Complaint(mark("Something went wrong while saving, so your latest changes are not saved."))


def saving_again() -> Complaint:
    return Complaint(mark("Saving works again, and nothing was lost."))


def restored(path: Path) -> Complaint:
    return _about(mark("The file {file} was damaged, so it is set aside and its last good state is used."), path)


def beyond_repair(path: Path) -> Complaint:
    return _about(mark("The file {file} is too damaged to use, so it is set aside."), path)


def newer(path: Path) -> Complaint:
    return _about(mark("The file {file} comes from a newer Stichfest, so it is left untouched and not used."), path)


def unreadable(path: Path) -> Complaint:
    return _about(mark("The file {file} cannot be read, so it is left untouched and not used."), path)


def played_twice() -> Complaint:
    return Complaint(mark("This match was also changed outside this window, so both versions are kept."))


def _about(template: str, path: Path) -> Complaint:
    return Complaint(template, file=excerpt(path.name, 80))
