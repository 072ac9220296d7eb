"""The review: every card open, the player's chances, and the key moves."""

from functools import partial

import pygame
from pygame import FRect

from game.coach.review import MOST_KEY_MOVES
from game.engine.history import History
from game.session.review import ReviewSession
from game.session.user import User
from game.text.review import stop_name
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control, Controls
from game.ui.kit.display import Display
from game.ui.kit.narrator import Narrator
from game.ui.kit.scene import Page
from game.ui.scenes.review import chart, step
from game.ui.table import owl
from game.ui.table.rows import in_rows
from game.ui.table.view import TableView

_TRY = 130
_STEPS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1, pygame.K_HOME: -99, pygame.K_END: 99}
_ARROWS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_STEPPERS = ("previous", "chart", "next")


class ReviewPage(Page):
    name = "review"
    user: User
    controls: Controls
    display: Display
    narrator: Narrator
    history: History
    seat: int
    round_number: int = 1

    def __post_init__(self) -> None:
        self.session = ReviewSession(self.user, self.history, self.seat, self.round_number)
        self.model = self.session.model
        self.view = TableView(in_rows)

    @property
    def spoken(self) -> str:
        return self.model.bubble.text

    def work(self) -> bool:
        return self.session.work()

    def update(self, seconds: float) -> bool:
        was_moving, pointer = self.view.sprites.is_moving, self.controls.pointer
        self.view.sprites.advance(seconds)
        if self.controls.held == "chart" and pointer is not None:
            self.session.go_to(chart.place_at(pointer.x, _chart_room(self.display.canvas), len(self.model.stops)))
        return was_moving

    def refresh(self) -> bool:
        before, self.model = self.model, self.session.model
        return self.view.show(self.model.table, self.display.canvas, self.user.motion) or before != self.model

    def key(self, event: pygame.Event) -> bool:
        focused, place, steps = self.controls.focused, self.model.place, _STEPS.get(event.key)
        if focused and focused.id in _STEPPERS and event.key in _ARROWS:
            # Past either end, an arrow moves the focus as usual.
            steps = _ARROWS[event.key] if 0 <= place + _ARROWS[event.key] < len(self.model.stops) else None
        if steps:
            self.session.go_to(place + steps)
        return steps is not None

    def wheel(self, notches: int) -> bool:
        self.session.go_to(self.model.place - notches)
        return True

    def draw(self, canvas: Canvas) -> None:
        layout = self.view.layout
        self.frame(canvas, canvas.words.say("Review"), panel=False)
        self._draw_rounds(canvas)
        self.view.draw_table(canvas)
        step.draw_labels(canvas, self.model, layout)
        step.draw_step(canvas, self.model, layout.tray)
        self.view.draw_cards(canvas)
        self._draw_stepping(canvas)
        owl.draw_bubble(canvas, layout.speech, self.model.bubble, self.narrator)
        self._draw_key_moves(canvas, layout.actions)

    def _draw_rounds(self, canvas: Canvas) -> None:
        rounds, shown, words = self.model.rounds, self.model.table.board.round, canvas.words
        if len(rounds) < 2:
            return
        room = FRect(canvas.stage.right - 20 - 256, canvas.stage.y + 14, 256, theme.TOUCH)
        name = words.say("Round {number}", number=shown)
        canvas.text(name, room.inflate(-2 * theme.TOUCH - 8, 0), theme.LABEL, theme.CREAM, "center")
        square = room.move_to(w=theme.TOUCH)
        for key, rect, label, icon, number in (
            ("earlier", square, words.say("Previous round"), "first", shown - 1),
            ("later", square.move_to(right=room.right), words.say("Next round"), "last", shown + 1),
        ):
            press = partial(self.session.open_round, number) if number in rounds else None
            widgets.button(canvas, key, rect, label, press, icon=icon, look=widgets.DARK)

    def _draw_stepping(self, canvas: Canvas) -> None:
        place, room = self.model.place, _chart_room(canvas)
        box, plot = room.inflate(2 * theme.TOUCH + 28, 12), chart.plot_in(room).inflate(0, 18)
        canvas.panel(box, theme.CREAM, 18, shadow=6)
        chart.draw_chart(canvas, room, self.model)
        left = FRect(box.x + 8, plot.y, theme.TOUCH, plot.h)
        earlier = partial(self.session.go_to, place - 1) if place else None
        later = partial(self.session.go_to, place + 1) if place + 1 < len(self.model.stops) else None
        widgets.button(canvas, "previous", left, canvas.words.say("Step back"), earlier, icon="back")
        # The pointer steers it while it is held.
        canvas.offer(
            Control(
                "chart",
                plot.inflate(22, 0),
                lambda: None,
                default=later is None,
                label=canvas.words.say("Your chances"),
            )
        )
        right, look = left.move_to(right=box.right - 8), widgets.PRIMARY if later else widgets.PLAIN
        widgets.button(
            canvas, "next", right, canvas.words.say("Next step"), later, icon="next", look=look, default=True
        )

    def _draw_key_moves(self, canvas: Canvas, room: FRect) -> None:
        model, words = self.model, canvas.words
        if model.progress is not None:
            widgets.progress_bar(canvas, centred(room.center, room.w - 120, 10), model.progress)
            return
        cells = widgets.columns(room.move_to(w=room.w - _TRY - 6), MOST_KEY_MOVES, 6)
        for number, ((place, key_move), cell) in enumerate(zip(model.key_moves, cells, strict=False), 1):
            label = stop_name(model.stops[place].kind, model.stops[place].trick_number, words)
            look = widgets.TILE if key_move == model.key_move else widgets.DARK
            face = widgets.pressable(
                canvas, Control(f"moment:{number}", cell, partial(self.session.go_to, place)), look
            )
            icon, colour = chart.mark_of(key_move)
            widgets.badge(canvas, icon, (face.x + 21, face.centery), 26, colour)
            canvas.text(label, FRect(face.x + 36, face.y, face.w - 40, face.h), theme.LABEL, look.ink, "center")
        if model.key_move:
            retry = partial(self.scenes.push, "retry", history=self.history, seat=self.seat, key_move=model.key_move)
            rect = room.move_to(x=room.right - _TRY, w=_TRY)
            widgets.button(canvas, "try", rect, words.say("Try again"), retry, icon="repeat", look=widgets.COACH)


def _chart_room(canvas: Canvas) -> FRect:
    return FRect(canvas.stage.x + 78, canvas.stage.y + 404, 288, 118)
