"""Pictures at the window's scale, each made once and kept within a fixed budget of memory."""

import json
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache

import pygame

from game.assets import ASSETS
from game.engine.cards import Card
from game.engine.rules import Rules
from game.ui import shapes, theme
from game.ui.shapes import Size
from game.ui.theme import Colour

_SHADOW_BLUR = 5  # units
# Shrinking a picture only a little blurs it, so larger cards are drawn afresh at their size and angle.
_SHARP_FROM_ZOOM = 0.6
_BUDGET_IN_SCREENS = 7


@cache
def _four_colour_inks() -> dict[str, str]:
    inks: dict[str, str] = json.loads((ASSETS / "cards" / "four-colour.json").read_text("utf-8"))
    return inks


def game_picture(rules: Rules) -> str | None:
    """The name of the game's picture, if it has one."""
    name = f"pictures/{rules.key}"
    return name if (ASSETS / "art" / f"{name}.svg").is_file() else None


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
            if mirrored:
                return pygame.transform.flip(self.art(name, size, tint), True, False)
            image = shapes.rasterise(self._svg(f"art/{name}.svg"), size)
            if tint:
                image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return image

        return self.kept((name, size, tint, mirrored), make)

    def card(self, face: Card | None) -> pygame.Surface:
        """A card at the size of the hand, with its shadow. None is the back."""
        if face not in self._cards:
            self._cards[face] = self._drawn_card(face, 1, 0)
        return self._cards[face]

    def _drawn_card(self, face: Card | None, zoom: float, angle: float) -> pygame.Surface:
        path = f"cards/{self._language}/{face}.svg"
        if not (ASSETS / path).is_file():
            path = f"cards/{face or 'back'}.svg"
        scale = zoom * self.scale
        size = (max(round(theme.CARD[0] * scale), 1), max(round(theme.CARD[1] * scale), 1))
        blur = max(round(_SHADOW_BLUR * scale), 1)
        shadow = self.kept(("card shadow", size), lambda: shapes.shadow(size, theme.CARD_RADIUS * scale, blur))
        if angle:
            shadow = pygame.transform.rotate(shadow, angle)
        image = pygame.Surface((shadow.width, shadow.height + 2 * (blur // 3)), pygame.SRCALPHA)
        image.blit(shadow, (0, 2 * (blur // 3)))
        picture = shapes.turned(self._svg(path), size, angle)
        image.blit(picture, picture.get_rect(center=image.get_rect().center))
        return image

    def resting_card(self, face: Card | None, zoom: float, angle: float, dim: bool) -> pygame.Surface:
        def make() -> pygame.Surface:
            if (zoom, angle) == (1, 0):
                image = self.card(face).copy()
            elif zoom >= _SHARP_FROM_ZOOM:
                image = self._drawn_card(face, zoom, angle)
            else:
                image = pygame.transform.rotozoom(self.card(face), angle, 1) if angle else self.card(face)
                image = pygame.transform.smoothscale_by(image, zoom)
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
