"""The rules of a game: its topics on the left, and one of them with its picture on the right."""

from functools import partial

from pygame import FRect

from game.engine.game_info import GameInfo
from game.engine.options import Options
from game.session.user import User
from game.text.games import rules_pages
from game.text.lessons import missing_voice
from game.text.rules_pages import Topic
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.narrator import Narrator
from game.ui.kit.notices import Notices
from game.ui.kit.scene import Page
from game.ui.scenes.rules.pictures import draw_picture

_LIST_WIDTH = 196
_PICTURE_HEIGHT = 206
_PARAGRAPH_GAP = 9


class RulesPage(Page):
    name = "rules"
    user: User
    narrator: Narrator
    notices: Notices
    rules: GameInfo
    options: Options
    _index: int = 0

    def __post_init__(self) -> None:
        self._topics = rules_pages(self.rules, self.options, self.user.words)

    @property
    def topic(self) -> Topic:
        return self._topics[self._index]

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, canvas.words.say("The rules of {game}", game=self.rules.title), panel=False)
        for index, topic in enumerate(self._topics):
            is_open = index == self._index
            cell = FRect(body.x, body.y + 57.5 * index, _LIST_WIDTH, 52)
            look = widgets.PRIMARY if is_open else widgets.DARK
            widgets.button(
                canvas, f"topic:{index}", cell, topic.title, partial(self._open, index), look=look, default=is_open
            )
        sheet = FRect(body.x + _LIST_WIDTH + 14, body.y, body.w - _LIST_WIDTH - 14, body.h)
        canvas.panel(sheet, theme.CREAM, 22, shadow=10)
        heading = FRect(sheet.x + 24, sheet.y + 8, sheet.w - 100, theme.TOUCH)
        canvas.text(self.topic.title, heading, theme.HEADING, theme.TEAL)
        speaker = FRect(sheet.right - 60, heading.y, theme.TOUCH, theme.TOUCH)
        widgets.button(
            canvas, "read", speaker, canvas.words.say("Read this to me"), self._read, icon="speak", look=widgets.COACH
        )
        picture = FRect(sheet.x + 16, heading.bottom + 6, sheet.w - 32, _PICTURE_HEIGHT)
        draw_picture(canvas, self.topic, picture)
        self._paragraphs(
            canvas, FRect(heading.x, picture.bottom + 12, sheet.w - 48, sheet.bottom - picture.bottom - 22)
        )

    def _paragraphs(self, canvas: Canvas, room: FRect) -> None:
        paragraphs = self.topic.paragraphs
        for style in (theme.LARGE, theme.BODY):
            heights = [canvas.measure(text, style, room.w).y for text in paragraphs]
            if sum(heights) + _PARAGRAPH_GAP * (len(heights) - 1) <= room.h:
                break
        top = room.y
        for text, height in zip(paragraphs, heights, strict=True):
            canvas.text(text, FRect(room.x, top, room.w, min(height, room.bottom - top)), style, top=True)
            top += height + _PARAGRAPH_GAP

    def _open(self, index: int) -> None:
        self._index = index

    def _read(self) -> None:
        if self.narrator.speech.has_voice(self.user.words.code) is False:
            self.notices.add(missing_voice(self.user.words))
        self.narrator.say(self.spoken)

    @property
    def spoken(self) -> str:
        return " ".join((f"{self.topic.title}.", *self.topic.paragraphs))
