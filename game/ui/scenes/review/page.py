"""The review: every card open, the player's chances, and the key moves."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ai.skills import Skill
from game.coach.review import MOST_KEY_MOVES
from game.engine.actions import Kind
from game.engine.cards import Card, Suit
from game.engine.history import History
from game.session.review import ReviewSession
from game.session.turn import Choice
from game.session.user import User
from game.text.review import step_name
from game.text.skills import skill_name
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control, Controls
from game.ui.kit.display import Display
from game.ui.kit.narrator import Narrator
from game.ui.kit.scene import Page
from game.ui.scenes.review import chart, tray
from game.ui.table import asking, owl
from game.ui.table.cards import CARD, CARD_RADIUS
from game.ui.table.rows import in_rows
from game.ui.table.skill_picture import draw_skill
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
    _pointed: Card | None = None  # in the player's row, by the latest press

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
            self.session.go_to(chart.place_at(pointer.x, _chart_room(self.display.canvas), len(self.model.steps)))
        if self.controls.held == "hand" and pointer is not None:
            self._pointed = self._card_at(pointer)
        return was_moving

    def refresh(self) -> bool:
        before, self.model = self.model, self.session.model
        return self.view.show(self.model.table, self.display.canvas, self.user.motion) or before != self.model

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_w:
            self._ask()
            return True
        focused, place, steps = self.controls.focused, self.model.place, _STEPS.get(event.key)
        if focused and focused.id in _STEPPERS and event.key in _ARROWS:
            # Past either end, an arrow moves the focus as usual.
            steps = _ARROWS[event.key] if 0 <= place + _ARROWS[event.key] < len(self.model.steps) else None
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
        tray.draw_labels(canvas, self.model, layout)
        tray.draw_step(canvas, self.model, layout.tray, self.user.settings.show_numbers)
        self.view.draw_cards(canvas)
        self._draw_stepping(canvas)
        owl.draw_bubble(canvas, layout.speech, self.model.bubble, self.narrator, with_owl=not self.model.own)
        if self.model.own:
            self._offer_questions(canvas)
        # Practice counts for the profile that is playing, so it is not offered for somebody else's play.
        if self.model.skill and self.history.metadata.seat_of_profile(self.user.profile.id) == self.seat:
            self._draw_skill(canvas, self.model.skill, layout.tray.move_to(y=layout.tray.bottom + 6, h=66))
        self._draw_key_moves(canvas, layout.actions)

    def _ask(self, about: Choice | None = None) -> None:
        """Opens the table at the player's decision, where the cards are large enough to ask about each."""
        if own := self.model.own:
            if isinstance(about, Card) and isinstance(own.choice, Suit):
                about = about.suit
            self.scenes.push("retry", history=self.history, move=own, about=about or own.choice)
        self._pointed = None

    def _offer_questions(self, canvas: Canvas) -> None:
        """The owl, the card that was played and the player's own row all lead to "why not my card?"."""
        layout, label = self.view.layout, canvas.words.say("Why not my card?")
        asking.draw_owl_button(canvas, layout.speech, self.model.bubble.mood, self._ask)
        row = layout.seats[self.seat].hand
        canvas.offer(Control("hand", row, lambda: self._ask(self._pointed), by_arrows=False, label=label))
        if self.model.step.kind == Kind.PLAY:
            rect = centred(layout.seats[self.seat].trick, *(side * layout.trick_zoom for side in CARD))
            canvas.offer(Control("played", rect, self._ask, by_arrows=False, radius=CARD_RADIUS, label=label))

    def _card_at(self, point: Vector2) -> Card | None:
        """Of the player's row. Each card covers a part of the one before."""
        state, sprites = self.model.step.state, self.view.sprites
        hand = state.board.order.arrange(state.hand(self.seat))
        return next((card for card in reversed(hand) if sprites[card].rect.collidepoint(point)), None)

    def _draw_skill(self, canvas: Canvas, skill: Skill, rect: FRect) -> None:
        name, action = skill_name(skill, canvas.words), canvas.words.say("Practise")
        practise = partial(self.scenes.push, "practice", skills=(skill.key,))
        face = widgets.pressable(canvas, Control("practise", rect, practise, label=f"{action}: {name}"), widgets.TILE)
        draw_skill(canvas, skill, FRect(face.x + 4, face.y + 2, 96, face.h - 4))
        canvas.text(name, FRect(face.x + 102, face.y + 1, face.w - 106, 38), theme.CAPTION, align="center")
        pill = FRect(face.x + 118, face.bottom - 25, face.w - 138, 22)
        canvas.panel(pill, theme.AMBER, 11)
        canvas.icon("play", (pill.x + 14, pill.centery), 14, theme.INK)
        canvas.text(action, pill.move_to(x=pill.x + 20, w=pill.w - 26), theme.CAPTION, align="center")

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
        words, place, room = canvas.words, self.model.place, _chart_room(canvas)
        box, plot = room.inflate(2 * theme.TOUCH + 28, 12), chart.plot_in(room).inflate(0, 18)
        canvas.panel(box, theme.CREAM, 18, shadow=6)
        chart.draw_chart(canvas, room, self.model)
        left = FRect(box.x + 8, plot.y, theme.TOUCH, plot.h)
        earlier = partial(self.session.go_to, place - 1) if place else None
        later = partial(self.session.go_to, place + 1) if place + 1 < len(self.model.steps) else None
        _draw_arrow(canvas, "previous", left, words.say("Step back"), earlier)
        # The pointer steers it while it is held.
        label = words.say("Your chances")
        canvas.offer(Control("chart", plot.inflate(22, 0), lambda: None, default=later is None, label=label))
        _draw_arrow(canvas, "next", left.move_to(right=box.right - 8), words.say("Next step"), later)

    def _draw_key_moves(self, canvas: Canvas, room: FRect) -> None:
        model, words = self.model, canvas.words
        if model.progress is not None:
            widgets.progress_bar(canvas, centred(room.center, room.w - 120, 10), model.progress)
            return
        cells = widgets.columns(room.move_to(w=room.w - _TRY - 6), MOST_KEY_MOVES, 6)
        for number, ((place, key_move), cell) in enumerate(zip(model.key_moves, cells, strict=False), 1):
            label = step_name(model.steps[place].kind, model.steps[place].trick_number, words)
            look = widgets.TILE if key_move == model.key_move else widgets.DARK
            control = Control(f"moment:{number}", cell, partial(self.session.go_to, place), label=label)
            face = widgets.pressable(canvas, control, look)
            asking.draw_grade(canvas, chart.mark_of(key_move), (face.x + 21, face.centery), 25)
            canvas.text(label, FRect(face.x + 36, face.y, face.w - 40, face.h), theme.LABEL, look.ink, "center")
        if model.key_move:
            retry = partial(self.scenes.push, "retry", history=self.history, move=model.own)
            rect = room.move_to(x=room.right - _TRY, w=_TRY)
            widgets.button(canvas, "try", rect, words.say("Try again"), retry, icon="repeat", look=widgets.COACH)


def _draw_arrow(canvas: Canvas, key: str, rect: FRect, label: str, press: widgets.Press | None) -> None:
    """Without a tip, which would cover the chance above it."""
    is_next = key == "next"
    icon, look = ("next", widgets.PRIMARY) if is_next else ("back", widgets.PLAIN)
    if press:
        face = widgets.pressable(canvas, Control(key, rect, press, is_next, label=label), look)
        canvas.icon(icon, face.center, 24, look.ink)
    else:
        widgets.button(canvas, key, rect, label, None, icon=icon)


def _chart_room(canvas: Canvas) -> FRect:
    return FRect(canvas.stage.x + 78, canvas.stage.y + 404, 288, 118)
