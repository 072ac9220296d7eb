"""A new profile's first screen: one large picture to start learning, and a small way to the menu."""

from functools import partial

from pygame import FRect

from game.session.user import User
from game.text.menu import other_language
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.scene import Scene
from game.ui.kit.window import Window


class Welcome(Scene):
    name = "welcome"
    always_speaks = True  # nobody knows yet whether this player can read
    user: User
    window: Window

    @property
    def spoken(self) -> str:
        return self.user.words.say("Hello! Press the big picture, and we'll play cards together.")

    def draw(self, canvas: Canvas) -> None:
        stage, words = canvas.stage, canvas.words
        widgets.festive_backdrop(canvas)
        canvas.art("logo", centred((stage.centerx + 8, stage.y + 79), 340, 98))
        label = words.say("Let's play!")
        control = Control(
            "learn", centred((stage.centerx, stage.y + 297), 440, 338), self._learn, True, radius=30, label=label
        )
        face = widgets.pressable(canvas, control, widgets.PRIMARY)
        picture = FRect(face.x + 12, face.y + 12, face.w - 24, 252)
        canvas.panel(picture, theme.WHITE, 20)
        canvas.art("pictures/start", picture.inflate(-8, -4))
        used = canvas.text(
            label,
            FRect(face.x + 44, picture.bottom, face.w - 44, face.bottom - picture.bottom),
            theme.TITLE,
            align="center",
        )
        canvas.icon("play", (used.x - 26, used.centery), 38, theme.INK)
        knows = centred((stage.centerx, stage.bottom - 38), 280, theme.TOUCH)
        widgets.button(
            canvas, "menu", knows, words.say("I know the game"), self._to_menu, icon="menu", look=widgets.DARK
        )
        code, name = other_language(words)
        for icon, tip, x, press in (
            ("profile", words.say("Who is playing?"), 46, partial(self.scenes.push, "profiles")),
            ("language", name, 862, partial(self.user.change, language=code)),
            ("close", words.say("Quit"), 914, self.window.close),
        ):
            widgets.button(
                canvas,
                icon,
                centred((stage.x + x, stage.y + 86), theme.TOUCH),
                tip,
                press,
                icon=icon,
                look=widgets.DARK,
            )

    def back(self) -> None:
        self.scenes.show("menu")

    def _learn(self) -> None:
        from game.coach.journey import chapters

        self.user.change(opens_on="journey", read_aloud=True, warn_costly=True)
        self.scenes.show("journey")
        self.scenes.push("stop", stop=chapters()[0].stops[0])

    def _to_menu(self) -> None:
        self.user.change(opens_on="menu")
        self.scenes.show("menu")
