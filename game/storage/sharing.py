"""Exports a record to the Documents folder."""

import os
import sys
from itertools import count
from pathlib import Path

from game.engine.history import History
from game.engine.record import write_record
from game.storage.files import RECORD_ENDING, read_if_there, write_atomically


def sharing_folder() -> Path:
    import platformdirs

    documents = platformdirs.user_documents_path()
    return (documents if documents.is_dir() else Path.home()) / "Stichfest"


def save_for_sharing(history: History) -> Path:
    """Writes the record and returns its path. Overwrites nothing and reuses an identical file. Raises OSError."""
    folder, data, date = sharing_folder(), write_record(history).encode(), history.metadata.date
    stem = history.setup.rules.title + (f"_{date:%Y-%m-%d_%H-%M}" if date else "")
    paths = (folder / f"{stem}{f'_{number}' if number > 1 else ''}{RECORD_ENDING}" for number in count(1))
    path = next(path for path in paths if read_if_there(path) in (None, data))
    write_atomically(path, data, sync=False)
    return path


def show_folder(folder: Path) -> None:
    """Opens the system's file manager. Raises OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        import subprocess
        import threading

        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
        manager = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        threading.Thread(target=manager.wait, daemon=True).start()
