"""The base of the deal, exchange, talon, play and results scenes. It joins a session to the table view."""

from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import FRect

from game.engine.events import CardPlayed
from game.session.intents import Command, Intent
from game.session.model import Celebrate, Focus, Offer, SayAgain, Sound, TableModel
from game.session.moments import FinishedTrick
from game.session.table import TableSession
from game.session.user import User
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.confetti import Confetti
from game.ui.kit.controls import Control, Controls
from game.ui.kit.display import Display
from game.ui.kit.inputs import Inputs
from game.ui.kit.narrator import Narrator
from game.ui.kit.scene import Scene
from game.ui.kit.sound import Sounds
from game.ui.table import asking, cards, hand, owl, panels
from game.ui.table.keys import KeyQueue
from game.ui.table.view import TableView

# The owl's button lay where Undo is now, and for this many seconds a click may still be meant for it.
_OFFER_LINGERS = 1.2
_POINT_AFTER = 6.0  # seconds
_LONGEST_TRICK_NEWS = 3.0  # seconds
_FEW_CARDS = 8  # with more, the player has long known where to press
_COMMAND_KEYS = {pygame.K_u: Command.UNDO, pygame.K_r: Command.REDO}
_DIALOG_KEYS = {pygame.K_l: "look-back", pygame.K_s: "sheet"}


@dataclass
class Shared:
    """What a table's scenes hand on to one another."""

    view: TableView = field(default_factory=TableView)
    keys: KeyQueue = field(default_factory=KeyQueue)
    confetti: Confetti = field(default_factory=lambda: Confetti(0))
    since_offer: float = _OFFER_LINGERS


