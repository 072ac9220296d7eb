"""What every scene is, the two common frames for one, and the manager that stacks them."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, ClassVar, dataclass_transform

import pygame
from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control, Controls


@dataclass_transform(eq_default=False, kw_only_default=True)
class _Fields:
    """Makes every subclass a dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False, kw_only=True)


class Scene(_Fields):
    """One screen or dialog. Its fields are what it uses: the manager fills in the services by their names."""

    scenes: "SceneManager"

    name: ClassVar[str]
    is_overlay: ClassVar[bool] = False  # drawn over the scene below, which stands still
    takes_text: ClassVar[bool] = False
    always_speaks: ClassVar[bool] = False  # even if reading aloud is off

    def draw(self, canvas: Canvas) -> None:
        """Paints everything and offers the controls, and changes nothing."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Lets time pass for the top scene, and says whether it now looks different."""
        return False

    def refresh(self) -> bool:
        """Like `update` but without time, and for every visible scene. It comes before each drawing."""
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
        """Gets a press that hit no control, and says whether it skipped an animation."""
        return False

    def back(self) -> None:
        """Leaves the scene, as Esc does."""
        self.scenes.pop()

    @property
    def spoken(self) -> str:
        """What is read aloud when it changes, while the scene is on top."""
        return ""

    def may_name(self, control: Control | None) -> bool:
        """Whether the narrator may read that control's label, or with None the text under the pointer."""
        return True

    @property
    def situation(self) -> object:
        """Changes when the controls take on a new meaning, so that a double click cannot reach into it."""
        return self


class Page(Scene):
    """A whole screen with a title and a way back."""

    @property
    def spoken(self) -> str:
        """Its title."""
        return "".join(self.scenes.controls.loose_texts()[:1])

    def frame(self, canvas: Canvas, title: str, panel: bool = True) -> FRect:
        """Returns the room for the content."""
        stage = canvas.stage
        canvas.felt()
        back = FRect(stage.x + 20, stage.y + 14, 130, theme.TOUCH)
        widgets.button(canvas, "back", back, canvas.words.say("Back"), self.back, icon="back", look=widgets.DARK)
        canvas.text(title, centred((stage.centerx, back.centery), 620, 44), theme.TITLE, theme.CREAM, "center")
        body = FRect(stage.x + 20, stage.y + 70, stage.w - 40, stage.h - 84)
        if panel:
            canvas.panel(body, theme.CREAM, 22, shadow=10)
        return body.inflate(-40, -28) if panel else body


class Dialog(Scene):
    is_overlay = True

    @property
    def spoken(self) -> str:
        """Its title and its first text."""
        return ". ".join(self.scenes.controls.loose_texts()[:2])

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        """Returns the room for the content."""
        box = centred(canvas.area.center, width, height)
        canvas.panel(box, theme.CREAM, 22, shadow=14)
        canvas.text(title, FRect(box.x + 24, box.y + 14, width - 48, 44), theme.HEADING, theme.TEAL, "center")
        return FRect(box.x + 24, box.y + 64, width - 48, height - 86)


class SceneManager:
    """A stack of scenes, which are opened by name and imported on first use."""

    def __init__(self, registry: Mapping[str, str], controls: Controls, redraw: Callable[[], None]) -> None:
        """`registry` has each scene's class, or a function that makes it, as "module:name"."""
        self.stack: list[Scene] = []
        self.services: dict[str, object] = {"scenes": self, "controls": controls}
        self._registry, self.controls, self._redraw = registry, controls, redraw
        self._focus_below: list[str | None] = []

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def visible(self) -> list[Scene]:
        lowest = max(index for index, scene in enumerate(self.stack) if not scene.is_overlay)
        return self.stack[lowest:]

    def create(self, name: str, /, **arguments: Any) -> Scene:
        make: Callable[..., Scene] = resolve_name(self._registry[name])
        services = {key: self.services[key] for key in inspect.signature(make).parameters if key in self.services}
        return make(**services, **arguments)

    def show(self, name: str, /, **arguments: Any) -> None:
        """Opens the scene in place of all others."""
        self.stack, self._focus_below = [self.create(name, **arguments)], []
        self._enter()

    def push(self, name: str, /, **arguments: Any) -> None:
        """Opens the scene over the present one."""
        self.stack.append(self.create(name, **arguments))
        self._focus_below.append(self.controls.focused.id if self.controls.focused else None)
        self._enter()

    def replace(self, name: str, /, **arguments: Any) -> None:
        """Opens the scene in place of the top one. A press that has begun goes on, as they may share buttons."""
        self.stack[-1] = self.create(name, **arguments)
        self.controls.focus(None)
        self._redraw()

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
            self._enter(self._focus_below.pop())

    def _enter(self, focus: str | None = None) -> None:
        self.controls.reset(focus)
        self._redraw()
