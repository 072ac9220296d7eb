"""Between two people: no card is in sight, and the next one is called."""

from functools import partial

from pygame import FRect

from game.session.intents import Command
from game.session.model import HandOver
from game.text import together as wording
from game.text.table import NO_SEAT
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.table.cards import draw_card
from game.ui.table.scene import TableScene

_DEAF_FOR = 0.6  # seconds in which a press may still be the previous person's


class HandOverScene(TableScene):
    name = "hand-over"
    always_speaks = True  # whoever is called is looking away
    _shown_for: float = 0.0
    _called: HandOver | None = None

    @property
    def _hand_over(self) -> HandOver:
        assert self.model.hand_over
        return self.model.hand_over

    @property
    def _call(self) -> tuple[str, str]:
        seat = self._hand_over.seat
        return wording.call(None if seat == NO_SEAT else self.model.names[seat], self.user.words)

    @property
    def _head_starts(self) -> str:
        model = self.model
        is_start = not model.board.results and not model.board.tricks
        return wording.head_starts(model.head_start, model.names, self.user.words) if is_start else ""

    @property
    def spoken(self) -> str:
        return f"{self._call[0]} {self._head_starts}".strip() if self.model.hand_over else ""

    @property
    def situation(self) -> object:
        return self, self.model.hand_over

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        if self.model.hand_over and self._called != self._hand_over:
            self._called, self._shown_for = self._hand_over, 0.0
            self.sounds.play("trump")
        return super().update(seconds)

    def hurry(self) -> bool:
        return False

    def _go_on(self) -> None:
        # H and Enter is no slip of the finger.
        if self._shown_for >= _DEAF_FOR or (self.controls.device == "key" and self.shared.keys.follows_h):
            self.send(Command.GO_ON)

    def draw(self, canvas: Canvas) -> None:
        words, stage, (title, line) = canvas.words, canvas.stage, self._call
        widgets.festive_backdrop(canvas)
        box = centred((stage.centerx, stage.y + 296), 620, 400)
        canvas.panel(box, theme.CREAM, 28, shadow=14)
        self._draw_faces(canvas, (box.centerx, box.y + 106))
        canvas.text(
            title, FRect(box.x + 20, box.y + 204, box.w - 40, 44), theme.TITLE, theme.TEAL, "center", typed=True
        )
        below = FRect(box.x + 20, box.y + 248, box.w - 40, 56)
        if head_starts := self._head_starts:
            canvas.text(line, below.move_to(h=24), theme.BODY, theme.SLATE, "center")
            canvas.text(head_starts, below.move(0, 25).move_to(h=40), theme.SMALL, theme.FOREST, "center", typed=True)
        else:
            canvas.text(line, below, theme.LARGE, theme.SLATE, "center")
        label = words.say("We are looking") if self._hand_over.seat == NO_SEAT else words.say("Show my cards")
        rect = centred((box.centerx, box.bottom - 52), 320, 60)
        button = partial(widgets.button, canvas, icon="eye", look=widgets.PRIMARY, style=theme.HEADING)
        button("take-over", rect, label, self._go_on, default=True)
        pause = FRect(stage.right - 64, stage.y + 56, theme.TOUCH, theme.TOUCH)
        widgets.button(
            canvas, "pause", pause, words.say("Pause"), self.back, icon="pause", look=widgets.DARK, key="Esc"
        )
        if Command.UNDO in self.model.commands:
            rect, undo = FRect(stage.x + 20, pause.y, 136, theme.TOUCH), partial(self.send, Command.UNDO)
            widgets.button(canvas, "take-back", rect, words.say("Undo"), undo, icon="undo", look=widgets.DARK, key="U")

    def _draw_faces(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        hand_over, (x, y) = self._hand_over, centre
        portraits = [plate.character.portrait for plate in self.model.plates]
        if hand_over.seat == NO_SEAT:
            size = min(150, 560 / len(hand_over.people))
            for index, seat in enumerate(hand_over.people):
                spot = (x + (index - (len(hand_over.people) - 1) / 2) * (size + 4), y)
                widgets.portrait(canvas, portraits[seat], spot, size - 4, "winning")
            return
        for side in (-1, 1):
            for step in (2, 1):
                draw_card(canvas, None, (x + side * (62 + 46 * step), y + 7 * step**2), 0.8, -side * 12 * step)
        canvas.disc(centre, 178, theme.AMBER, shadow=6)
        widgets.portrait(canvas, portraits[hand_over.seat], centre, 164, "winning")
        # A small child presses the face.
        canvas.offer(Control("face", centred(centre, 178), self._go_on, radius=89, label=self._call[0]))
