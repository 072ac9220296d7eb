"""Before a game of the journey: who plays, and what to watch for."""

from functools import partial

from pygame import FRect

from game.coach.journey import GameStop
from game.session import journey
from game.session.user import User
from game.text import journey as wording
from game.text.menu import level_names
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.narrator import Narrator
from game.ui.kit.scene import Dialog


class MeetOpponents(Dialog):
    name = "opponents"
    user: User
    narrator: Narrator
    stop: GameStop

    @property
    def spoken(self) -> str:
        words = self.user.words
        habits = (wording.habit(opponent, words) for opponent in self.stop.opponents)
        return " ".join((*habits, self._advice))

    @property
    def _advice(self) -> str:
        if journey.is_last(self.stop):
            return self.user.words.say("Win without my help, and the crown is yours.")
        return self.user.words.say("Press the yellow button to play.")

    def draw(self, canvas: Canvas) -> None:
        words, opponents = canvas.words, self.stop.opponents
        room = self.frame(canvas, wording.stop_name(self.stop, words), max(560, 60 + 290 * len(opponents)), 456)
        for opponent, cell in zip(opponents, widgets.columns(room.move_to(h=296), len(opponents), 12), strict=True):
            habit, answer = wording.habit(opponent, words), words.say(opponent.answer)
            tell = partial(self.narrator.say, f"{habit} {answer}")
            canvas.offer(Control(f"opponent:{opponent.key}", cell, tell, label=opponent.name))
            canvas.panel(cell, theme.WHITE, 18)
            widgets.portrait(canvas, opponent.key, (cell.centerx, cell.y + 72), 128)
            tag = centred((cell.centerx, cell.y + 138), 124, 24)
            canvas.panel(tag, theme.TEAL, 12)
            canvas.text(level_names(words)[opponent.level], tag, theme.CAPTION, theme.CREAM, "center")
            canvas.text(habit, FRect(cell.x + 12, cell.y + 156, cell.w - 24, 52), theme.LABEL, align="center")
            canvas.text(
                answer, FRect(cell.x + 12, cell.y + 210, cell.w - 24, 78), theme.BODY, theme.SLATE, "center", top=True
            )
        row = FRect(room.x, room.bottom - 62, room.w, 62)
        widgets.button(canvas, "back", row.move_to(w=150), words.say("Back"), self.back, icon="back")
        play = partial(self.scenes.replace, "stop", stop=self.stop, has_met=True)
        rect = row.move_to(x=row.x + 162, w=row.w - 162)
        widgets.button(
            canvas,
            "play",
            rect,
            words.say("Play"),
            play,
            icon="play",
            look=widgets.PRIMARY,
            default=True,
            style=theme.TITLE,
        )
