"""The owl with its speech bubble."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred

if TYPE_CHECKING:
    from game.ui.app import App

_OWL = 74
_LEAST_HEIGHT = 52


def draw_speech(canvas: Canvas, app: App, room: FRect, text: str, mood: str) -> None:
    """The bubble grows from the bottom of the room. Words that need more than all of it shrink a little."""
    aloud = app.settings.read_aloud and app.speech.has_voice(app.words.code)
    inner = room.w - _OWL - 24 - (45 if aloud else 0)
    height = min(max(canvas.measure(text, theme.BODY, inner, room.h - 8).y + 14, _LEAST_HEIGHT), room.h)
    box = FRect(room.x + _OWL, room.bottom - height, room.w - _OWL, height)
    canvas.art(f"owl/{mood}", FRect(room.x - 10, room.bottom - _OWL + 2, _OWL, _OWL))
    canvas.panel(box, theme.WHITE, 16, shadow=6)
    canvas.outline(box, theme.CORAL, 2.5, 16)
    tail = room.bottom - 26
    canvas.polygon([(box.x + 1, tail - 9), (box.x - 10, tail - 2), (box.x + 1, tail + 7)], theme.CORAL)
    canvas.polygon([(box.x + 3.5, tail - 7.5), (box.x - 5.5, tail - 1.7), (box.x + 3.5, tail + 5.5)], theme.WHITE)
    canvas.text(text, FRect(box.x + 13, box.y + 4, inner, box.h - 8))
    if aloud:
        again = centred((box.right - 28, box.centery + 1), theme.TOUCH)
        widgets.button(
            canvas, "repeat", again, app.words.say("Say it again"), partial(app.read_out, text), icon="speak"
        )
