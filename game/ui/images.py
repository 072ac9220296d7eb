"""Pictures at the window's scale, each made once and kept within a fixed budget of memory."""

import json
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache

import pygame

from game.assets import ASSETS
from game.engine.cards import Card
from game.ui import shapes, theme
from game.ui.shapes import Size
from game.ui.theme import Colour

CARD_SHADOW = 8  # units of room round a card
_BUDGET_IN_SCREENS = 7


@cache
def _four_colour_inks() -> dict[str, str]:
    inks: dict[str, str] = json.loads((ASSETS / "cards" / "four-colour.json").read_text("utf-8"))
    return inks


class Images:
    def __init__(self, size: Size, scale: float, language: str, four_colours: bool) -> None:
        self.identity = (size, language, four_colours)
        self.scale = scale
        self._language = language
        self._inks = _four_colour_inks() if four_colours else {}
        self._pixels_left = _BUDGET_IN_SCREENS * size[0] * size[1]
        self._recent: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._cards: dict[Card | None, pygame.Surface] = {}
        self.felt = shapes.felt(size, scale)

    def kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._recent:
            self._recent.move_to_end(key)
            return self._recent[key]
        image = self._recent[key] = make()
        self._pixels_left -= image.width * image.height
        while self._pixels_left < 0:
            dropped = self._recent.popitem(last=False)[1]
            self._pixels_left += dropped.width * dropped.height
        return image

    def _svg(self, path: str) -> str:
        svg = (ASSETS / path).read_text("utf-8")
        for ink, other in self._inks.items():
            svg = svg.replace(ink, other)
        return svg

    def art(self, name: str, size: Size, tint: Colour | None = None, mirrored: bool = False) -> pygame.Surface:
        def make() -> pygame.Surface:
            image = shapes.rasterise(self._svg(f"art/{name}.svg"), size)
            if tint:
                image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return pygame.transform.flip(image, True, False) if mirrored else image

        return self.kept((name, size, tint, mirrored), make)

    def card(self, face: Card | None) -> pygame.Surface:
        """A card at the size of the hand, with its shadow. None is the back."""
        if face not in self._cards:
            path = f"cards/{self._language}/{face}.svg"
            if not (ASSETS / path).is_file():
                path = f"cards/{face or 'back'}.svg"
            width, height = (round(side * self.scale) for side in theme.CARD)
            picture = shapes.rasterise(self._svg(path), (width, height + 2))
            room = round(CARD_SHADOW * self.scale)
            blur = round(0.7 * room)
            radius = theme.CARD_RADIUS * self.scale
            shadow = self.kept("card shadow", lambda: shapes.shadow(picture.size, radius, blur))
            image = pygame.Surface((picture.width + 2 * room, picture.height + 2 * room), pygame.SRCALPHA)
            image.blit(shadow, (room - blur, room - blur + room // 5))
            image.blit(picture, (room, room))
            self._cards[face] = image
        return self._cards[face]

    def resting_card(self, face: Card | None, zoom: float, angle: float, dim: bool) -> pygame.Surface:
        def make() -> pygame.Surface:
            image = self.card(face)
            if angle:
                image = pygame.transform.rotozoom(image, angle, 1)
            image = pygame.transform.smoothscale_by(image, zoom) if zoom != 1 else image.copy()
            if dim:
                image.fill(theme.DIMMING, special_flags=pygame.BLEND_RGB_MULT)
            return image

        return self.card(face) if (zoom, angle, dim) == (1, 0, False) else self.kept((face, zoom, angle, dim), make)

    def moving_card(self, face: Card | None, zoom: float, angle: float, squeeze: float) -> pygame.Surface:
        image = self.card(face)
        image = pygame.transform.smoothscale(image, (max(image.width * zoom * squeeze, 1), max(image.height * zoom, 1)))
        return pygame.transform.rotozoom(image, angle, 1) if abs(angle) > 0.3 else image

    def warm_up(self, cards: Iterable[Card]) -> Iterator[None]:
        """Rasterises one card a slice, so that no deal has to."""
        for face in (None, *cards):
            self.card(face)
            yield
