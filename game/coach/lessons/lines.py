"""What the owl says at one time, and the remarks that it makes once."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.coach.lessons.model import Answer, Cue, LineKind, Pointer
from game.coach.lessons.situations import NEWS
from game.engine.cards import Cards
from game.engine.events import Event
from game.engine.view import View


@dataclass(frozen=True)
class Line:
    kind: LineKind
    text: str
    pointers: tuple[Pointer, ...] = ()
    show: Cards = ()
    choices: tuple[Answer, ...] = ()
    fault: Answer | None = None  # the wrong answer that the text explains
    ruled_out: tuple[Answer, ...] = ()  # every wrong answer so far
    other: int | None = None  # the seat that fills {other}


class Remarks:
    """Says the cues of each situation once, when it first comes up. `told` holds those that were heard to the end."""

    def __init__(self, cues: Iterable[Cue], told: Iterable[str] = ()) -> None:
        self._cues = [cue for cue in cues if cue.when in NEWS]
        self.told = set(told)
        self._lines: list[Line] = []
        self._situation = ""

    @property
    def line(self) -> Line | None:
        return self._lines[0] if self._lines else None

    def notice(self, view: View, coming: Event | None) -> None:
        for when, *_ in self._cues:
            if not self._lines and when not in self.told and (news := NEWS[when](view, coming)):
                self._situation = when
                texts = (cue.text for cue in self._cues if cue.when == when)
                self._lines = [Line(LineKind.SAY, text, news.pointers, other=news.other) for text in texts]

    def go_on(self) -> None:
        if len(self._lines) == 1:
            self.told.add(self._situation)
        del self._lines[:1]

    def drop(self) -> None:
        """The table has jumped, so what was being said no longer fits."""
        self._lines = []
