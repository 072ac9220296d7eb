"""Opens the window, and runs the loop in it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pygame

from game.engine.history import History
from game.storage.store import Store, WindowState
from game.ui.app import App
from game.ui.kit import loop
from game.ui.kit.shapes import Size
from game.ui.kit.window import Window


def open_app(store: Store, overrides: Mapping[str, Any], size: Size | None) -> App:
    window = Window(store.window.size, size, store.window.maximised and not store.window.fullscreen)
    if store.window.fullscreen and not size:
        window.toggle_fullscreen()
    app = App(window, store, overrides)
    app.scenes.show("home")
    return app


def play(app: App, remember_window: bool) -> None:
    try:
        loop.run(app)
        if remember_window:
            window = app.window
            app.store.remember_window(WindowState(window.windowed_size, window.is_fullscreen, window.is_maximised))
    finally:
        _close(app)


def demonstrate(app: App, history: History, screenshots: Path | None) -> None:
    from game.ui.demo import Demo

    app.scenes.show("menu")
    demo = Demo(app, history, screenshots is not None)
    try:
        # A demo is also how builds are checked, so an error must not be smoothed over.
        loop.run(app, lambda _: demo.after_frame(), forgiving=False)
        if screenshots:
            demo.save_pictures(screenshots)
    finally:
        _close(app)


def _close(app: App) -> None:
    app.narrator.speech.stop()
    app.sounds.stop()
    pygame.quit()
