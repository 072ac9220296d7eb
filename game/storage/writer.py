"""The background thread that makes every change to the data folder."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.messages import UserError
from game.storage import notices
from game.storage.error_log import write_error_log
from game.storage.files import make_folder

LOCK_TIMEOUT = 2.0  # seconds
REMIND_EVERY = 300.0  # seconds

Task = Callable[[], None]


@contextmanager
def write_lock(folder: Path) -> Iterator[None]:
    """Keeps other running copies from writing. Raises TimeoutError if one of them hangs while it holds the lock."""
    from filelock import FileLock  # here, so that the launch does not wait for the import

    make_folder(folder)
    lock = FileLock(folder / "lock", LOCK_TIMEOUT, poll_interval=0.002, fallback_to_soft=False, preserve_lock_file=True)
    with ExitStack() as held:
        try:
            held.enter_context(lock)
        except TimeoutError:
            raise
        except OSError:
            pass  # a drive without locks, where saving still beats not saving
        yield


class Writer:
    """Runs tasks in order. One that fails is tried again when another succeeds, so each must be safe to repeat."""

    def __init__(self, folder: Path, read_only: bool) -> None:
        self.folder = folder
        self.read_only = read_only
        self._guard = threading.Lock()
        self._waiting: dict[Hashable, Task] = {}
        self._failed: dict[Hashable, Task] = {}
        self._minor: set[Hashable] = set()
        self._thread: threading.Thread | None = None
        self._failure: UserError | None = None
        self._told_at = 0.0
        self._notices: deque[UserError] = deque()
        self._notified: set[str] = set()

    @property
    def busy(self) -> bool:
        """Whether a write is pending. False while writes fail, so that nobody waits for them."""
        return self._thread is not None and self._failure is None

    @property
    def failure(self) -> UserError | None:
        """Why writing fails at present, if it does."""
        return self._failure

    @property
    def has_lost_work(self) -> bool:
        """Whether a task has failed that is not minor."""
        with self._guard:
            return bool(self._failed.keys() - self._minor)

    def submit(self, key: Hashable, task: Task, *, minor: bool = False) -> None:
        """Queues the task, in place of an earlier one with the same key that has not yet succeeded.

        A `minor` task holds nothing that a player would miss, such as the window's size.
        """
        if self.read_only:
            return
        with self._guard:
            self._failed.pop(key, None)
            self._waiting[key] = task
            (self._minor.add if minor else self._minor.discard)(key)
            self._start()

    def retry(self) -> None:
        """Queues the failed tasks again."""
        with self._guard:
            self._requeue_failed()
            self._start()

    def flush(self) -> None:
        """Tries the failed tasks once more, and waits for everything."""
        self.retry()
        if thread := self._thread:
            thread.join()

    def notify_once(self, notice: UserError) -> None:
        if str(notice) not in self._notified:
            self._notified.add(str(notice))
            self._notices.append(notice)

    def remind(self) -> None:
        """Repeats the notice of a failure that has lasted."""
        if (failure := self._failure) and time.monotonic() - self._told_at >= REMIND_EVERY:
            self._told_at = time.monotonic()
            self._notices.append(failure)

    def take_notices(self) -> list[UserError]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def _start(self) -> None:
        # It ends when there is nothing to do, and is no daemon: even a careless exit waits for the last write.
        if self._waiting and self._thread is None:
            self._thread = threading.Thread(target=self._run, name="writer")
            self._thread.start()

    def _requeue_failed(self) -> None:
        self._waiting, self._failed = self._failed | self._waiting, {}

    def _run(self) -> None:
        requeued = False
        while True:
            with self._guard:
                if not self._waiting:
                    if self._failure and not self._failed:
                        self._failure = None
                        self._notices.append(notices.saving_again())
                    self._thread = None
                    return
                key = next(iter(self._waiting))
                task = self._waiting.pop(key)
            succeeded = self._attempt(task)
            with self._guard:
                if not succeeded and key not in self._waiting:
                    self._failed[key] = task
                elif succeeded and self._failed and not requeued:
                    requeued = True
                    self._requeue_failed()

    def _attempt(self, task: Task) -> bool:
        try:
            with write_lock(self.folder):
                task()
        except Exception as error:
            notice = notices.not_saving(error)
            if str(notice) != str(self._failure):
                self._failure, self._told_at = notice, time.monotonic()
                self._notices.append(notice)
                if not isinstance(error, OSError):
                    write_error_log(self.folder, error, None)
            return False
        return True
