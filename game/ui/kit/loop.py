"""The one loop. Thinking runs in what is left of each frame, and a still picture is not drawn again."""

import gc
import sys
import threading
import time
from collections.abc import Callable, Iterable
from typing import Protocol

import pygame

AfterFrame = Callable[[float | None], object]
FRAME = 1 / 60
# Seconds into the frame. One that draws leaves room for a long last slice to finish.
_WORK_UNTIL, _WORK_UNTIL_WHEN_STILL = 0.008, 0.014
_IDLE_AFTER, _NAP, _NAPS = 2.0, 1 / 15, 5
_LONGEST_STEP = 0.35  # after a stall, animations go on from where they were
_FAILURES_IN_A_ROW = 3


class Program(Protocol):
    """What the loop runs. `game.ui.app.App` describes the methods."""

    @property
    def running(self) -> bool: ...

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool: ...

    def work(self) -> bool: ...

    def prepare(self) -> bool: ...

    def recover(self, error: Exception) -> None: ...

    def started(self) -> None: ...

    def load_slow_parts(self) -> None: ...


def run(app: Program, after_frame: AfterFrame | None = None, forgiving: bool = True) -> None:
    """`after_frame` gets each frame's seconds of work, or None if it drew nothing."""
    # pygame lets other threads run in every rasterising and turning, and by default each would keep a frame for 5 ms.
    sys.setswitchinterval(0.0002)
    helper = threading.Thread(target=app.load_slow_parts, daemon=True)
    try:
        _frames(app, helper, after_frame, forgiving)
    finally:
        # pygame must not shut down under it.
        if helper.is_alive():
            helper.join()


def _frames(app: Program, helper: threading.Thread, after_frame: AfterFrame | None, forgiving: bool) -> None:
    previous = active = time.perf_counter()
    failures, was_late = 0, False
    while app.running:
        began = time.perf_counter()
        try:
            events = pygame.event.get()
            drew = app.frame(events, min(began - previous, _LONGEST_STEP))
            # One late frame gets no work on top. The next does, so that a slow machine still gets its bots' moves.
            was_late = not was_late and time.perf_counter() - began > _WORK_UNTIL
            worked = was_late or _work(app, began, drew)
            failures = 0
        except Exception as error:
            failures += 1
            if not forgiving or failures > _FAILURES_IN_A_ROW:
                raise
            app.recover(error)
            continue
        if after_frame:
            after_frame(time.perf_counter() - began if drew else None)
        if helper.ident is None:
            # What start-up made lives for ever; the collector need not walk it again in mid-animation.
            gc.freeze()
            gc.enable()
            app.started()
            helper.start()
        previous = began
        if events or drew or worked:
            active = began
        if began - active > _IDLE_AFTER:
            _wait_for_input()
        else:
            time.sleep(0.001 if worked else max(began + FRAME - time.perf_counter(), 0))


def _wait_for_input() -> None:
    """Waits for input, for a third of a second at most. SDL's own waiting polls far more often."""
    for _ in range(_NAPS):
        time.sleep(_NAP)
        if pygame.event.peek():
            return


def _work(app: Program, began: float, drew: bool) -> bool:
    """Says whether work is left over."""
    deadline = began + (_WORK_UNTIL if drew else _WORK_UNTIL_WHEN_STILL)
    while (is_thinking := app.work()) and time.perf_counter() < deadline:
        pass
    # Also while bots think, and after them: the card that one has just chosen sets off in the next frame.
    return (not drew and app.prepare()) or is_thinking
