"""The log of an unexpected error. It is itself a record: opening it replays the match up to the error."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.engine.history import History
from game.engine.record import LONGEST_LINE, write_record
from game.storage.files import free_path, names_in, write_atomically
from game.version import VERSION

LOGS_KEPT = 50


def write_error_log(data_folder: Path, error: BaseException, history: History | None) -> Path | None:
    """Writes the traceback and the match to a new log. Returns its path, or None if it could not be written."""
    import traceback  # only a launch that goes wrong pays for it

    now, folder = datetime.now(), data_folder / "logs"
    report = f"Stichfest {VERSION} error log, {now:%Y-%m-%d %H:%M:%S}\nPython {sys.version} on {sys.platform}\n\n"
    report += "".join(traceback.format_exception(error))
    text = "".join(f"# {line}"[:LONGEST_LINE].rstrip() + "\n" for line in report.splitlines())
    # The error may be in the very code that writes records.
    with suppress(Exception):
        text += "\n" + write_record(history) if history else ""
    try:
        path = free_path(folder, f"error-{now:%Y%m%d-%H%M%S}", ".log")
        write_atomically(path, text.encode(errors="backslashreplace"))
    except OSError:
        return None
    older = sorted(name for name in names_in(folder) if name.startswith("error-") and name != path.name)
    for name in older[: 1 - LOGS_KEPT]:
        with suppress(OSError):
            (folder / name).unlink()
    return path
