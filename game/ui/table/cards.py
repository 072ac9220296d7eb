"""Pictures of cards, at rest and in flight."""

import pygame
from pygame import FRect
from pygame.typing import Point

from game.assets import ASSETS
from game.engine.cards import FULL_PACK, Card
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas, centred

CARD = (96, 134)  # in units
CARD_RADIUS = 8
PACK_ZOOM = 0.7
_SHADOW_BLUR = 5
# Shrinking a picture only a little blurs it, so larger cards are drawn afresh at their size and angle.
_SHARP_FROM_ZOOM = 0.6
_FACES = (None, *sorted(FULL_PACK, reverse=True))


def draw_card(
    canvas: Canvas, face: Card | None, centre: Point, zoom: float = 1, angle: float = 0, dim: bool = False
) -> FRect:
    """None is a card's back. Returns where it lies, unrotated."""
    canvas.place(resting_card(canvas, face, round(zoom, 2), round(angle), dim), centre)
    return centred(centre, CARD[0] * zoom, CARD[1] * zoom)


def resting_card(canvas: Canvas, face: Card | None, zoom: float, angle: float, dim: bool = False) -> pygame.Surface:
    def make() -> pygame.Surface:
        if (zoom, angle) == (1, 0):
            image = _upright(canvas, face).copy()
        elif zoom >= _SHARP_FROM_ZOOM:
            image = _rasterised(canvas, face, zoom, angle)
        else:
            image = _upright(canvas, face)
            image = pygame.transform.smoothscale_by(
                pygame.transform.rotozoom(image, angle, 1) if angle else image, zoom
            )
        if dim:
            image.fill(theme.DIMMING, special_flags=pygame.BLEND_RGB_MULT)
        return image

    is_plain = (zoom, angle, dim) == (1, 0, False)
    return _upright(canvas, face) if is_plain else canvas.images.kept((face, zoom, angle, dim), make)


def moving_card(canvas: Canvas, face: Card | None, zoom: float, angle: float, squeeze: float) -> pygame.Surface:
    image = _upright(canvas, face)
    image = pygame.transform.smoothscale(image, (max(image.width * zoom * squeeze, 1), max(image.height * zoom, 1)))
    return pygame.transform.rotozoom(image, angle, 1) if abs(angle) > 0.3 else image


def warm_up(canvas: Canvas) -> bool:
    """Rasterises one more card, so that no deal has to, and says whether there was one."""
    resting_card(canvas, None, PACK_ZOOM, 0)
    missing = [face for face in _FACES if face not in canvas.images.pinned]
    if missing:
        _upright(canvas, missing[0])
    return bool(missing)


def _upright(canvas: Canvas, face: Card | None) -> pygame.Surface:
    if face not in canvas.images.pinned:
        canvas.images.pinned[face] = _rasterised(canvas, face, 1, 0)
    return canvas.images.pinned[face]


def _rasterised(canvas: Canvas, face: Card | None, zoom: float, angle: float) -> pygame.Surface:
    """The card with its shadow."""
    path = f"cards/{canvas.words.code}/{face}.svg"
    if not (ASSETS / path).is_file():
        path = f"cards/{face or 'back'}.svg"
    scale = zoom * canvas.scale
    size = (max(round(CARD[0] * scale), 1), max(round(CARD[1] * scale), 1))
    blur = max(round(_SHADOW_BLUR * scale), 1)
    shadow = canvas.images.kept(("card shadow", size), lambda: shapes.shadow(size, CARD_RADIUS * scale, blur))
    if angle:
        shadow = pygame.transform.rotate(shadow, angle)
    image = pygame.Surface((shadow.width, shadow.height + 2 * (blur // 3)), pygame.SRCALPHA)
    image.blit(shadow, (0, 2 * (blur // 3)))
    picture = shapes.turned(canvas.images.svg(path), size, angle)
    image.blit(picture, picture.get_rect(center=image.get_rect().center))
    return image
