"""What the family's pages have in common."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.session.user import User
from game.text.words import Words
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.scene import Page
from game.ui.scenes.family.wording import shown_name

T = TypeVar("T")
_RECOUNT_SECONDS = 1.0


class Pager:
    """Shows a long list a page at a time, which suits mouse, finger and keys alike."""

    def __init__(self, per_page: int) -> None:
        self.per_page = per_page
        self.page = 0
        self.pages = 1

    def fit(self, count: int) -> None:
        """Sets the length of the list."""
        self.pages = max(1, -(-count // self.per_page))
        self.turn(0)

    def shown(self, things: Sequence[T]) -> Sequence[T]:
        return things[self.page * self.per_page : (self.page + 1) * self.per_page]

    def turn(self, pages: int) -> bool:
        """Says whether there was a page to turn to."""
        before, self.page = self.page, min(max(self.page + pages, 0), self.pages - 1)
        return self.page != before

    def key(self, event: pygame.Event) -> bool:
        turns = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1, pygame.K_HOME: -self.pages, pygame.K_END: self.pages}
        self.turn(turns.get(event.key, 0))
        return event.key in turns

    def draw(self, canvas: Canvas, rect: FRect, words: Words, look: widgets.Look = widgets.PLAIN) -> None:
        if self.pages == 1:
            return
        side, step = theme.TOUCH, theme.TOUCH + 6
        buttons = (
            ("first", words.say("First page"), rect.x, -self.pages),
            ("back", words.say("Previous page"), rect.x + step, -1),
            ("next", words.say("Next page"), rect.right - side - step, 1),
            ("last", words.say("Last page"), rect.right - side, self.pages),
        )
        for icon, label, x, pages in buttons:
            turn = partial(self.turn, pages) if self.page != (0 if pages < 0 else self.pages - 1) else None
            widgets.button(canvas, f"page:{icon}", FRect(x, rect.y, side, side), label, turn, icon=icon, look=look)
        canvas.text(f"{self.page + 1} / {self.pages}", rect.inflate(-4 * step, 0), theme.LABEL, look.ink, "center")


class ResultsPage(Page):
    """A page about the finished matches. Records that the cache lacks are counted in while it is open."""

    user: User

    def __post_init__(self) -> None:
        self.results, uncounted = self.user.store.matches.results()
        self._uncounted = len(uncounted)
        self._counting = self.user.store.matches.count_in(uncounted)
        self._stale_for: float | None = None
        self.summarise()

    def summarise(self) -> None:
        """Works out whatever follows from `results`, so that drawing need not."""

    def reload(self) -> None:
        self.results, self._stale_for = self.user.store.matches.results()[0], None
        self.summarise()

    def work(self) -> bool:
        if not self._uncounted:
            return False
        next(self._counting)
        self._uncounted -= 1
        self._stale_for = self._stale_for or 0.0
        return True

    def update(self, seconds: float) -> bool:
        if self._stale_for is None:
            return False
        self._stale_for += seconds
        if is_due := self._stale_for > _RECOUNT_SECONDS or not self._uncounted:
            self.reload()
        return is_due

    def frame(self, canvas: Canvas, title: str, panel: bool = True) -> FRect:
        if self._uncounted:
            title = canvas.words.count("Reading {n} more match…", "Reading {n} more matches…", self._uncounted)
        room = super().frame(canvas, title, panel)
        profile, corner = self.user.profile, (canvas.stage.right - 44, canvas.stage.y + 36)
        widgets.portrait(canvas, profile.portrait, corner, 48)
        name = FRect(corner[0] - 162, corner[1] - 12, 130, 24)
        canvas.text(shown_name(profile, canvas.words), name, theme.LABEL, theme.CREAM, "right", typed=True)
        return room


def nothing_yet(canvas: Canvas, room: FRect, text: str) -> None:
    canvas.art("owl/calm", centred((room.centerx, room.centery - 40), 150))
    canvas.text(text, centred((room.centerx, room.centery + 76), 380, 56), theme.LARGE, theme.SLATE, "center")
