"""A frame as a list of pictures. Comparing two such lists is far cheaper than painting the whole window."""

from itertools import zip_longest

import pygame
from pygame import Rect

_Placed = tuple[pygame.Surface, tuple[int, int]]


class DrawList:
    """Pictures from the bottom up. The first must hide all that was there, and none may change once it is added."""

    def __init__(self) -> None:
        self._pictures: list[_Placed] = []

    def add(self, image: pygame.Surface, corner: tuple[int, int] = (0, 0)) -> None:
        self._pictures.append((image, corner))

    def paint(self, surface: pygame.Surface, over: "DrawList") -> None:
        """`over` is what the surface shows now. Only the part that differs is painted."""
        if changes := [Rect(corner, image.size) for image, corner in self._differences(over)]:
            clip = surface.get_clip()
            surface.set_clip(changes[0].unionall(changes).clip(clip))
            surface.fblits(self._pictures)
            surface.set_clip(clip)

    def cut_out(self, area: Rect) -> pygame.Surface:
        """How that area looks with the pictures so far."""
        surface = pygame.Surface(area.size)
        surface.fblits([(image, (x - area.x, y - area.y)) for image, (x, y) in self._pictures])
        return surface

    def _differences(self, other: "DrawList") -> set[_Placed]:
        """The pictures that only one list has, and those that have changed their place in the order."""
        unshared = set(self._pictures) ^ set(other._pictures)
        ours, theirs = ([each for each in side._pictures if each not in unshared] for side in (self, other))
        return unshared | {each for pair in zip_longest(ours, theirs) if pair[0] != pair[1] for each in pair if each}
