"""H and Enter play the hint however fast they are typed. Other input never waits."""

from collections import deque

import pygame

from game.ui.kit.inputs import CONFIRM_KEYS


class KeyQueue:
    """Holds an Enter until the hint before it has been drawn, and any further H and Enter behind that."""

    def __init__(self) -> None:
        self._waiting: deque[pygame.Event] = deque()
        self._released: pygame.Event | None = None
        self._is_drawn = False
        self._last = (0, 0)  # the two keys that last got through

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def follows_h(self) -> bool:
        """Whether the latest key came straight after an H, and so is meant to confirm and not to hurry."""
        return self._last[0] == pygame.K_h

    def holds_back(self, event: pygame.Event, hint_is_pending: bool) -> bool:
        confirms = event.key in CONFIRM_KEYS
        waits = (confirms or event.key == pygame.K_h) if self._waiting else confirms and hint_is_pending
        if waits and event is not self._released:
            self._waiting.append(event)
            return True
        self._released, self._last = None, (self._last[1], event.key)
        return False

    def release(self) -> pygame.Event | None:
        """For each frame without a pending hint. Every second one gives a key, so that it meets fresh controls."""
        self._is_drawn = not self._is_drawn
        self._released = None if self._is_drawn else self._waiting.popleft()
        return self._released

    def clear(self) -> None:
        self._waiting.clear()
        self._is_drawn = False
