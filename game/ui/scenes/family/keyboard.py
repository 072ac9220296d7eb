"""A keyboard on the screen, in the order of the alphabet, for writing a name by mouse or finger."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text.words import Words
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas

_LETTERS = ("abcdefghij", "klmnopqrst", "uvwxyzäöüß")
_OTHERS = ("1234567890", "áàâåæçéèêë", "íïñóøúý-.'")
_GAP = 6


class Keyboard:
    def __init__(self, write: Callable[[str], object], rub_out: Callable[[], object]) -> None:
        self._write, self._rub_out = write, rub_out
        self._rows = _LETTERS
        self._other_case = False

    def draw(self, canvas: Canvas, rect: FRect, written: str, words: Words) -> None:
        """Capitals come by themselves at the start of each word."""
        capitals = (written[-1:] in ("", " ", "-")) != self._other_case
        height = (rect.h - 3 * _GAP) / 4
        grid = [
            widgets.columns(FRect(rect.x, rect.y + row * (height + _GAP), rect.w, height), 10, _GAP) for row in range(4)
        ]
        for letters, cells in zip(self._rows, grid, strict=False):
            for letter, cell in zip(letters, cells, strict=True):
                shown = letter.upper() if capitals and letter != "ß" else letter
                press = partial(self._type, shown)
                widgets.button(canvas, f"key:{letter}", cell, shown, press, look=widgets.PAPER, style=theme.HEADING)
        last = grid[3]
        case, others = "abc" if capitals else "ABC", "123 é" if self._rows == _LETTERS else "a – z"
        widgets.button(canvas, "key:case", last[0].union(last[1]), case, self._switch_case)
        widgets.button(canvas, "key:others", last[2].union(last[3]), others, self._switch_rows)
        space = partial(self._type, " ")
        widgets.button(canvas, "key:space", last[4].union(last[6]), words.say("Space"), space, look=widgets.PAPER)
        widgets.button(canvas, "key:rub-out", last[7].union(last[9]), words.say("Delete"), self._rub_out, icon="back")

    def _type(self, letter: str) -> None:
        self._other_case = False
        self._write(letter)

    def _switch_case(self) -> None:
        self._other_case = not self._other_case

    def _switch_rows(self) -> None:
        self._rows = _OTHERS if self._rows == _LETTERS else _LETTERS
