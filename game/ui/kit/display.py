"""The canvas for the window's present size and look, and whether it has to be drawn again."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame

from game.text.words import Words
from game.ui.kit import memory
from game.ui.kit.canvas import Canvas, scale_for
from game.ui.kit.controls import Controls
from game.ui.kit.draw_list import DrawList
from game.ui.kit.images import Images
from game.ui.kit.window import Window

_RESIZE_SETTLES = 0.15  # seconds; until then the old picture is stretched


class Appearance(NamedTuple):
    words: Words
    inks: Mapping[str, str]  # colours to replace in every picture
    larger_text: bool


class Display:
    def __init__(self, window: Window, controls: Controls, appearance: Appearance) -> None:
        self.window = window
        self.is_stale = True
        self.has_drawn = False
        self._controls = controls
        self._shown = DrawList()
        self._resized = (window.surface.size, 0.0)
        self.canvas = self._new_canvas(appearance)

    def invalidate(self) -> None:
        self.is_stale = True

    def forget_picture(self) -> None:
        """For when the system may have wiped the window."""
        self._shown, self.is_stale = DrawList(), True

    def refit(self, appearance: Appearance, now: float) -> None:
        """Makes the pictures anew when the language, the colours or the settled size have changed."""
        size, canvas = self.window.surface.size, self.canvas
        if size != self._resized[0]:
            self._resized = (size, now)
        self.is_stale |= size != canvas.images.size or canvas.larger_text != appearance.larger_text
        canvas.larger_text = appearance.larger_text
        is_resizing = size != canvas.images.size and now - self._resized[1] < _RESIZE_SETTLES
        if not is_resizing and (canvas.images.size, canvas.words, canvas.images.inks) != (size, *appearance[:2]):
            self.canvas = self._new_canvas(appearance)
            self.forget_picture()
            del canvas
            memory.give_back()

    def show(self, paint: Callable[[Canvas], None]) -> None:
        canvas, surface, self.is_stale = self.canvas, self.window.surface, False
        canvas.drawn = DrawList()
        paint(canvas)
        if surface.size == canvas.images.size:
            canvas.drawn.paint(surface, over=self._shown)
            self._shown = canvas.drawn
        else:
            whole = canvas.drawn.cut_out(pygame.Rect((0, 0), canvas.images.size))
            surface.blit(pygame.transform.scale(whole, surface.size))
            self._shown = DrawList()
        self.window.system.flip()
        self.has_drawn = True

    def _new_canvas(self, appearance: Appearance) -> Canvas:
        surface, (words, inks, larger_text) = self.window.surface, appearance
        return Canvas(Images(surface.size, scale_for(surface.size), inks), self._controls, words, larger_text)
