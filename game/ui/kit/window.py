"""The system's window: its size, its scale on high-DPI screens, and full screen."""

import os
import sys

import pygame
from pygame import Vector2

from game.assets import ASSETS
from game.ui.kit import shapes, theme
from game.ui.kit.shapes import Size

PREFERRED = (1280, 720)
# pygame cannot ask for the usable desktop, so leave room for a title bar and a task bar or dock.
_DESKTOP_ROOM = (32, 128)


def fitted(size: Size, desktop: Size) -> Size:
    width, height = (
        max(min(max(want, least), have - room), 240)
        for want, least, have, room in zip(size, theme.SMALLEST, desktop, _DESKTOP_ROOM, strict=True)
    )
    return width, height


class Window:
    def __init__(self, remembered: Size | None = None, exactly: Size | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        if sys.platform == "linux":
            # Everything is drawn in software; handing it to OpenGL only costs start-up time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            print("stichfest: no screen was found, so the window cannot be seen", file=sys.stderr)
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = remembered or PREFERRED
        size = exactly or fitted(wanted, desktop)
        # On a small laptop every pixel counts, and only the system knows how many are free.
        is_cramped = not exactly and size != wanted and fitted(PREFERRED, desktop) != PREFERRED
        self.system = pygame.Window("Stichfest", size, resizable=True, allow_high_dpi=True, maximized=is_cramped)
        self.system.minimum_size = (min(size[0], theme.SMALLEST[0]), min(size[1], theme.SMALLEST[1]))
        self.system.get_surface()
        self.is_fullscreen = False
        self.is_closing = False
        self._windowed = size

    @property
    def surface(self) -> pygame.Surface:
        return self.system.get_surface()

    @property
    def windowed_size(self) -> Size:
        return self._windowed if self.is_fullscreen else self.system.size

    def close(self) -> None:
        """Asks the loop to end."""
        self.is_closing = True

    def show_icon(self) -> None:
        self.system.set_icon(shapes.rasterise((ASSETS / "art" / "app-icon.svg").read_text("utf-8"), (128, 128)))

    def to_pixels(self, position: tuple[float, float]) -> Vector2:
        """Mouse events count in window units, which high-DPI screens make larger than pixels."""
        return Vector2(position) * self.surface.width / max(self.system.size[0], 1)

    def toggle_fullscreen(self) -> None:
        self._windowed = self.windowed_size
        try:
            if self.is_fullscreen:
                self.system.set_windowed()
            else:
                self.system.set_fullscreen(desktop=True)
        except pygame.error:
            return
        self.is_fullscreen = not self.is_fullscreen
