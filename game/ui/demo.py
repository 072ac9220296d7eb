"""Bots play one match through the real scenes, and the best picture of each scene can be kept."""

from pathlib import Path

import pygame

from game.engine.history import History
from game.ui.app import App
from game.ui.scenes.results import Results
from game.ui.table.scene import TableScene

_MENU_SECONDS = 1.0


class Demo:
    def __init__(self, app: App, history: History, keep_pictures: bool) -> None:
        self._app = app
        self._history: History | None = history
        self._keep_pictures = keep_pictures
        self._pictures: dict[str, tuple[int, pygame.Surface]] = {}

    def after_frame(self) -> None:
        app, scene = self._app, self._app.scenes.top
        if self._keep_pictures and (isinstance(scene, TableScene) or scene.name == "menu"):
            merit = _merit(scene) if isinstance(scene, TableScene) else 0
            if scene.name not in self._pictures or merit > self._pictures[scene.name][0]:
                self._pictures[scene.name] = (merit, app.window.surface.copy())
        if self._history:
            if app.inputs.now >= _MENU_SECONDS * app.user.pace.motion:
                app.scenes.show("match", history=self._history)
                self._history = None
        elif not isinstance(table := app.scenes.stack[0], TableScene) or table.session.is_over:
            app.window.close()

    def save_pictures(self, folder: Path) -> None:
        for name, (_, picture) in self._pictures.items():
            with (folder / f"{name}.png").open("wb") as file:
                pygame.image.save(picture, file, "png")


def _merit(scene: TableScene) -> int:
    """How well the scene shows itself just now."""
    model, sprites = scene.model, scene.view.sprites
    if isinstance(scene, Results):
        return scene.is_counted
    if scene.name == "deal":
        return min(sum(not sprites[card].is_moving for card in model.hand), len(model.hand) * 2 // 3)
    if sprites.is_moving:
        return 0
    return 1 + (1 + min(len(model.board.tricks), 3) if model.moment else 0)