class TableScene(Scene):
    controls: Controls
    display: Display
    inputs: Inputs
    narrator: Narrator
    sounds: Sounds
    user: User
    session: TableSession
    shared: Shared = field(default_factory=Shared)
    _nudged_at: object = None  # the request at which the player last seemed lost
    _waiting: tuple[object, float] = (None, 0.0)  # the request, and how many seconds it has stood

    @property
    def model(self) -> TableModel:
        return self.session.model

    @property
    def view(self) -> TableView:
        return self.shared.view

    @property
    def is_nudged(self) -> bool:
        """Whether the player has waited long or pressed beside the controls and may need to be shown them."""
        return self._nudged_at == self._request

    @property
    def _request(self) -> object:
        return self.spoken, len(self.model.view.events)

    @property
    def spoken(self) -> str:
        return self.model.spoken or (self.model.prompt if self._tells_trick else "")

    @property
    def _tells_trick(self) -> bool:
        """On the journey, the narrator says who takes each trick."""
        return self.session.stop is not None and isinstance(self.model.moment, FinishedTrick)

    @property
    def _waits_for_voice(self) -> bool:
        """A trick would be swept away before the sentence about it has ended."""
        is_telling = self._tells_trick and self.narrator.has_voice and self.narrator.speech.is_speaking
        return bool(is_telling) and self._waiting[1] < _LONGEST_TRICK_NEWS

    def may_name(self, control: Control | None) -> bool:
        # Only buttons with fixed words: the id of a control for a card or a suit names it after a colon.
        return not self.model.is_secret or (control is not None and ":" not in control.id)

    @property
    def situation(self) -> object:
        model, turn, bubble = self.model, self.model.turn, self.model.bubble
        return self, model.view, turn and (turn.selected, turn.asked_about), bubble and bubble.offers and bubble.text

    def send(self, intent: Intent) -> None:
        if intent in (Command.UNDO, Command.REDO, Command.CANCEL_HINT):
            self.shared.keys.clear()
        if intent == Command.LEAVE:
            self.leave()
        else:
            self.session.handle(intent)

    def leave(self) -> None:
        """Back to the map, to the menu after any other match, or else to the scene that opened the table."""
        if self.session.stop:
            self.scenes.show("journey")
        elif self.scenes.stack[0] is self:
            self.scenes.show("menu")
        else:
            self.scenes.pop()

    def update(self, seconds: float) -> bool:
        shared = self.shared
        if has_keys := bool(shared.keys) and not self.model.is_hint_pending:
            if key := shared.keys.release():
                self.inputs.handle(key)
            if self.scenes.top is not self:
                return True
        was_moving = self.view.sprites.is_moving
        self.view.sprites.advance(seconds)
        self.session.update(0 if self._waits_for_voice else seconds)
        shared.since_offer = 0 if self.model.bubble and self.model.bubble.offers else shared.since_offer + seconds
        self._waiting = (self._request, self._waiting[1] + seconds if self._waiting[0] == self._request else 0)
        if self._waiting[1] > _POINT_AFTER and self.session.stop and not self.is_nudged:
            self._nudged_at = self._request
            self.display.invalidate()
            if self.narrator.has_voice and not self.narrator.speech.is_speaking:
                self.narrator.say_again()
        if self.session.outcome and self.session.stop:
            self.scenes.show("journey", finished=self.session.stop, outcome=self.session.outcome)
        elif self.model.phase != self.name:
            self.scenes.replace(self.model.phase, session=self.session, shared=shared)
        return shared.confetti.update(seconds) or was_moving or has_keys

    def refresh(self) -> bool:
        if is_covered := self.scenes.top is not self:
            self.session.follow_settings()
        for effect in self.session.take_effects():
            self.display.invalidate()
            match effect:
                case Sound(name):
                    self.sounds.play(name)
                case Focus(intent):
                    self.controls.focus(None if intent is None else str(intent))
                case SayAgain():
                    self.narrator.say_again()
                case Celebrate():
                    self.shared.confetti = Confetti(theme.CELEBRATION if self.user.motion else 0)
        has_changed = self.view.show(self.model, self.display.canvas, self.user.motion)
        if is_covered:
            self.view.sprites.finish()  # no time passes under a dialog
        return has_changed

    def work(self) -> bool:
        return self.session.work()

    def prepare(self) -> None:
        if isinstance(event := self.model.upcoming, CardPlayed):
            layout = self.view.layout
            cards.resting_card(self.display.canvas, event.card, layout.trick_zoom, layout.seats[event.seat].angle)

    def hurry(self) -> bool:
        if self.controls.device != "key":
            self._nudged_at = self._request
        was_busy = self.session.is_busy
        self.send(Command.HURRY)
        return was_busy

    def back(self) -> None:
        self.open_dialog("pause", send=self.send, is_on_journey=self.session.stop is not None)

    def open_dialog(self, name: str, **arguments: object) -> None:
        self.send(Command.CANCEL_HINT)
        self.scenes.push(name, model=self.model, **arguments)

    def key(self, event: pygame.Event) -> bool:
        if getattr(event, "mod", 0) & (pygame.KMOD_GUI | pygame.KMOD_CTRL | pygame.KMOD_ALT):
            return False  # Cmd+H hides the window on a Mac
        if self.shared.keys.holds_back(event, self.model.is_hint_pending):
            return True
        if event.key == pygame.K_h:
            self.controls.device = "key"
            self.controls.focus(None)
            self.hurry()
            self.send(Command.HINT)
        elif event.key == pygame.K_w or (event.key == pygame.K_ESCAPE and self.model.turn and self.model.turn.question):
            self.send(asking.intent_of_key(event.key, self.model, self.controls))
        elif event.key in _COMMAND_KEYS:
            self.send(_COMMAND_KEYS[event.key])
        elif event.key in _DIALOG_KEYS and not self.model.title:
            self.open_dialog(_DIALOG_KEYS[event.key])
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        model, layout = view.model, view.layout
        can_ask = Command.ASK in model.commands
        canvas.felt()
        view.draw_table(canvas)
        hand.offer_cards(canvas, model, layout, view.sprites, self.send)
        if "answers" not in model.hidden:
            self.draw_middle(canvas)
        if model.prompt and not model.bubble and "plates" not in model.hidden:
            owl.draw_prompt(canvas, model, layout.speech, beside_owl=can_ask)
        if model.bubble and model.bubble.offers:
            self._draw_offers(canvas, layout.actions, model.bubble.offers)
        elif not model.is_watching:
            self._draw_actions(canvas, layout.actions)
        self._draw_tools(canvas, layout.tools)
        view.draw_cards(canvas)
        if model.bubble:
            owl.draw_bubble(canvas, layout.speech, model.bubble, self.narrator, with_owl=not can_ask)
        if can_ask:
            asking.draw_table_owl(canvas, model, layout.speech, self.send)
        is_lost = self.is_nudged and self.session.stop is not None and len(model.hand) <= _FEW_CARDS
        owl.draw_pointers(
            canvas, model, layout, is_lost and model.turn is not None and not (model.marks.raised or model.marks.grades)
        )
        panels.draw_panel(canvas, model, layout, self.send)
        self.shared.confetti.draw(canvas)
        view.draw_dragged_card(canvas)

    def draw_middle(self, canvas: Canvas) -> None:
        """The scene's own panel or buttons."""

    def _draw_offers(self, canvas: Canvas, room: FRect, offers: tuple[Offer, ...]) -> None:
        if self.is_nudged or offers[-1].command == Command.TAKE:
            widgets.badge(canvas, "point", (room.right - 52, room.y - 20), 40, theme.AMBER)
        style = theme.LABEL if len(offers) == 1 else theme.CAPTION
        for (command, label, icon), cell in zip(offers, widgets.columns(room, len(offers)), strict=True):
            is_last, press = command == offers[-1].command, partial(self.send, command)
            look = widgets.PRIMARY if is_last else widgets.DARK
            widgets.button(canvas, command, cell, label, press, icon=icon, look=look, default=is_last, style=style)

    def _draw_actions(self, canvas: Canvas, room: FRect) -> None:
        model, words, hint = self.model, canvas.words, room.move_to(x=room.right - 90, w=90)
        if model.can_ever_undo:
            rect, undo = room.move_to(w=hint.x - 6 - room.x), self._undo if Command.UNDO in model.commands else None
            widgets.button(canvas, "undo", rect, words.say("Undo"), undo, icon="undo", look=widgets.DARK, key="U")
        if Command.REDO in model.commands and not model.bubble:
            rect, redo = FRect(room.x - 6 - room.h, room.y, room.h, room.h), partial(self.send, Command.REDO)
            widgets.button(canvas, "redo", rect, words.say("Redo"), redo, icon="redo", look=widgets.DARK, key="R")
        label, ask = "…" if model.is_hint_pending else words.say("Hint"), partial(self.send, Command.HINT)
        if model.offers_hints:
            widgets.button(canvas, "hint", hint, label, ask, icon="hint", look=widgets.COACH, key="H")

    def _undo(self) -> None:
        if self.shared.since_offer >= _OFFER_LINGERS:
            self.send(Command.UNDO)

    def _draw_tools(self, canvas: Canvas, room: FRect) -> None:
        words, cells = canvas.words, widgets.columns(room, 3, 6)

        def tool(icon: str, cell: FRect, label: str, press: widgets.Press, key: str) -> None:
            widgets.button(canvas, icon, cell, label, press, icon=icon, look=widgets.DARK, key=key)

        if self.model.title:
            panels.draw_title(canvas, self.model, room)
        else:
            tool("last-trick", cells[0], words.say("Look back"), partial(self.open_dialog, "look-back"), "L")
            tool("sheet", cells[1], words.say("Score sheet"), partial(self.open_dialog, "sheet"), "S")
        tool("pause", cells[2], words.say("Pause"), self.back, "Esc")
