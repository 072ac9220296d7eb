"""The settings page."""

from functools import partial

from pygame import FRect

from game.messages import mark
from game.session.user import User
from game.text.lessons import missing_voice
from game.text.menu import speed_names
from game.text.words import LANGUAGES
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.narrator import Narrator
from game.ui.kit.notices import Notices
from game.ui.kit.scene import Page
from game.ui.kit.sound import Sounds
from game.ui.kit.window import Window

_LOOK = {
    "larger_text": mark("Larger text"),
    "four_colours": mark("Four-colour cards"),
    "reduced_motion": mark("Reduced motion"),
}
_PLAY = {
    "high_cards_left": mark("Trumps and high cards on the left"),
    "lift_first": mark("First click lifts a card, second plays it"),
    "play_lone_card": mark("Play my only legal card for me"),
}
_HELP = {
    "read_aloud": mark("The owl reads aloud"),
    "warn_costly": mark("Warn me before a costly move"),
    "show_numbers": mark("Show numbers when I ask about a card"),
    "tracker": mark("Show which cards are still out"),
    "open_cards": mark("Play with open cards"),
}
_ROW = 47


class SettingsPage(Page):
    name = "settings"
    user: User
    narrator: Narrator
    notices: Notices
    sounds: Sounds
    window: Window
    _voice: bool | None = None

    def update(self, seconds: float) -> bool:
        before = self._voice
        self._voice = self.narrator.speech.has_voice(self.user.words.code)
        return before != self._voice

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, canvas.words.say("Settings"))
        self._draw_general(canvas, room.move_to(w=400))
        row = FRect(room.x + 428, room.y, room.w - 428, theme.TOUCH)
        for title, switches in ((canvas.words.say("Playing"), _PLAY), (canvas.words.say("Help from the owl"), _HELP)):
            row = self._heading(canvas, row, title)
            row = self._draw_switches(canvas, row, switches)
        self._draw_start(canvas, FRect(canvas.stage.right - 260, canvas.stage.y + 14, 240, theme.TOUCH))

    def _draw_start(self, canvas: Canvas, rect: FRect) -> None:
        is_on = self.user.settings.opens_on == "journey"
        canvas.panel(rect, theme.CREAM)
        switch, label = (
            partial(self.user.change, opens_on="menu" if is_on else "journey"),
            canvas.words.say("Open on the map"),
        )
        widgets.toggle(canvas, "opens_on", rect, label, is_on, lambda _: switch())

    def _heading(self, canvas: Canvas, row: FRect, title: str) -> FRect:
        canvas.text(title, row.move(8, 0).move_to(h=30), theme.LABEL, theme.TEAL)
        return row.move(0, 32)

    def _draw_general(self, canvas: Canvas, room: FRect) -> None:
        words, settings = canvas.words, self.user.settings
        row = self._heading(canvas, room.move_to(h=theme.TOUCH), words.say("Language"))
        widgets.choice(
            canvas, "language", row, LANGUAGES, words.code, lambda code: self.user.change(language=code), True
        )
        row = self._heading(canvas, row.move(0, _ROW), words.say("Speed"))
        widgets.choice(
            canvas, "speed", row, speed_names(words), settings.speed, lambda speed: self.user.change(speed=speed)
        )
        title = words.say("No sound device was found") if self.sounds.works is False else words.say("Sound")
        row = self._heading(canvas, row.move(0, _ROW), title)
        volume, mute = widgets.columns(row, 2, 16)
        widgets.stepper(
            canvas, "volume", volume, f"{settings.volume * 10} %", partial(self._turn, -1), partial(self._turn, 1)
        )
        widgets.toggle(canvas, "muted", mute, words.say("Mute"), settings.muted, partial(self._switch, "muted"))
        row, window = row.move(0, _ROW + 3), self.window
        label = words.say("Full screen")
        widgets.toggle(canvas, "fullscreen", row, label, window.is_fullscreen, lambda _: window.toggle_fullscreen())
        self._draw_switches(canvas, row.move(0, _ROW), _LOOK)

    def _draw_switches(self, canvas: Canvas, row: FRect, switches: dict[str, str]) -> FRect:
        for name, label in switches.items():
            on = getattr(self.user.settings, name) and (name != "read_aloud" or self._voice is not False)
            widgets.toggle(canvas, name, row, canvas.words.say(label), on, partial(self._switch, name))
            row = row.move(0, _ROW)
        return row

    def _switch(self, name: str, on: bool) -> None:
        if name == "read_aloud" and on and self._voice is False:
            self.notices.add(missing_voice(self.user.words))
        else:
            self.user.change(**{name: on})

    def _turn(self, step: int) -> None:
        self.user.change(volume=min(max(self.user.settings.volume + step, 0), 10), muted=False)
        self.sounds.play("play")
