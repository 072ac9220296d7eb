"""What every scene is, the two common frames for one, and the manager that stacks them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

import pygame
from pygame import FRect

from game.text.words import Words
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.controls import Controls

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    name: ClassVar[str]
    is_overlay: ClassVar[bool] = False  # drawn over the scene below, which stands still
    takes_text: ClassVar[bool] = False

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def words(self) -> Words:
        return self.app.words

    def draw(self, canvas: Canvas) -> None:
        """Paints everything and offers the controls. Called only when something has changed."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether the scene now looks different."""
        return False

    def work(self) -> bool:
        """Does a slice of at most 2 ms in the frame's spare time, and says whether there was any."""
        return False

    def prepare(self) -> None:
        """May make a picture that will be needed soon. Called in frames that drew nothing."""

    def key(self, event: pygame.Event) -> bool:
        """Gets each key first, and says whether it has dealt with it."""
        return False

    def typed(self, text: str) -> None:
        """Gets typed characters, if the scene `takes_text`."""

    def wheel(self, notches: int) -> bool:
        """Positive is up. Says whether anything changed."""
        return False

    def hurry(self) -> bool:
        """A press that hit no control. Says whether there was something to hurry."""
        return False

    def back(self) -> None:
        """Esc."""
        self.app.scenes.pop()

    @property
    def situation(self) -> object:
        """Changes when the controls take on a new meaning, so that a double click cannot reach into it."""
        return self


class Page(Scene):
    """A whole screen with a title and a way back."""

    def frame(self, canvas: Canvas, title: str, panel: bool = True) -> FRect:
        """Returns the room for the content."""
        stage = canvas.stage
        canvas.felt()
        back = FRect(stage.x + 20, stage.y + 14, 130, theme.TOUCH)
        widgets.button(canvas, "back", back, self.words.say("Back"), self.back, icon="back", look=widgets.DARK)
        canvas.text(title, centred((stage.centerx, back.centery), 620, 44), theme.TITLE, theme.CREAM, "center")
        body = FRect(stage.x + 20, stage.y + 70, stage.w - 40, stage.h - 84)
        if panel:
            canvas.panel(body, theme.CREAM, 22, shadow=10)
        return body.inflate(-40, -28) if panel else body


class Dialog(Scene):
    is_overlay = True

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        """Returns the room for the content."""
        box = centred(canvas.area.center, width, height)
        canvas.panel(box, theme.CREAM, 22, shadow=14)
        canvas.text(title, FRect(box.x + 24, box.y + 14, width - 48, 44), theme.HEADING, theme.TEAL, "center")
        return FRect(box.x + 24, box.y + 64, width - 48, height - 86)


class SceneManager:
    def __init__(self, controls: Controls, redraw: Callable[[], None]) -> None:
        self._controls = controls
        self._redraw = redraw
        self.stack: list[Scene] = []
        self._focus_below: list[str | None] = []

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def visible(self) -> list[Scene]:
        lowest = max(index for index, scene in enumerate(self.stack) if not scene.is_overlay)
        return self.stack[lowest:]

    def show(self, scene: Scene) -> None:
        """Leaves every other scene."""
        self.stack, self._focus_below = [scene], []
        self._enter()

    def push(self, scene: Scene) -> None:
        focused = self._controls.focused
        self._focus_below.append(focused.id if focused else None)
        self.stack.append(scene)
        self._enter()

    def replace(self, scene: Scene) -> None:
        """A press that has begun goes on, as the table's scenes share their buttons."""
        self.stack[-1] = scene
        self._controls.focus(None)
        self._redraw()

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
            self._enter(self._focus_below.pop())

    def _enter(self, focus: str | None = None) -> None:
        self._controls.reset(focus)
        self._redraw()
