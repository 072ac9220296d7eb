"""Short sounds. Without an audio device the game is silent and nothing else changes."""

import random
from collections.abc import Callable

import pygame

from game.assets import ASSETS

_BUFFER = 1024  # samples: short enough to keep up with a card, long enough to idle cheaply


class Sounds:
    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self.works: bool | None = None  # unknown until opened
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def open(self) -> None:
        """Opening a device can take long, so this runs beside the loop."""
        takes: dict[str, list[pygame.mixer.Sound]] = {}
        try:
            pygame.mixer.init(44100, channels=1, buffer=_BUFFER)
            for path in sorted((ASSETS / "sounds").glob("*.ogg")):
                takes.setdefault(path.stem.rpartition("-")[0], []).append(pygame.mixer.Sound(path))
        except (pygame.error, NotImplementedError):
            self.works = False
        else:
            self._takes, self.works = takes, True

    def play(self, name: str) -> None:
        if name in self._takes and (volume := self._volume()):
            sound = random.choice(self._takes[name])
            sound.set_volume(volume)
            sound.play()
