"""The question before a profile or its progress is deleted. It takes a sum that a small child cannot do."""

import random
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.storage.profiles import Profile
from game.storage.store import DAYS_TO_TAKE_BACK
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog
from game.ui.scenes.family.wording import shown_name

_DANGER = widgets.Look(theme.BERRY, (118, 22, 32), theme.WHITE)
_DIGITS = "1234567890"
_MOST_DIGITS = 3


class DeleteQuestion(Dialog):
    name = "delete-profile"
    takes_text = True
    profile: Profile
    delete: Callable[[], object]
    is_progress_only: bool = False
    _answer: str = ""

    def __post_init__(self) -> None:
        # Always three digits, so that pressing keys at random hits it once in a thousand times.
        self.factors = random.randint(15, 19), random.randint(7, 9)

    def typed(self, text: str) -> None:
        self._answer = (self._answer + "".join(char for char in text if char in _DIGITS))[:_MOST_DIGITS]

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self._rub_out()
        return bool(event.key == pygame.K_BACKSPACE)

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        if self.is_progress_only:
            title = words.say("Delete this player's progress?")
            text = words.say("The journey, the stars and the skills start afresh, for good. Matches and badges stay.")
        else:
            title = words.say("Delete this player?")
            text = words.say(
                "Their stars, badges and matches go too. You can bring everything back for {days} days.",
                days=DAYS_TO_TAKE_BACK,
            )
        room = self.frame(canvas, title, 660, 450)
        widgets.portrait(canvas, self.profile.portrait, (room.x + 66, room.y + 58), 116, "losing")
        beside = FRect(room.x + 150, room.y, room.w - 150, 32)
        canvas.text(shown_name(self.profile, words), beside, theme.HEADING, typed=True)
        canvas.text(text, FRect(beside.x, beside.bottom + 4, beside.w, 80), theme.LARGE, top=True)
        self._draw_sum(canvas, FRect(room.x, room.y + 132, room.w, 164))
        keep, delete = widgets.columns(FRect(room.x, room.bottom - 48, room.w, 48), 2, 12)
        widgets.button(canvas, "keep", keep, words.say("No, keep"), self.back, look=widgets.PRIMARY, default=True)
        confirm = self._confirm if self._is_solved else None
        widgets.button(canvas, "delete", delete, words.say("Yes, delete"), confirm, icon="trash", look=_DANGER)

    def _draw_sum(self, canvas: Canvas, box: FRect) -> None:
        words, room = canvas.words, box.inflate(-24, -24)
        canvas.panel(box, theme.SAND, 18)
        is_wrong = len(self._answer) == _MOST_DIGITS and not self._is_solved
        line = words.say("That is not it.") if is_wrong else words.say("Grown-ups only: what is the answer?")
        canvas.text(line, FRect(room.x + 4, room.y, 250, 70), theme.BODY)
        question = FRect(room.x + 260, room.y + 8, 130, 54)
        canvas.text("{} × {} =".format(*self.factors), question, theme.TITLE, align="right")
        field = FRect(question.right + 12, question.y, 110, question.h)
        canvas.panel(field, theme.WHITE)
        canvas.outline(field, theme.BERRY if is_wrong else theme.TEAL, 2.5)
        canvas.text(self._answer, field, theme.TITLE, align="center")
        rub_out = FRect(field.right + 10, field.y + 2, 62, 52)
        widgets.button(canvas, "rub-out", rub_out, words.say("Delete"), self._rub_out, icon="back", look=widgets.PAPER)
        keys = widgets.columns(FRect(room.x, room.bottom - 56, room.w, 56), len(_DIGITS), 6)
        for digit, cell in zip(_DIGITS, keys, strict=True):
            press = partial(self.typed, digit)
            widgets.button(canvas, f"digit:{digit}", cell, digit, press, look=widgets.PAPER, style=theme.HEADING)

    @property
    def _is_solved(self) -> bool:
        return self._answer == str(self.factors[0] * self.factors[1])

    def _rub_out(self) -> None:
        self._answer = self._answer[:-1]

    def _confirm(self) -> None:
        self.back()
        self.delete()
