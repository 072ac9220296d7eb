"""What the deal, exchange, talon and play scenes have in common."""

from functools import partial

import pygame
from pygame import FRect

from game.text import table as wording
from game.ui import routes, theme, widgets
from game.ui.canvas import Canvas
from game.ui.inputs import CONFIRM_KEYS
from game.ui.scene import Scene
from game.ui.scenes.look_back import LookBack
from game.ui.scenes.pause import Pause
from game.ui.scenes.sheet import ScoreSheet
from game.ui.table import hand, owl, plates, signs
from game.ui.table.guide import Bubble, Offer
from game.ui.table.marks import Marks
from game.ui.table.table import Table


class TableScene(Scene):
    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self.table = table
        self._drawn_for_enter = False

    def draw_middle(self, canvas: Canvas) -> None:
        """The scene's own panel or buttons."""

    def explanation(self) -> Bubble | None:
        """What the owl says about the moment that the table shows."""
        return None

    def going_on(self, label: str, icon: str = "next") -> tuple[Offer, ...]:
        """The button for a moment that waits."""
        playback = self.table.playback
        return (Offer("go-on", label, playback.go_on, icon),) if playback.awaits_player else ()

    def bubble(self) -> Bubble | None:
        table = self.table
        guiding = table.guide.bubble(table)
        if guiding and (table.guide.holds(table) or not table.playback.awaits_player):
            return owl.coaching(table) or guiding
        return owl.coaching(table) or self.explanation()

    def draw(self, canvas: Canvas) -> None:
        table, bubble, hidden = self.table, self.bubble(), self.table.guide.hidden
        if self.app.scenes.top is not self:
            # No time passes under a dialog, but the window or a setting may change.
            table.stage()
            table.sprites.finish()
        marks = Marks(table, canvas, bubble.cards if bubble else ())
        canvas.felt()
        signs.draw_signs(table, canvas)
        table.sprites.draw(canvas, True, marks.paint)
        if "plates" not in hidden:
            plates.draw_plates(table, canvas)
        hand.offer_cards(table, canvas)
        if "answers" not in hidden:
            self.draw_middle(canvas)
        if not bubble and "plates" not in hidden and (prompt := self._prompt()):
            owl.draw_prompt(table, canvas, prompt)
        if bubble and bubble.offers:
            self._draw_offers(canvas, bubble.offers)
        elif not table.sitting.is_watching:
            self._draw_actions(canvas)
        self._draw_tools(canvas)
        table.sprites.draw(canvas, False, marks.paint)
        signs.draw_stock_size(table, canvas)
        if bubble:
            owl.draw_bubble(table, canvas, bubble)
        table.guide.draw(table, canvas)
        if card := hand.dragged(table):
            marks.paint(card, table.sprites[card])
        self._speak(bubble.text if bubble else "")

    def _speak(self, text: str) -> None:
        if text != self.table.spoken:
            self.table.spoken = text
            self.app.speech.stop()
            if text:
                self.app.read_out(text)

    def _prompt(self) -> str:
        table, words = self.table, self.words
        if table.turn and table.turn.lifted:
            return words.say("Once more to play it")
        if table.turn:
            return wording.request(table.view, table.turn.decision, table.names, words)
        upcoming = table.sitting.upcoming
        following = upcoming.event if upcoming and table.playback.moment else None
        return wording.news(table.view, following, table.playback.is_animating, table.names, words)

    def _draw_offers(self, canvas: Canvas, offers: tuple[Offer, ...]) -> None:
        room = self.table.layout.actions
        for offer, cell in zip(offers, widgets.columns(room, len(offers)), strict=True):
            last, style = offer is offers[-1], theme.LABEL if len(offers) == 1 else theme.CAPTION
            look = widgets.PRIMARY if last else widgets.DARK
            widgets.button(
                canvas, offer.id, cell, offer.label, offer.press, icon=offer.icon, look=look, default=last, style=style
            )

    def _draw_actions(self, canvas: Canvas) -> None:
        table, words = self.table, self.words
        left, right = widgets.columns(table.layout.actions, 2)
        if table.guide.can_undo:
            undo = table.undo if table.sitting.can_undo else None
            if table.sitting.can_redo:
                left, redo = widgets.columns(left, 2, 4)
                widgets.button(canvas, "redo", redo, words.say("Redo"), table.redo, icon="redo", look=widgets.DARK)
            widgets.button(canvas, "undo", left, words.say("Undo"), undo, icon="undo", look=widgets.DARK)
        widgets.button(canvas, "hint", right, words.say("Hint"), table.ask_hint, icon="hint", look=widgets.COACH)

    def _draw_tools(self, canvas: Canvas) -> None:
        table, words = self.table, self.words
        cells = widgets.columns(table.layout.tools, 3, 6)

        def tool(icon: str, cell: FRect, label: str, press: widgets.Press) -> None:
            widgets.button(canvas, icon, cell, label, press, icon=icon, look=widgets.DARK)

        if table.guide.is_match:
            tool("last-trick", cells[0], words.say("Look back"), partial(self._open, LookBack))
            tool("sheet", cells[1], words.say("Score sheet"), partial(self._open, ScoreSheet))
        tool("pause", cells[2], words.say("Pause"), self.back)

    def _open(self, dialog: type[LookBack | ScoreSheet | Pause]) -> None:
        self.table.wants_hint = self.table.enter_waits = False
        self.app.scenes.push(dialog(self.table))

    def update(self, seconds: float) -> bool:
        table = self.table
        # An Enter from before the hint is due once the hint, or whatever came first, has been drawn.
        if table.enter_waits and not table.wants_hint:
            if self._drawn_for_enter:
                table.enter_waits = False
                self.app.inputs.press(self.app.controls.focused)
            self._drawn_for_enter = not self._drawn_for_enter
            self.app.redraw()
            if self.app.scenes.top is not self:
                return True
        changed = table.update(seconds)
        if self.app.scenes.top is self and table.playback.phase != self.name:
            self.app.scenes.replace(routes.table_scene(table))
            return True
        return changed

    def work(self) -> bool:
        return self.table.work()

    def hurry(self) -> bool:
        return self.table.hurry()

    def back(self) -> None:
        self._open(Pause)

    def key(self, event: pygame.Event) -> bool:
        table, controls = self.table, self.app.controls
        if event.key in CONFIRM_KEYS and (table.wants_hint or table.enter_waits):
            table.enter_waits = True
        elif event.key == pygame.K_h:
            controls.device = "key"
            controls.focus(None)
            table.ask_hint()
        elif event.key == pygame.K_u:
            table.undo()
        elif event.key == pygame.K_r:
            table.redo()
        elif event.key in (pygame.K_l, pygame.K_s) and table.guide.is_match:
            self._open(LookBack if event.key == pygame.K_l else ScoreSheet)
        else:
            return False
        return True

    @property
    def situation(self) -> object:
        bubble = self.bubble()
        return (self, self.table.sitting.step, self.table.turn is None, bubble and bubble.offers and bubble.text)
