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


def desktop_size() -> Size:
    """In the units that windows are measured in. On Windows, SDL gives it in pixels although it scales the windows."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        import ctypes

        dots_per_inch = ctypes.windll.user32.GetDpiForSystem()
        return width * 96 // dots_per_inch, height * 96 // dots_per_inch
    return width, height


class Window:
    def __init__(self, remembered: Size | None = None, exactly: Size | None = None, maximised: bool = False) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        # The Mac's green button then maximises. It would otherwise enter a full screen that SDL does not report.
        os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")
        if sys.platform == "linux":
            # Everything is drawn in software; handing it to OpenGL only costs start-up time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            print("stichfest: no screen was found, so the window cannot be seen", file=sys.stderr)
        desktop = desktop_size()
        wanted = remembered or PREFERRED
        size = exactly or fitted(wanted, desktop)
        # On a small laptop every pixel counts, and only the system knows how many are free.
        is_cramped = size != wanted and fitted(PREFERRED, desktop) != PREFERRED
        self.is_maximised = not exactly and (maximised or is_cramped)
        self.system = pygame.Window("Stichfest", size, resizable=True, allow_high_dpi=True, maximized=self.is_maximised)
        self.system.minimum_size = (min(size[0], theme.SMALLEST[0]), min(size[1], theme.SMALLEST[1]))
        self.system.get_surface()
        self.is_fullscreen = False
        self.is_closing = False
        self.must_close = False  # also if something is not saved
        self._windowed = self._windowed_before = size

    @property
    def surface(self) -> pygame.Surface:
        return self.system.get_surface()

    @property
    def windowed_size(self) -> Size:
        """The size that the window has when it is neither maximised nor in full screen."""
        return self._windowed if self.is_fullscreen or self.is_maximised else self.system.size

    def follow(self, event: pygame.Event) -> None:
        """Keeps track of what the player does with the window's frame."""
        if self.is_fullscreen:
            return
        if event.type == pygame.WINDOWSIZECHANGED and not self.is_maximised and self.system.size != self._windowed:
            self._windowed_before, self._windowed = self._windowed, self.system.size
        elif event.type == pygame.WINDOWMAXIMIZED:
            # Some systems report the new size first.
            if not self.is_maximised and self._windowed == self.system.size:
                self._windowed = self._windowed_before
            self.is_maximised = True
        elif event.type == pygame.WINDOWRESTORED:
            self.is_maximised = False

    def close(self) -> None:
        """Asks the loop to end."""
        self.is_closing = True

    def close_regardless(self) -> None:
        self.is_closing = self.must_close = True

    def show_icon(self) -> None:
        if sys.platform == "darwin":
            return  # windows have no icon there, and SDL would replace the app's sharp one in the Dock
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
