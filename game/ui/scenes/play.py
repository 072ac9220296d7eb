"""Trick by trick."""

from functools import partial

from game.session.intents import Command
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.scene import TableScene


class Play(TableScene):
    name = "play"

    def draw_middle(self, canvas: Canvas) -> None:
        if Command.CLAIM in self.model.commands:
            rect, claim = centred(self.view.layout.centre, 260, theme.TOUCH + 8), partial(self.send, Command.CLAIM)
            label = canvas.words.say("The rest are mine")
            widgets.button(canvas, "claim", rect, label, claim, icon="crown", look=widgets.PRIMARY)
