"""The review: every card open, the player's chances, and the owl's moments."""

from functools import partial

import pygame
from pygame import FRect

from game.coach.review import MOST_KEY_MOVES
from game.controller.review import Review
from game.engine.cards import Cards
from game.engine.history import History
from game.text import review as wording
from game.text.explanations import why_won
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.bubble import draw_speech
from game.ui.canvas import Canvas, centred
from game.ui.controls import Control
from game.ui.scene import Page
from game.ui.scenes.review import chart
from game.ui.scenes.review.layout import Layout, lay_out, poses_for
from game.ui.scenes.review.open_table import OpenTable
from game.ui.scenes.review.retry import try_again
from game.ui.table.cast import cast_of
from game.ui.table.guide import Bubble
from game.ui.table.sprites import Sprites

_TRY = 130
_STEPS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1, pygame.K_HOME: -99, pygame.K_END: 99}
_ARROWS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_STEPPERS = ("previous", "chart", "next")


class ReviewPage(Page):
    name = "review"

    def __init__(self, app: App, history: History, seat: int, round_number: int | None = None) -> None:
        super().__init__(app)
        self.review = Review(history, seat, round_number)
        self._sprites = Sprites()
        self._staged: tuple[object, Layout] | None = None
        self._summarising = True  # until the player steps
        self._progress: object = None

    @property
    def _layout(self) -> Layout:
        return lay_out(self.app.canvas.stage, self.review.history.setup.players, self.review.seat)

    def work(self) -> bool:
        return self.review.work()

    def update(self, seconds: float) -> bool:
        review, controls, place = self.review, self.app.controls, self.review.place
        moved = self._sprites.is_moving
        self._sprites.advance(seconds)
        if controls.held == "chart" and controls.pointer is not None:
            self._go(chart.place_at(controls.pointer.x, self._chart_room(self._layout), len(review.stops)))
        before, self._progress = self._progress, (review.analysis.progress, review.analysis.done)
        return moved or place != review.place or before != self._progress

    def key(self, event: pygame.Event) -> bool:
        focused, review = self.app.controls.focused, self.review
        step = _STEPS.get(event.key)
        if focused and focused.id in _STEPPERS and event.key in _ARROWS:
            # Past either end, an arrow moves the focus as usual.
            step = _ARROWS[event.key] if 0 <= review.place + _ARROWS[event.key] < len(review.stops) else None
        if step:
            self._go(review.place + step)
        return step is not None

    def wheel(self, notches: int) -> bool:
        self._go(self.review.place - notches)
        return True

    def back(self) -> None:
        self.app.read_out_once("")
        super().back()

    def _go(self, place: int) -> None:
        self.review.go(place)
        self._summarising = False

    def _open(self, round_number: int) -> None:
        self.review.open(round_number)
        self._sprites, self._summarising = Sprites(), True

    def _bubble(self) -> Bubble:
        review, words, stop = self.review, self.words, self.review.stop
        if self._summarising and stop.kind:
            return Bubble(wording.summary(review.analysis, words), "calm" if review.analysis.done else "thinking")
        if key_move := review.key_move:
            return Bubble(
                wording.word_key_move(key_move, words),
                "winning" if key_move.is_good else "pointing",
                key_move.advice.cards,
            )
        if stop.trick:
            return Bubble(why_won(stop.trick, stop.outcome.order, words))
        return Bubble(wording.stop_note(stop.kind, words))

    def draw(self, canvas: Canvas) -> None:
        review, words, layout, bubble = self.review, self.words, self._layout, self._bubble()
        self.frame(canvas, words.say("Review"), panel=False)
        self._stage(layout, bubble.cards)
        self._draw_rounds(canvas)
        cast = cast_of(review.history, review.seat, self.app.store.profile, words)
        OpenTable(canvas, layout, review, cast, words).draw(self._sprites, bubble.cards)
        self._draw_stepping(canvas, layout)
        draw_speech(canvas, self.app, layout.owl, bubble.text, bubble.mood)
        self.app.read_out_once(bubble.text)
        self._draw_key_moves(canvas, layout.buttons)

    def _stage(self, layout: Layout, lifted: Cards) -> None:
        staged = ((self.review.round, self.review.place, lifted), layout)
        if staged != self._staged:
            resized = self._staged is None or self._staged[1] != layout
            self._sprites.aim(
                poses_for(self.review.stop, layout, lifted), 0 if resized else theme.FLIGHT * self.app.motion
            )
            self._staged = staged

    def _draw_rounds(self, canvas: Canvas) -> None:
        review, words = self.review, self.words
        if len(review.rounds) < 2:
            return
        room = FRect(canvas.stage.right - 20 - 256, canvas.stage.y + 14, 256, theme.TOUCH)
        name = words.say("Round {number}", number=review.round)
        canvas.text(name, room.inflate(-2 * theme.TOUCH - 8, 0), theme.LABEL, theme.CREAM, "center")
        square = room.move_to(w=theme.TOUCH)
        for key, rect, label, icon, number in (
            ("earlier", square, words.say("Previous round"), "first", review.round - 1),
            ("later", square.move_to(right=room.right), words.say("Next round"), "last", review.round + 1),
        ):
            press = partial(self._open, number) if number in review.rounds else None
            widgets.button(canvas, key, rect, label, press, icon=icon, look=widgets.DARK)

    def _chart_room(self, layout: Layout) -> FRect:
        return layout.chart.inflate(-2 * theme.TOUCH - 28, -12)

    def _draw_stepping(self, canvas: Canvas, layout: Layout) -> None:
        review, words, room = self.review, self.words, self._chart_room(layout)
        canvas.panel(layout.chart, theme.CREAM, 18, shadow=6)
        chart.draw_chart(canvas, room, review, words)
        plot = chart.plot_in(room).inflate(0, 18)
        left = FRect(layout.chart.x + 8, plot.y, theme.TOUCH, plot.h)
        earlier = partial(self._go, review.place - 1) if review.place else None
        later = partial(self._go, review.place + 1) if review.place + 1 < len(review.stops) else None
        widgets.button(canvas, "previous", left, "", earlier, icon="back")
        # The pointer steers it while it is held.
        canvas.offer(Control("chart", plot.inflate(22, 0), lambda: None, default=later is None))
        right = left.move_to(right=layout.chart.right - 8)
        widgets.button(
            canvas,
            "next",
            right,
            "",
            later,
            icon="next",
            look=widgets.PRIMARY if later else widgets.PLAIN,
            default=True,
        )

    def _draw_key_moves(self, canvas: Canvas, room: FRect) -> None:
        review, words = self.review, self.words
        if not review.analysis.done:
            track = centred(room.center, room.w - 120, 10)
            canvas.panel(track, theme.DEEP, 5)
            canvas.panel(track.move_to(w=max(10, track.w * review.analysis.progress)), theme.CORAL, 5)
            return
        cells = widgets.columns(room.move_to(w=room.w - _TRY - 6), MOST_KEY_MOVES, 6)
        shown = None if self._summarising else review.key_move
        for number, (key_move, cell) in enumerate(zip(review.analysis.key_moves, cells, strict=False), 1):
            place = review.place_of(key_move.index)
            label = wording.stop_name(review.stops[place].kind, review.stops[place].trick_number, words)
            look = widgets.TILE if key_move == shown else widgets.DARK
            face = widgets.pressable(canvas, Control(f"moment:{number}", cell, partial(self._go, place)), look)
            icon, colour = chart.mark_of(key_move)
            widgets.badge(canvas, icon, (face.x + 21, face.centery), 26, colour)
            canvas.text(label, FRect(face.x + 36, face.y, face.w - 40, face.h), theme.LABEL, look.ink, "center")
        if shown:
            press, label = partial(try_again, self.app, review, shown), words.say("Try again")
            widgets.button(
                canvas,
                "try",
                room.move_to(x=room.right - _TRY, w=_TRY),
                label,
                press,
                icon="repeat",
                look=widgets.COACH,
            )
