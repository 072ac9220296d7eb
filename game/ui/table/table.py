"""The table that the playing scenes share: one sitting, its sprites, and the player's turn."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.controller.player import Player
from game.controller.sitting import Sitting
from game.controller.turn import Turn
from game.engine.actions import Action, NameTrump, Play
from game.engine.cards import Cards
from game.engine.events import Dealt
from game.engine.history import Aid
from game.engine.view import View
from game.text.table import Names
from game.ui import theme
from game.ui.table import effects, hand
from game.ui.table.cast import Character, cast_of
from game.ui.table.guide import Guide
from game.ui.table.keys import KeyQueue
from game.ui.table.layout import Layout, lay_out
from game.ui.table.moments import OpenTalon
from game.ui.table.playback import Playback
from game.ui.table.poses import Staging, pack_pose, poses_for
from game.ui.table.sprites import Sprites

if TYPE_CHECKING:
    from game.ui.app import App


class Table:
    def __init__(self, app: App, sitting: Sitting, guide: Guide) -> None:
        self.app = app
        self.guide = guide
        self.keys = KeyQueue()
        self.offered_at = -math.inf  # when the owl's buttons were last drawn
        self.restart(sitting)

    def restart(self, sitting: Sitting, deal: bool = True) -> None:
        """Puts another sitting on the table. A fresh one is dealt out, if `deal`."""
        self.sitting = sitting
        first_deal = sitting.history.setup.position(1)
        self._has_stock = bool(first_deal.stock or first_deal.turn_up)
        self.playback = Playback(sitting, self._animate)
        self._snap(animated=deal and sitting.is_fresh)

    def _snap(self, animated: bool = False, after_undo: bool = False) -> None:
        self.player = Player(self.sitting, self.guide.is_match, after_undo)
        self.keys.clear()
        self._staged: tuple[object, Layout, Staging] | None = None
        self._looks: object = None
        self.sprites = Sprites()
        self.playback.hurried = False
        self.playback.begin(animated)
        self.app.redraw()

    def forget_keys(self) -> None:
        self.player.wants_hint = False
        self.keys.clear()

    @property
    def turn(self) -> Turn | None:
        return self.player.turn

    @property
    def view(self) -> View:
        return self.sitting.view

    @property
    def cast(self) -> tuple[Character, ...]:
        return cast_of(self.sitting.history, self.sitting.seat, self.app.store.profile, self.app.words)

    @property
    def names(self) -> Names:
        return Names(tuple(character.name for character in self.cast), self.sitting.seat)

    @property
    def layout(self) -> Layout:
        board = self.view.board
        size, larger_text = self.app.canvas.area.size, self.app.settings.larger_text
        return lay_out(size, board.players, self.sitting.seat, bool(board.targets), self._has_stock, larger_text)

    @property
    def hand(self) -> Cards:
        return self.view.hand if self.app.settings.high_cards_left else self.view.hand[::-1]

    @property
    def open_cards(self) -> bool:
        return self.guide.open_cards or (self.guide.is_match and self.app.settings.open_cards)

    @property
    def is_busy(self) -> bool:
        """Something is going on that the player need not wait for."""
        waiting = self.turn or self.playback.awaits_player
        return not waiting and (self.playback.is_animating or not self.guide.holds(self))

    def update(self, seconds: float) -> bool:
        """Says whether the table looks different now."""
        moved = self.sprites.is_moving
        self.sprites.advance(seconds)
        self.guide.update(self)
        if self.player.wants_hint and not self.hurry() and not self.turn:
            # Something else wants confirming first.
            self.player.wants_hint = False
        self.playback.update(seconds, self.app.pace, lambda: self.guide.holds(self))
        self._attend_to_turn()
        self.stage()
        self.app.match = self.sitting.history
        looks = (
            self._staged,
            self.playback.moment,
            self.playback.is_animating,
            self.turn is None,
            self.player.wants_hint,
            len(self.sitting.history.actions),
        )
        changed, self._looks = looks != self._looks, looks
        return moved or changed or self.sprites.is_moving

    def hurry(self) -> bool:
        if busy := self.is_busy:
            self.sprites.finish()
            self.playback.hurry()
        return busy

    def submit(self, *actions: Action) -> None:
        """The player's whole decision. The guide may have a word first."""
        if self.turn and self.guide.allows(self, actions):
            self.player.submit(actions, self.app.settings)

    def undo(self) -> None:
        if self.guide.can_undo and self.sitting.can_undo:
            self.sitting.undo()
            self._snap(after_undo=True)
            self.app.controls.focus(None)

    def redo(self) -> None:
        if self.sitting.can_redo:
            self.sitting.redo()
            self._snap()

    def close(self, give_up: bool) -> None:
        self.sitting.close(give_up)
        self._snap()

    def _attend_to_turn(self) -> None:
        if self.playback.is_settled and self.sitting.decision and not self.guide.holds(self):
            self.player.open_turn(self.app.now)
        else:
            self.player.turn = None
        if self.player.attend(self.app.settings) and self.turn:
            self.app.controls.focus(_confirming(self.turn))
            self.app.redraw()

    def _staging(self) -> Staging:
        moment = self.playback.moment
        talon = moment.cards if isinstance(moment, OpenTalon) else ()
        return Staging(self.hand, hand.offsets(self), hand.dragged(self), talon, self.open_cards)

    def stage(self) -> None:
        """Follows lifting, dragging, settings and the window's size."""
        if self.guide.is_match and self.open_cards:
            self.sitting.note(Aid.OPEN_CARDS)
        staged = (self.sitting.step, self.layout, self._staging())
        if staged != self._staged:
            resized = self._staged is not None and self._staged[1] != self.layout
            duration = 0 if resized else theme.SHIFT * self.app.motion
            self.sprites.aim(poses_for(*staged), duration, snapping=staged[2].dragged)
            self._staged = staged

    def _animate(self, hurried: bool) -> float:
        step, app = self.sitting.step, self.app
        self.player.turn = None
        if isinstance(step.event, Dealt):
            self.sprites = Sprites()
        self._staged = (step, self.layout, self._staging())
        motion = 0 if hurried else app.motion
        flight, gap = (motion * time for time in effects.flight_of(step.event))
        self.sprites.fly(poses_for(*self._staged), step.event.moves, pack_pose(self.layout), flight, gap)
        self.guide.stepped(self)
        if hurried:
            return 0.0
        app.sound(effects.sound_of(step))
        if isinstance(step.event, Dealt) and not motion:
            return theme.FLIGHT * app.pace.motion
        haste = 0.5 if self.player.is_claiming else 1
        return effects.time_for(step, self.sitting.decision is not None) * app.pace.motion * haste


def _confirming(turn: Turn) -> str | None:
    """The id of the control that takes the hint. A warning brings its own buttons."""
    match None if turn.warning or turn.advice is None else turn.advice.actions[0]:
        case None:
            return None
        case Play(card):
            return f"card:{card}"
        case NameTrump(suit):
            return f"trump:{suit}"
    return "confirm"
