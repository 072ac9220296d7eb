"""Trick by trick."""

from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.table.scene import TableScene


class Play(TableScene):
    name = "play"

    def draw_middle(self, canvas: Canvas) -> None:
        table = self.table
        if table.turn and table.turn.claim:
            rect = centred(table.layout.centre, 260, theme.TOUCH + 8)
            label = self.words.say("The rest are mine")
            widgets.button(canvas, "claim", rect, label, table.player.claim, icon="crown", look=widgets.PRIMARY)
