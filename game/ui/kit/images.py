"""Pictures at the window's scale, each made once and kept within a fixed budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping

import pygame

from game.assets import ASSETS
from game.ui.kit import shapes
from game.ui.kit.shapes import Size
from game.ui.kit.theme import Colour

_BUDGET_IN_SCREENS = 4  # one frame must fit: a page under two dialogs takes a little over three


def has_art(name: str) -> bool:
    return (ASSETS / "art" / f"{name}.svg").is_file()


class Images:
    def __init__(self, size: Size, scale: float, inks: Mapping[str, str]) -> None:
        self.size, self.scale, self.inks = size, scale, inks
        self.pinned: dict[Hashable, pygame.Surface] = {}  # outside the budget, and never dropped
        self.felt = shapes.felt(size, scale)
        self._pixels_left = _BUDGET_IN_SCREENS * size[0] * size[1]
        self._recent: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The picture for the key, made only if it is not among the recently used."""
        if key in self._recent:
            self._recent.move_to_end(key)
            return self._recent[key]
        image = self._recent[key] = make()
        self._pixels_left -= image.width * image.height
        while self._pixels_left < 0:
            dropped = self._recent.popitem(last=False)[1]
            self._pixels_left += dropped.width * dropped.height
        return image

    def svg(self, path: str) -> str:
        """The text of a picture under assets/, in the inks in force."""
        svg = (ASSETS / path).read_text("utf-8")
        for ink, other in self.inks.items():
            svg = svg.replace(ink, other)
        return svg

    def art(self, name: str, size: Size, tint: Colour | None = None, mirrored: bool = False) -> pygame.Surface:
        def make() -> pygame.Surface:
            if mirrored:
                return pygame.transform.flip(self.art(name, size, tint), True, False)
            image = shapes.rasterise(self.svg(f"art/{name}.svg"), size)
            if tint:
                image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return image

        return self.kept((name, size, tint, mirrored), make)
