"""Works the real window through input events and a made-up clock, for tests, screenshots and benchmarks."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

import pygame
from pygame.typing import Point

from game.engine.cards import Card
from game.engine.piles import hand_of
from game.session.model import TableModel
from game.storage.store import Store
from game.ui import launch
from game.ui.kit import theme
from game.ui.kit.canvas import Written
from game.ui.kit.scene import Scene
from game.ui.table.scene import TableScene

_PAUSE = 0.5  # before a click: longer than a double click
_LEAST_TEXT = 11.6  # units; 12, less what rounding to pixels takes


class Driver:
    def __init__(self, folder: Path, size: tuple[int, int] = theme.SMALLEST, **settings: Any) -> None:
        store = Store(folder)
        chosen = replace(
            store.profile.settings, **{"language": "en", "speed": "instant", "opens_on": "menu", **settings}
        )
        store.update(replace(store.profile, settings=chosen))
        self.app = launch.open_app(store, {}, size)
        self.tick()

    @property
    def scene(self) -> Scene:
        return self.app.scenes.top

    @property
    def table(self) -> TableScene:
        return next(scene for scene in reversed(self.app.scenes.stack) if isinstance(scene, TableScene))

    @property
    def model(self) -> TableModel:
        return self.table.model

    @property
    def offered(self) -> list[str]:
        return list(self.app.controls.offered)

    def tick(self, *events: pygame.Event, seconds: float = 1 / 60) -> None:
        """One frame for each event, or one without. All pending work is done at once."""
        for batch in [[event] for event in events] or [[]]:
            self.app.frame(batch, seconds)
            while self.app.work():
                pass
            while self.app.store.busy:
                time.sleep(0.0002)

    def until(self, done: Callable[[], object], frames: int = 3000, seconds: float = 0.1) -> None:
        for _ in range(frames):
            if done():
                return
            self.tick(seconds=seconds)
        raise TimeoutError(f"still in {self.scene.name}, offering {self.offered}")

    def settle(self, seconds: float = 3) -> None:
        for _ in range(round(seconds * 10)):
            self.tick(seconds=0.1)

    def key(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.tick(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""))

    def pixel(self, target: str | Point) -> pygame.Vector2:
        """Of a control's id, or of a point in units."""
        point = self.app.controls.offered[target].rect.center if isinstance(target, str) else target
        return pygame.Vector2(point) * self.app.display.canvas.scale

    def mouse(self, kind: int, target: str | Point, touch: bool = False) -> pygame.Event:
        return pygame.Event(kind, pos=tuple(self.pixel(target)), button=1, touch=touch)

    def click(self, target: str | Point, times: int = 1) -> None:
        self.app.inputs.now += _PAUSE
        self.tick(*[self.mouse(kind, target) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)] * times)

    def drag(self, target: str, to: Point) -> None:
        self.app.inputs.now += _PAUSE
        down = self.mouse(pygame.MOUSEBUTTONDOWN, target)
        self.tick(down, self.mouse(pygame.MOUSEMOTION, to), self.mouse(pygame.MOUSEBUTTONUP, to))

    def tap(self, target: str | Point) -> None:
        """With the mouse events that SDL makes up for every tap."""
        self.app.inputs.now += _PAUSE
        x, y = self.pixel(target).elementwise() / pygame.Vector2(self.app.window.surface.size)
        down, up = (
            pygame.Event(kind, touch_id=1, finger_id=7, x=x, y=y) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
        )
        echoes = [self.mouse(kind, target, touch=True) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
        self.tick(echoes[0], down, echoes[1], up)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.system.size = size
        self.tick(seconds=0.2)
        self.tick(seconds=0.2)

    def draw(self) -> None:
        """Without letting time pass."""
        self.app.refresh()
        self.app.draw()

    def written(self) -> list[Written]:
        """The top scene's texts, as they are drawn."""
        self.app.display.canvas.written = []
        self.draw()
        written, self.app.display.canvas.written = self.app.display.canvas.written or [], None
        return written

    def texts(self) -> list[str]:
        """What the top scene says."""
        return [written.text for written in self.written()]

    def flaws(self) -> list[str]:
        """Text that overflows, overlaps or is too small or faint, and controls that are too small or out of reach."""
        return [f"{self.scene.name}: {flaw}" for flaw in self._flaws()]

    def _flaws(self) -> Iterator[str]:
        texts, area = self.written(), self.app.display.canvas.area.inflate(2, 2)
        for written in texts:
            if not written.fits or not area.contains(written.rect):
                yield f"{written.text!r} overflows"
            if written.size < _LEAST_TEXT:
                yield f"{written.text!r} is only {written.size:.1f} high"
            if (ratio := contrast(written.colour, written.background)) < 4.5:
                yield f"{written.text!r} has a contrast of {ratio:.1f}"
        for one, other in combinations(texts, 2):
            if one.rect.inflate(-2, -6).colliderect(other.rect.inflate(-2, -6)):
                yield f"{one.text!r} overlaps {other.text!r}"
        for card, rect in self.open_cards():
            yield from (
                f"{text.text!r} lies on {card}" for text in texts if text.rect.inflate(-2, -6).colliderect(rect)
            )
        for control in self.app.controls.offered.values():
            if min(control.rect.size) < theme.TOUCH - 0.01 or not area.contains(control.rect):
                yield f"{control.id} is too small or off the screen: {control.rect}"
        for first, second in combinations(self.app.controls.offered.values(), 2):
            if first.rect is second.rect:
                yield f"{first.id} shares its place with {second.id}"

    def open_cards(self) -> Iterator[tuple[Card, pygame.FRect]]:
        """The opponents' cards that lie face up."""
        if isinstance(self.scene, TableScene):
            board, sprites = self.model.board, self.table.view.sprites
            hands = [hand_of(seat) for seat in range(board.players) if seat != self.model.seat]
            for card in board.rules.pack:
                if card in sprites and sprites[card].pose.place in hands and not sprites[card].is_moving:
                    yield card, sprites[card].rect

    def screenshot(self, path: Path | str) -> None:
        self.draw()
        pygame.image.save(self.app.window.surface, path)

    def close(self) -> None:
        self.app.sounds.stop()
        self.app.store.close()
        self.app.window.system.destroy()


def contrast(one: theme.Colour, other: theme.Colour) -> float:
    """The contrast ratio of WCAG 2."""

    def luminance(colour: theme.Colour) -> float:
        parts = [part / 255 for part in colour[:3]]
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
