"""Finds the last good state of a stored record."""

from contextlib import suppress
from pathlib import Path

from game.engine.history import History
from game.engine.record import RecordError, decode, read_record
from game.storage.files import read_start

_MOST_CUTS = 8


def is_cut_short(data: bytes, spare: Path) -> bool:
    """A record that lost its end at a line break still reads, as an earlier state. Only the spare gives it away."""
    try:
        whole = read_start(spare)
    except OSError:
        return False
    return whole.startswith(data) and bool(whole[len(data) :].strip(b"\n\0"))


def last_good_state(damaged: bytes, spare: Path) -> History | None:
    """The spare copy, or else the lines above the damage."""
    with suppress(OSError, RecordError):
        return read_record(decode(read_start(spare)))
    lines = damaged.decode(errors="replace").split("\n")
    for _ in range(_MOST_CUTS):
        try:
            return read_record("\n".join(lines))
        except RecordError as error:
            lines = lines[: min(error.line, len(lines)) - 1]
    return None
