"""The one loop. Bots think in what is left of each frame, and a still table is not redrawn."""

import gc
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.ui import routes
from game.ui.app import App

AfterFrame = Callable[[float | None], object]
FRAME = 1 / 60
# Seconds into the frame. One that draws leaves room for a long last slice to finish.
_WORK_UNTIL, _WORK_UNTIL_WHEN_STILL = 0.009, 0.014
_DOZE_AFTER, _NAP, _NAPS = 2.0, 1 / 30, 6
_LONGEST_STEP = 0.25  # after a stall, animations go on from where they were
_FAILURES_IN_A_ROW = 3


def run(app: App, after_frame: AfterFrame | None = None, forgiving: bool = True) -> None:
    """`after_frame` gets each frame's seconds of work, or None if it drew nothing."""
    helper = threading.Thread(target=_load_slow_parts, args=(app,), daemon=True)
    try:
        _frames(app, helper, after_frame, forgiving)
    finally:
        # pygame must not shut down under it.
        if helper.is_alive():
            helper.join()


def _frames(app: App, helper: threading.Thread, after_frame: AfterFrame | None, forgiving: bool) -> None:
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
            routes.report_error(app, error)
            continue
        if after_frame:
            after_frame(time.perf_counter() - began if drew else None)
        if helper.ident is None:
            # What start-up made lives for ever; the collector need not walk it again in mid-animation.
            gc.freeze()
            gc.enable()
            app.window.show_icon()
            helper.start()
        previous = began
        if events or drew or worked:
            active = began
        if began - active > _DOZE_AFTER:
            _doze()
        else:
            time.sleep(0.001 if worked else max(began + FRAME - time.perf_counter(), 0))


def _doze() -> None:
    """Waits for input, for a fifth of a second at most. SDL's own waiting polls far more often."""
    for _ in range(_NAPS):
        time.sleep(_NAP)
        if pygame.event.peek():
            return


def _load_slow_parts(app: App) -> None:
    """Opening the audio device and importing numpy would each stall a frame."""
    app.sounds.open()
    # Whatever fails here fails again when a bot needs it, and is reported then.
    with suppress(Exception):
        from game import ai

        ai.warm_up()


def _work(app: App, began: float, drew: bool) -> bool:
    """Says whether work is left over."""
    while app.work():
        if time.perf_counter() - began > (_WORK_UNTIL if drew else _WORK_UNTIL_WHEN_STILL):
            return True
    return not drew and app.prepare()
