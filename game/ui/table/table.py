"""The table that the playing scenes share: one sitting, its sprites, and the player's turn."""

from __future__ import annotations

import math
from collections import deque
from typing import TYPE_CHECKING

from pygame import Event

from game.coach.claim import rest_are_mine
from game.coach.warnings import costly
from game.controller.jobs import Job
from game.controller.sitting import Sitting
from game.engine.actions import Action, Kind, Play
from game.engine.cards import Cards
from game.engine.events import Dealt
from game.engine.history import Aid
from game.engine.view import View
from game.text.table import Names
from game.ui import theme
from game.ui.table import effects, hand
from game.ui.table.cast import Character, cast_of
from game.ui.table.guide import Guide
from game.ui.table.layout import Layout, lay_out
from game.ui.table.moments import OpenTalon
from game.ui.table.playback import Playback
from game.ui.table.poses import Staging, pack_pose, poses_for
from game.ui.table.sprites import Sprites
from game.ui.table.turn import Turn

if TYPE_CHECKING:
    from game.ui.app import App


class Table:
    def __init__(self, app: App, sitting: Sitting, guide: Guide) -> None:
        self.app = app
        self.guide = guide
        self.offered_at = -math.inf  # when the owl's buttons were last drawn
        self.restart(sitting)

    def restart(self, sitting: Sitting, deal: bool = True) -> None:
        """Puts another sitting on the table. A fresh one is dealt out, if `deal`."""
        self.sitting = sitting
        first_deal = sitting.history.setup.position(1)
        self._has_stock = bool(first_deal.stock or first_deal.turn_up)
        self.playback = Playback(sitting, self._animate)
        self._snap(animated=deal and sitting.is_fresh)

    def _snap(self, animated: bool = False) -> None:
        self.turn: Turn | None = None
        self.forget_keys()
        self._undid = False  # a lone card then waits, or it would be played again at once
        self._claimed: deque[Play] = deque()
        self._staged: tuple[object, Layout, Staging] | None = None
        self._looks: object = None
        self.sprites = Sprites()
        self.playback.hurried = False
        self.playback.begin(animated)
        self.app.redraw()

    def forget_keys(self) -> None:
        self.wants_hint = False
        self.enter_waits = False  # pressed while the hint was on its way
        self.typed_ahead: deque[Event] = deque()  # more of H and Enter behind it; other input never waits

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
        size = self.app.canvas.area.size
        return lay_out(size, board.players, self.sitting.seat, bool(board.targets), self._has_stock)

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
        if self.wants_hint and not self.hurry() and not self.turn:
            # Something else wants confirming first.
            self.wants_hint = False
        self.playback.update(seconds, self.app.pace, lambda: self.guide.holds(self))
        self._open_turn()
        self._attend_to_turn()
        self.stage()
        self.app.match = self.sitting.history
        looks = (
            self._staged,
            self.playback.moment,
            self.playback.is_animating,
            self.turn is None,
            len(self.sitting.history.actions),
        )
        changed, self._looks = looks != self._looks, looks
        return moved or changed or self.sprites.is_moving

    def work(self) -> bool:
        if self.turn and self.turn.checking and self.turn.checking[1].run():
            return True
        return self.sitting.work()

    def hurry(self) -> bool:
        if busy := self.is_busy:
            self.sprites.finish()
            self.playback.hurry()
        return busy

    def ask_hint(self) -> None:
        self.wants_hint = not self.sitting.is_watching

    def submit(self, *actions: Action) -> None:
        """The player's whole decision. The guide and the coach may have a word first."""
        turn = self.turn
        if turn is None or turn.checking or not self.guide.allows(self, actions):
            return
        warned = turn.warning and turn.warning[0] == actions
        careful = self.app.settings.warn_costly and self.guide.is_match and len(self.view.legal) > 1
        if careful and not warned and not turn.is_advised(actions):
            turn.checking = (actions, Job(costly(self.view, actions)))
        else:
            self._act(*actions)

    def claim(self) -> None:
        if self.turn and self.turn.claim:
            self._claimed.extend(self.turn.claim)

    def undo(self) -> None:
        if self.guide.can_undo and self.sitting.can_undo:
            self.sitting.undo()
            self._snap()
            self._undid = True
            self.app.controls.focus(None)

    def redo(self) -> None:
        if self.sitting.can_redo:
            self.sitting.redo()
            self._snap()

    def close(self, give_up: bool) -> None:
        self.sitting.close(give_up)
        self._snap()

    def _act(self, *actions: Action) -> None:
        self.turn, self.wants_hint, self._undid = None, False, False
        self.sitting.act(actions)

    def _open_turn(self) -> None:
        decision = self.sitting.decision
        if not (decision and self.playback.is_settled) or self.guide.holds(self):
            self.turn = None
        elif self.turn is None:
            claim = rest_are_mine(self.view) if decision.kind == Kind.PLAY and self.guide.is_match else None
            self.turn = Turn(decision, self.app.now, claim)

    def _attend_to_turn(self) -> None:
        turn, legal = self.turn, self.view.legal
        if turn is None:
            return
        lone = self.app.settings.play_lone_card and self.guide.is_match and not self._undid
        if self._claimed:
            self._act(self._claimed.popleft())
        elif turn.checking and turn.checking[1].done:
            (actions, job), turn.checking = turn.checking, None
            if job.result:
                turn.warning, turn.refused = (actions, job.result), None
                self.sitting.note(Aid.HINT)  # the warning names a better move
                self.app.controls.focus(None)
                self.app.redraw()
            else:
                self._act(*actions)
        elif self.wants_hint:
            self.sitting.ask_advice()
            if advice := self.sitting.advice:
                self.app.controls.focus(turn.take_advice(advice))
                self.wants_hint = False
                self.app.redraw()
        elif lone and len(legal) == 1 and turn.decision.kind == Kind.PLAY:
            self._act(*legal)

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
        self.turn = None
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
        return (
            effects.time_for(step, self.sitting.decision is not None) * app.pace.motion * (0.5 if self._claimed else 1)
        )
