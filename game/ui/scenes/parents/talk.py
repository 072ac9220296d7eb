"""A position to talk about. It asks first and answers on request, so that the child can think."""

from functools import partial

from pygame import FRect

from game.coach.talking_point import TalkingPoint
from game.engine.actions import Play
from game.text.cards import card_object
from game.text.reasons import word_advice, word_reason
from game.text.skills import skill_name
from game.text.words import Words
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog
from game.ui.scenes.parents.suggestion import draw_position


class TalkingPointDialog(Dialog):
    name = "talking-point"
    point: TalkingPoint
    child: str
    _is_answered: bool = False

    @property
    def situation(self) -> object:
        return self, self._is_answered

    def draw(self, canvas: Canvas) -> None:
        words, point = canvas.words, self.point
        title = skill_name(point.skill, words) if self._is_answered else words.say("Which card?")
        room = self.frame(canvas, title, 860, 480)
        beside = FRect(room.x + 96, room.y + 204, room.w - 96, 134)
        canvas.text(
            self._answer(words) if self._is_answered else self._question(words), beside, theme.LARGE, typed=True
        )
        canvas.art("owl/pointing" if self._is_answered else "owl/thinking", FRect(room.x, beside.y + 22, 86, 86))
        draw_position(canvas, room.move_to(h=196), point, self._is_answered)
        close, answer = widgets.columns(FRect(room.centerx - 260, room.bottom - 48, 520, 48), 2, 12)
        look = widgets.PRIMARY if self._is_answered else widgets.PLAIN
        widgets.button(canvas, "close", close, words.say("Close"), self.back, look=look, default=self._is_answered)
        reveal = None if self._is_answered else partial(setattr, self, "_is_answered", True)
        label = words.say("Show the answer")
        widgets.button(canvas, "answer", answer, label, reveal, icon="eye", look=widgets.PRIMARY, default=True)

    def _question(self, words: Words) -> str:
        game = self.point.view.board.rules.title
        return words.say("This is from a game of {game}. Ask: which card would you play, and why?", game=game)

    def _answer(self, words: Words) -> str:
        point = self.point
        assert isinstance(point.played, Play)
        played = words.say("{name} played {card}.", name=self.child, card=card_object(point.played.card, words))
        if point.is_praise and point.advice.reason:
            advice = words.say("Well played!") + " " + word_reason(point.advice.reason, words)
        else:
            advice = word_advice(point.advice, words)
        return played + "\n" + words.say("The owl says: “{advice}”", advice=advice)
