"""What the deal, exchange, talon and play scenes have in common."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine.events import CardPlayed
from game.text import table as wording
from game.ui import routes, theme, widgets
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.table import hand, owl, plates, signs
from game.ui.table.guide import Bubble, Offer
from game.ui.table.marks import Marks
from game.ui.table.table import Table

_OFFER_LINGERS = 1.2  # seconds


class TableScene(Scene):
    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self.table = table
        self._nudged_at: str | None = None  # the bubble at which the player pressed beside its button

    def draw_middle(self, canvas: Canvas) -> None:
        """The scene's own panel or buttons."""

    def explanation(self) -> Bubble | None:
        """What the owl says about the moment that the table shows."""
        return None

    def going_on(self, label: str, icon: str = "next") -> tuple[Offer, ...]:
        """The button for a moment that waits."""
        playback = self.table.playback
        return (Offer("go-on", label, playback.go_on, icon),) if playback.awaits_player else ()

    @property
    def is_nudged(self) -> bool:
        """The player has pressed beside the controls, and may need to be shown where they are."""
        return self._nudged_at == self.app.spoken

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
            self._draw_actions(canvas, has_room=bubble is None)
        self._draw_tools(canvas)
        table.sprites.draw(canvas, False, marks.paint)
        signs.draw_stock_size(table, canvas)
        if bubble:
            owl.draw_bubble(table, canvas, bubble)
        table.guide.draw(table, canvas)
        if card := hand.dragged(table):
            marks.paint(card, table.sprites[card])
        if self.app.scenes.top is self:
            # A child who cannot read needs to hear the request too, but not all the news.
            self.app.read_out_once(bubble.text if bubble else self._prompt() if table.turn else "")

    def _prompt(self) -> str:
        table, words = self.table, self.words
        if table.turn and table.turn.lifted:
            return words.say("Once more to play it")
        if table.turn:
            turn = table.turn
            return wording.request(table.view, turn.decision.kind, turn.left_for_now, turn.receiver, table.names, words)
        upcoming = table.sitting.upcoming
        following = upcoming.event if upcoming and table.playback.moment else None
        return wording.news(table.view, following, table.playback.is_animating, table.names, words)

    def _draw_offers(self, canvas: Canvas, offers: tuple[Offer, ...]) -> None:
        room, self.table.offered_at = self.table.layout.actions, self.app.now
        if self.is_nudged:
            widgets.badge(canvas, "point", (room.right - 52, room.y - 20), 40, theme.AMBER)
        for offer, cell in zip(offers, widgets.columns(room, len(offers)), strict=True):
            last, style = offer is offers[-1], theme.LABEL if len(offers) == 1 else theme.CAPTION
            look = widgets.PRIMARY if last else widgets.DARK
            widgets.button(
                canvas, offer.id, cell, offer.label, offer.press, icon=offer.icon, look=look, default=last, style=style
            )

    def _draw_actions(self, canvas: Canvas, has_room: bool) -> None:
        table, words, room, hint = self.table, self.words, self.table.layout.actions, self.table.layout.hint
        if table.guide.can_undo:
            rect, undo = room.move_to(w=hint.x - 6 - room.x), self._undo if table.sitting.can_undo else None
            widgets.button(canvas, "undo", rect, words.say("Undo"), undo, icon="undo", look=widgets.DARK, key="U")
        if table.sitting.can_redo and has_room:
            rect = FRect(room.x - 6 - room.h, room.y, room.h, room.h)
            widgets.button(canvas, "redo", rect, words.say("Redo"), table.redo, icon="redo", look=widgets.DARK, key="R")
        label = "…" if table.player.wants_hint else words.say("Hint")
        widgets.button(canvas, "hint", hint, label, table.player.ask_hint, icon="hint", look=widgets.COACH, key="H")

    def _undo(self) -> None:
        # The owl's button lay here a moment ago, and the click may have been meant for it.
        if self.app.now - self.table.offered_at > _OFFER_LINGERS:
            self.table.undo()

    def _draw_tools(self, canvas: Canvas) -> None:
        table, words = self.table, self.words
        cells = widgets.columns(table.layout.tools, 3, 6)

        def tool(icon: str, cell: FRect, label: str, press: widgets.Press, key: str) -> None:
            widgets.button(canvas, icon, cell, label, press, icon=icon, look=widgets.DARK, key=key)

        if table.guide.is_match:
            tool("last-trick", cells[0], words.say("Look back"), partial(self._open, routes.look_back), "L")
            tool("sheet", cells[1], words.say("Score sheet"), partial(self._open, routes.score_sheet), "S")
        tool("pause", cells[2], words.say("Pause"), self.back, "Esc")

    def _open(self, dialog: Callable[[Table], None]) -> None:
        self.table.forget_keys()
        dialog(self.table)

    def update(self, seconds: float) -> bool:
        table = self.table
        if table.keys and not table.player.wants_hint:
            if key := table.keys.release():
                self.app.inputs.handle(key)
            self.app.redraw()
            if self.app.scenes.top is not self:
                return True
        changed = table.update(seconds)
        if self.app.scenes.top is self and table.playback.phase != self.name:
            self.app.scenes.replace(routes.table_scene(table))
            return True
        return changed

    def work(self) -> bool:
        return self.table.player.work()

    def prepare(self) -> None:
        upcoming, layout = self.table.sitting.upcoming, self.table.layout
        if upcoming and isinstance(event := upcoming.event, CardPlayed):
            angle = layout.seats[event.seat].angle
            self.app.canvas.images.resting_card(event.card, layout.trick_zoom, angle, dim=False)

    def hurry(self) -> bool:
        if self.app.controls.device != "key":
            self._nudged_at = self.app.spoken
        return self.table.hurry()

    def back(self) -> None:
        self._open(routes.pause)

    def key(self, event: pygame.Event) -> bool:
        table, controls = self.table, self.app.controls
        if getattr(event, "mod", 0) & (pygame.KMOD_GUI | pygame.KMOD_CTRL | pygame.KMOD_ALT):
            return False  # Cmd+H hides the window on a Mac
        if table.keys.holds_back(event, table.player.wants_hint):
            return True
        if event.key == pygame.K_h:
            controls.device = "key"
            controls.focus(None)
            self.hurry()
            table.player.ask_hint()
        elif event.key == pygame.K_u:
            table.undo()
        elif event.key == pygame.K_r:
            table.redo()
        elif event.key in (pygame.K_l, pygame.K_s) and table.guide.is_match:
            self._open(routes.look_back if event.key == pygame.K_l else routes.score_sheet)
        else:
            return False
        return True

    @property
    def situation(self) -> object:
        bubble, turn = self.bubble(), self.table.turn
        return (self, self.table.sitting.step, turn and tuple(turn.selected), bubble and bubble.offers and bubble.text)
