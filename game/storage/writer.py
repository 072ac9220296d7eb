"""The one thread that changes the data folder."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from pathlib import Path

from game.messages import UserError
from game.storage import notices
from game.storage.error_log import write_error_log
from game.storage.lock import turn_to_write

Task = Callable[[], None]


class Writer:
    """Runs tasks in order. One that fails is tried again when another succeeds, so each must be safe to repeat."""

    def __init__(self, folder: Path, read_only: bool) -> None:
        self.folder = folder
        self.read_only = read_only
        self._guard = threading.Lock()
        self._waiting: dict[Hashable, Task] = {}
        self._failed: dict[Hashable, Task] = {}
        self._thread: threading.Thread | None = None
        self._trouble: UserError | None = None
        self._notices: deque[UserError] = deque()
        self._told: set[str] = set()

    @property
    def busy(self) -> bool:
        """While writes fail, nobody is made to wait for them."""
        return self._thread is not None and self._trouble is None

    def submit(self, key: Hashable, task: Task) -> None:
        """Replaces an earlier task with the same key that has not yet succeeded."""
        if self.read_only:
            return
        with self._guard:
            self._failed.pop(key, None)
            self._waiting[key] = task
            self._start()

    def flush(self) -> None:
        """Tries the failed tasks once more, and waits for everything."""
        with self._guard:
            self._revive()
            self._start()
            thread = self._thread
        if thread:
            thread.join()

    def tell_once(self, notice: UserError) -> None:
        if str(notice) not in self._told:
            self._told.add(str(notice))
            self._notices.append(notice)

    def take_notices(self) -> list[UserError]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def _start(self) -> None:
        # It ends when there is nothing to do, and is no daemon: even a careless exit waits for the last write.
        if self._waiting and self._thread is None:
            self._thread = threading.Thread(target=self._run, name="writer")
            self._thread.start()

    def _revive(self) -> None:
        self._waiting, self._failed = self._failed | self._waiting, {}

    def _run(self) -> None:
        revived = False
        while True:
            with self._guard:
                if not self._waiting:
                    if self._trouble and not self._failed:
                        self._trouble = None
                        self._notices.append(notices.saving_again())
                    self._thread = None
                    return
                key = next(iter(self._waiting))
                task = self._waiting.pop(key)
            succeeded = self._attempt(task)
            with self._guard:
                if not succeeded and key not in self._waiting:
                    self._failed[key] = task
                elif succeeded and self._failed and not revived:
                    revived = True
                    self._revive()

    def _attempt(self, task: Task) -> bool:
        try:
            with turn_to_write(self.folder):
                task()
        except Exception as error:
            notice = notices.not_saving(error)
            if str(notice) != str(self._trouble):
                self._trouble = notice
                self._notices.append(notice)
                if not isinstance(error, OSError):
                    write_error_log(self.folder, error, None)
            return False
        return True
