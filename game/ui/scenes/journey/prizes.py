"""The album, and the handing over of what is new in it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pygame import FRect, Vector2

from game.coach.journey import Chapter
from game.session import album
from game.session.album import Prize
from game.session.model import Bubble
from game.session.user import User
from game.text import journey as wording
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.confetti import Confetti
from game.ui.kit.controls import Control
from game.ui.kit.narrator import Narrator
from game.ui.kit.scene import Dialog, Page
from game.ui.kit.sound import Sounds
from game.ui.kit.window import Window
from game.ui.scenes.journey.pictures import draw_prize
from game.ui.table import owl

_ACROSS, _MOST_NEW = 13, 4


class Album(Page):
    name = "album"
    user: User
    narrator: Narrator
    _chosen: Prize | None = None

    def __post_init__(self) -> None:
        self._prizes = album.prizes(self.user.profile)

    @property
    def spoken(self) -> str:
        words, chosen = self.user.words, self._chosen
        if chosen is None:
            return words.say("Here is all that you can collect. Press a picture!")
        name, note = wording.prize_name(chosen.of, words), wording.prize_note(chosen.of, chosen.is_earned, words)
        return note if name in note else f"{name}. {note}"

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, canvas.words.say("Your album"))
        top = room.y + 2
        for index, (_, group) in enumerate(groupby(self._prizes, lambda prize: type(prize.of))):
            prizes = list(group)
            rows = [prizes[start : start + _ACROSS] for start in range(0, len(prizes), _ACROSS)]
            band = FRect(room.x - 6, top, room.w + 12, 20 + 68 * len(rows))
            canvas.panel(band, theme.ALBUM[index], 18)
            for number, row in enumerate(rows):
                cells = widgets.columns(FRect(band.x + 8, top + 10 + 68 * number, band.w - 16, 68), len(row), 0)
                for prize, cell in zip(row, cells, strict=True):
                    self._draw_prize(canvas, prize, centred(cell.center, 64))
            top = band.bottom + 8
        note = FRect(room.x - 6, top, room.w + 12, room.bottom - top)
        owl.draw_owl(canvas, note.move_to(w=70), Bubble(self.spoken, "pointing"), self.narrator)
        canvas.text(self.spoken, FRect(note.x + 80, note.y, note.w - 90, note.h), theme.LARGE)

    def _draw_prize(self, canvas: Canvas, prize: Prize, cell: FRect) -> None:
        choose, label = partial(setattr, self, "_chosen", prize), wording.prize_name(prize.of, canvas.words)
        canvas.offer(Control(prize.key, cell, choose, default=prize is self._prizes[0], label=label))
        if prize == self._chosen:
            canvas.panel(cell.inflate(4, 8), theme.WHITE)
        draw_prize(canvas, prize, Vector2(cell.center), cell.w - 4)


class NewPrizes(Dialog):
    """The end of a chapter is also where the owl suggests a break."""

    name = "prizes"
    user: User
    sounds: Sounds
    window: Window
    prizes: Sequence[Prize]
    praise: str

    def __post_init__(self) -> None:
        self._ends_chapter = any(isinstance(prize.of, Chapter) for prize in self.prizes)
        self._confetti = Confetti(theme.CELEBRATION if self.user.motion else 0)
        self.sounds.play("target")

    @property
    def spoken(self) -> str:
        words = self.user.words
        names = words.listing([wording.prize_name(prize.of, words) for prize in self.prizes[:_MOST_NEW]])
        return f"{words.say('New in your album!')} {names}. {self._note}"

    @property
    def _note(self) -> str:
        return (
            self.user.words.say("This is a good time for a break. I will wait for you here.")
            if self._ends_chapter
            else self.praise
        )

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        words, shown = canvas.words, self.prizes[:_MOST_NEW]
        room = self.frame(canvas, words.say("New in your album!"), 760, 420)
        row = centred((room.centerx, room.y + 100), 178 * len(shown), 200)
        for prize, cell in zip(shown, widgets.columns(row, len(shown)), strict=True):
            draw_prize(canvas, prize, Vector2(cell.centerx, cell.y + 78), 156)
            canvas.text(
                wording.prize_name(prize.of, words), cell.move_to(y=cell.y + 158, h=46), theme.LABEL, align="center"
            )
        canvas.text(self._note, FRect(room.x, row.bottom + 8, room.w, 54), theme.LARGE, align="center")
        onward = FRect(room.centerx - 200, room.bottom - 62, 400, 62)
        if self._ends_chapter:
            onward.right = room.right
            stop = FRect(room.x, onward.y + 6, 250, 50)
            widgets.button(canvas, "rest", stop, words.say("Stop for today"), self.window.close, icon="moon")
        widgets.button(
            canvas,
            "go-on",
            onward,
            words.say("Go on"),
            self.back,
            icon="next",
            look=widgets.PRIMARY,
            default=True,
            style=theme.TITLE,
        )
        self._confetti.draw(canvas)
