"""Finds the last good state of a stored record."""

from contextlib import suppress
from pathlib import Path

from game.engine.history import History
from game.engine.record import RecordError, decode, read_record
from game.storage.files import read_limited

_MOST_CUTS = 8


def is_cut_short(data: bytes, spare: Path) -> bool:
    """Whether the spare copy continues the data. A record cut at a line break still parses, so only this shows it."""
    try:
        whole = read_limited(spare)
    except OSError:
        return False
    return whole.startswith(data) and bool(whole[len(data) :].strip(b"\n\0"))


def last_good_state(damaged: bytes, spare: Path) -> History | None:
    """The match in the spare copy, or else in the lines above the damage."""
    with suppress(OSError, RecordError):
        return read_record(decode(read_limited(spare)))
    lines = damaged.decode(errors="replace").split("\n")
    for _ in range(_MOST_CUTS):
        try:
            return read_record("\n".join(lines))
        except RecordError as error:
            lines = lines[: min(error.line, len(lines)) - 1]
    return None
