"""Exports records and pages to print to the Documents folder."""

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
    """Writes the record and returns its path. Raises OSError."""
    date = history.metadata.date
    stem = history.setup.rules.title + (f"_{date:%Y-%m-%d_%H-%M}" if date else "")
    return save_document(stem, RECORD_ENDING, write_record(history).encode())


def save_document(stem: str, ending: str, data: bytes) -> Path:
    """Returns its path. Overwrites nothing and reuses an identical file. Raises OSError."""
    folder = sharing_folder()
    paths = (folder / f"{stem}{f'_{number}' if number > 1 else ''}{ending}" for number in count(1))
    path = next(path for path in paths if read_if_there(path) in (None, data))
    write_atomically(path, data, sync=False)
    return path


def show(path: Path) -> None:
    """Opens a folder in the system's file manager, or a page in its browser. Raises OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        import subprocess
        import threading

        command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]
        manager = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        threading.Thread(target=manager.wait, daemon=True).start()
