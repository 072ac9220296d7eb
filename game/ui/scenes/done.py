"""The end of a lesson or a practice that was not opened from the map."""

from pygame import FRect

from game.session.table import TableSession
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog


class Done(Dialog):
    """Takes the table's place, above the scene that opened it."""

    name = "done"
    session: TableSession
    shared: object  # of the table, which is done with

    def __post_init__(self) -> None:
        assert self.session.outcome
        self._outcome = self.session.outcome

    @property
    def spoken(self) -> str:
        return self._outcome.text

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, self._outcome.title, 660, 380)
        canvas.art("owl/winning", FRect(room.x, room.y, 210, 210))
        column = FRect(room.x + 226, room.y + 124, room.w - 226, 92)
        for index in range(3):
            centre = (column.centerx + 104 * (index - 1), room.y + (52 if index == 1 else 66))
            widgets.star(canvas, centre, 96, index < self._outcome.stars)
        canvas.text(self._outcome.text, column, theme.LARGE, align="center")
        rect, label = FRect(room.centerx - 160, room.bottom - 60, 320, 60), canvas.words.say("Go on")
        widgets.button(
            canvas, "back", rect, label, self.back, icon="next", look=widgets.PRIMARY, default=True, style=theme.HEADING
        )
