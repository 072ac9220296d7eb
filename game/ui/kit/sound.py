"""Short sounds. Without an audio device the game is silent and nothing else changes."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue

import pygame

from game.assets import ASSETS

CLOSE_AFTER = 30.0  # seconds of silence; an open device keeps Windows and macOS from sleeping
TRY_AGAIN_AFTER = 3.0  # seconds, when there was no device
SLOW_FAILURE = 0.5  # seconds; SDL may wait long for a missing device, and pygame stops all threads meanwhile
_BUFFER = 1024  # samples: short enough to keep up with a card, long enough to idle cheaply


class _Request(Enum):
    CLOSE = auto()
    END = auto()


class Sounds:
    """One thread opens the device, plays and closes it again, since opening is slow and Windows wants one thread."""

    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self.works: bool | None = None  # whether the device opened the last time that was tried
        self._requests = SimpleQueue[tuple[str, float] | _Request]()
        self._thread: threading.Thread | None = None
        self._takes: dict[str, list[bytes]] = {}  # as samples, which outlast the device
        self._next_try = 0.0

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Closes the device and waits for that."""
        if thread := self._thread:
            self._thread = None
            self._requests.put(_Request.END)
            thread.join()

    def play(self, name: str) -> None:
        if self._thread and name and (volume := self._volume()):
            self._requests.put((name, volume))

    def device_removed(self) -> None:
        """Has the next sound open whichever device is left."""
        self._requests.put(_Request.CLOSE)

    def _run(self) -> None:
        is_open = self._open()
        while (request := self._next_request(is_open)) != _Request.END:
            if isinstance(request, _Request):
                is_open = self._close()
            elif is_open := is_open or self._open():
                self._play(*request)
        self._close()

    def _next_request(self, is_open: bool) -> tuple[str, float] | _Request:
        try:
            return self._requests.get(timeout=CLOSE_AFTER if is_open else None)
        except Empty:
            return _Request.CLOSE

    def _open(self) -> bool:
        if (began := time.monotonic()) < self._next_try:
            return False
        try:
            # SDL converts to what the device wants, so the samples fit every device.
            pygame.mixer.init(44100, channels=1, buffer=_BUFFER, allowedchanges=0)
            self._takes = self._takes or _load_takes()
        except (pygame.error, NotImplementedError):
            self._next_try = began + TRY_AGAIN_AFTER if time.monotonic() - began < SLOW_FAILURE else float("inf")
            self.works = self._close()
        else:
            self.works = True
        return self.works

    def _close(self) -> bool:
        with suppress(NotImplementedError):
            pygame.mixer.quit()
        return False

    def _play(self, name: str, volume: float) -> None:
        if name in self._takes:
            with suppress(pygame.error):
                sound = pygame.mixer.Sound(buffer=random.choice(self._takes[name]))
                sound.set_volume(volume)
                sound.play()


def _load_takes() -> dict[str, list[bytes]]:
    takes: dict[str, list[bytes]] = {}
    for path in sorted((ASSETS / "sounds").glob("*.ogg")):
        takes.setdefault(path.stem.rpartition("-")[0], []).append(pygame.mixer.Sound(path).get_raw())
    return takes
