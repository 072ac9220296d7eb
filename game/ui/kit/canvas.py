"""Drawing in units, at whatever size the window has."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.text.words import Words
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.controls import Control, Controls
from game.ui.kit.draw_list import DrawList
from game.ui.kit.images import Images
from game.ui.kit.lettering import Align
from game.ui.kit.theme import Colour, Style

_VEIL_STRIP = 64  # pixels; a whole veil would take a quarter of the memory for pictures


class Written(NamedTuple):
    """A text as it was drawn, for the checks on overflow, overlap and contrast."""

    text: str
    rect: FRect
    fits: bool
    size: float  # in units
    colour: Colour
    background: Colour


def scale_for(size: Point) -> float:
    return max(min(size[0] / theme.SMALLEST[0], size[1] / theme.SMALLEST[1]), 0.1)


def centred(centre: Point, width: float, height: float | None = None) -> FRect:
    return FRect(0, 0, width, width if height is None else height).move_to(center=centre)


class Canvas:
    def __init__(self, images: Images, controls: Controls, words: Words, larger_text: bool) -> None:
        self.drawn = DrawList()
        self.images = images
        self.controls = controls
        self.scale = images.scale
        self.area = FRect(0, 0, images.size[0] / self.scale, images.size[1] / self.scale)
        self.stage = centred(self.area.center, *theme.SMALLEST)  # pages lay themselves out in this
        self.words = words
        self.larger_text = larger_text
        self.written: list[Written] | None = None  # a list here collects the top scene's texts

    def begin_layer(self) -> None:
        """Only what is drawn after this can be pressed."""
        self.controls.offered, self.controls.texts = {}, []
        if self.written is not None:
            self.written = []

    def offer(self, control: Control) -> None:
        self.controls.offered[control.id] = control

    def pixels(self, rect: FRect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        return Rect(round(x * scale), round(y * scale), max(round(width * scale), 0), max(round(height * scale), 0))

    def place(self, image: pygame.Surface, centre: Point) -> None:
        x, y = Vector2(centre) * self.scale
        self.drawn.add(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def felt(self) -> None:
        self.drawn.add(self.images.felt)

    def veil(self) -> None:
        width, height = self.images.size

        def make() -> pygame.Surface:
            image = pygame.Surface((width, _VEIL_STRIP), pygame.SRCALPHA)
            image.fill(theme.VEIL)
            return image

        for top in range(0, height, _VEIL_STRIP):
            self.drawn.add(self.images.kept("veil", make), (0, top))

    def panel(self, rect: FRect, colour: Colour, radius: float = theme.RADIUS, shadow: float = 0) -> None:
        box, corner = self.pixels(rect), min(radius, rect.w / 2, rect.h / 2) * self.scale
        blur = round(shadow * self.scale)

        if box.w and box.h:
            image = self.images.kept(
                ("panel", box.size, corner, colour, blur), lambda: shapes.panel(box.size, corner, colour, blur)
            )
            self.drawn.add(image, (box.x - blur, box.y - blur + blur // 3))

    def outline(self, rect: FRect, colour: Colour, width: float = 3, radius: float = theme.RADIUS) -> None:
        box, corner = self.pixels(rect), min(radius, rect.w / 2, rect.h / 2) * self.scale
        key = ("outline", box.size, corner, colour, width)
        image = self.images.kept(key, lambda: shapes.rounded(box.size, corner, colour, width * self.scale))
        self.drawn.add(image, box.topleft)

    def glow(self, rect: FRect, colour: Colour, radius: float, angle: float) -> None:
        """A plate of colour turned by the angle, to lie under a picture."""
        size, angle = self.pixels(rect).size, round(angle)

        def make() -> pygame.Surface:
            image = pygame.Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)
            image.fill((*colour[:3], 0))
            image.blit(shapes.rounded(size, radius * self.scale, colour), (2, 2))
            return pygame.transform.rotozoom(image, angle, 1) if angle else image

        self.place(self.images.kept(("glow", size, colour, angle), make), rect.center)

    def disc(self, centre: Point, diameter: float, colour: Colour, shadow: float = 0) -> None:
        self.panel(centred(centre, diameter), colour, diameter / 2, shadow)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        xs, ys = [point[0] * self.scale for point in points], [point[1] * self.scale for point in points]
        left, top = int(min(xs)), int(min(ys))
        corners = tuple((round(x - left, 1), round(y - top, 1)) for x, y in zip(xs, ys, strict=True))
        size = (int(max(xs)) - left + 2, int(max(ys)) - top + 2)
        self.drawn.add(self.images.kept((corners, colour), lambda: shapes.polygon(corners, size, colour)), (left, top))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 2) -> None:
        if direction := Vector2(end) - start:
            side = direction.rotate(90).normalize() * width / 2
            self.polygon([side + start, side + end, -side + end, -side + start], colour)

    def art(self, name: str, rect: FRect, tint: Colour | None = None, mirrored: bool = False) -> None:
        """assets/art/NAME.svg, as large as fits, in the middle of the rectangle."""
        self.place(self.images.art(name, self.pixels(rect).size, tint, mirrored), rect.center)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.art(f"icons/{name}", centred(centre, size), colour)

    def _fit(self, text: str, style: Style, width: int, height: int) -> lettering.Block:
        largest = style.larger if self.larger_text else style.size
        return lettering.fit(text, style.font, style.size * self.scale, largest * self.scale, width, height)

    def measure(self, text: str, style: Style = theme.BODY, width: float = 9999, height: float = 9999) -> Vector2:
        """The size of the text, set into a box of at most this size."""
        block = self._fit(text, style, round(width * self.scale), round(height * self.scale))
        return Vector2(block.width + 1, block.height + 1) / self.scale

    def text(
        self,
        text: str,
        rect: FRect,
        style: Style = theme.BODY,
        colour: Colour = theme.INK,
        align: Align = "left",
        top: bool = False,
        typed: bool = False,
    ) -> FRect:
        """Wraps into the rectangle, centred in its height unless `top`. Only `typed` text may be cut short."""
        box = self.pixels(rect)
        block = self._fit(text, style, box.w, box.h)
        image = self.images.kept((block, colour, align), lambda: lettering.render(block, colour, align))
        x = {"left": box.x, "center": box.centerx - block.width // 2, "right": box.right - block.width}[align]
        used = Rect(x, box.y if top else box.centery - block.height // 2, block.width, block.height)
        in_units = FRect(*(value / self.scale for value in used))
        self.controls.texts.append((text, in_units))
        if self.written is not None and text:
            red, green, blue, _ = pygame.transform.average_color(self.drawn.cut_out(used))
            size = block.size / self.scale
            self.written.append(Written(text, in_units, block.fits or typed, size, colour, (red, green, blue)))
        self.drawn.add(image, (used.x, used.y - block.size // 2))
        return in_units
