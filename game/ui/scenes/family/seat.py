"""One seat of a table of several people: who sits there, and what help they get."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.history import GUEST, LEVELS
from game.messages import mark
from game.session.characters import usual_opponents
from game.session.line_up import LineUp
from game.session.user import User
from game.storage.profiles import TableSeat
from game.text.menu import level_names
from game.text.together import name_in_company
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.scene import Dialog
from game.ui.scenes.family.parts import Pager

_ACROSS, _TILE = 6, (124, 128)
_AIDS = {
    "hints_together": ("hint", mark("Hints when I ask for them")),
    "warn_costly": ("warning", mark("Warn me before a costly move")),
    "tracker": ("tracker", mark("Show which cards are still out")),
    "read_aloud": ("speak", mark("The owl reads aloud")),
}


class SeatDialog(Dialog):
    name = "seat"
    line_up: LineUp
    index: int  # one past the last seat adds one

    def __post_init__(self) -> None:
        seats = self.line_up.table.seats
        self._now = seats[self.index] if self.index < len(seats) else None
        # A new seat is for somebody who does not sit yet.
        sitting = [] if self._now else [seat.profile for seat in seats]
        self._profiles = [profile for profile in self.line_up.profiles if profile.id not in sitting]
        self._pager = Pager(_ACROSS - 1)
        self._pager.fit(len(self._profiles))

    def wheel(self, notches: int) -> bool:
        return self._pager.turn(-notches)

    def draw(self, canvas: Canvas) -> None:
        words, line_up, now = canvas.words, self.line_up, self._now
        room = self.frame(canvas, words.say("Who sits here?"), 840, 480)
        guest = now if now and now.profile == GUEST else line_up.new_guest()
        profiles = self._pager.shown(self._profiles)
        *cells, last = self._row(canvas, room.move(0, -8), words.say("People"), len(profiles) + 1)
        for profile, cell in zip(profiles, cells, strict=True):
            name = name_in_company(profile.name, profile.portrait, words)
            self._tile(canvas, f"profile:{profile.id}", cell, name, profile.portrait, TableSeat(profile.id))
        self._tile(canvas, "guest", last, guest.name or words.say("Guest"), guest.portrait, guest)
        bots_before = sum(not seat.profile for seat in line_up.table.seats[: self.index])
        usual = usual_opponents()
        portrait = usual[bots_before % len(usual)].portrait
        cells = self._row(canvas, room.move(0, 160), words.say("The computer"), len(LEVELS))
        for stars, (level, cell) in enumerate(zip(LEVELS, cells, strict=True), 1):
            self._tile(
                canvas, f"level:{level}", cell, level_names(words)[level], portrait, TableSeat(level=level), stars
            )
        foot = FRect(room.x, room.bottom - 46, 170, 46)
        widgets.button(canvas, "back", foot, words.say("Back"), self.back, icon="back")
        self._pager.draw(canvas, FRect(room.x + 186, foot.y, 260, foot.h), words)
        foot = foot.move_to(right=room.right)
        if now and len(line_up.table.seats) > line_up.rules.table_sizes[0]:
            widgets.button(canvas, "remove", foot, words.say("Nobody"), self._remove, icon="minus")
            foot = foot.move(-176, 0)
        if now and now.profile == GUEST:
            widgets.button(canvas, "name", foot, words.say("Name"), partial(self._name, now), icon="edit")

    def _row(self, canvas: Canvas, room: FRect, title: str, tiles: int) -> list[FRect]:
        canvas.text(title, room.move_to(h=26), theme.LABEL, theme.SLATE, "center")
        return widgets.columns(centred((room.centerx, room.y + 94), tiles * (_TILE[0] + 8) - 8, _TILE[1]), tiles)

    def _tile(
        self, canvas: Canvas, control_id: str, cell: FRect, name: str, portrait: str, seat: TableSeat, stars: int = 0
    ) -> None:
        is_chosen = self._now is not None and replace(self._now, head_start=0) == replace(seat, head_start=0)
        press = self.back if is_chosen else partial(self._choose, seat)
        face = widgets.pressable(canvas, Control(control_id, cell, press, is_chosen, label=name), widgets.PAPER)
        widgets.portrait(canvas, portrait, (face.centerx, face.y + (42 if stars else 50)), 68 if stars else 84)
        for star in range(stars):
            widgets.star(canvas, (face.centerx + (star - (stars - 1) / 2) * 18, face.y + 87), 18, won=True)
        label = FRect(face.x + 4, face.bottom - 30, face.w - 8, 26)
        canvas.text(name, label, theme.LABEL, align="center", typed=not stars)
        if is_chosen:
            canvas.outline(cell, theme.TEAL)
            widgets.tick(canvas, (cell.right - 8, cell.y + 6), 26)

    def _choose(self, seat: TableSeat) -> None:
        self.back()
        self.line_up.put(self.index, seat)

    def _remove(self) -> None:
        self.back()
        self.line_up.remove(self.index)

    def _name(self, guest: TableSeat) -> None:
        self.back()
        self.scenes.push("guest", guest=guest, named=partial(self.line_up.put, self.index))


class SeatHelp(Dialog):
    name = "seat-help"
    user: User
    line_up: LineUp
    index: int

    def draw(self, canvas: Canvas) -> None:
        words, person = canvas.words, self.line_up.people[self.index]
        room = self.frame(canvas, words.say("Help"), 700, 430)
        widgets.portrait(canvas, person.portrait, (room.x + 84, room.y + 96), 150)
        name = name_in_company(person.name, person.portrait, words)
        canvas.text(name, FRect(room.x, room.y + 178, 168, 30), theme.HEADING, align="center", typed=True)
        row, settings = FRect(room.x + 216, room.y, room.w - 216, theme.TOUCH), self.user.settings_of(person)
        for key, (icon, label) in _AIDS.items():
            canvas.icon(icon, (row.x - 14, row.centery), 24, theme.CORAL_EDGE)
            widgets.toggle(canvas, key, row, words.say(label), getattr(settings, key), partial(self._switch, key))
            row = row.move(0, 48)
        if len(self.line_up.head_starts) > 1:
            self._draw_head_start(canvas, row.move(0, 10))
        done = FRect(room.centerx - 110, room.bottom - 48, 220, 48)
        widgets.button(canvas, "done", done, words.say("Done"), self.back, look=widgets.PRIMARY, default=True)

    def _draw_head_start(self, canvas: Canvas, row: FRect) -> None:
        words, score = canvas.words, self.line_up.table.seats[self.index].head_start
        canvas.icon("star", (row.x - 14, row.centery), 24, theme.CORAL_EDGE)
        canvas.text(words.say("Head start"), FRect(row.x + 8, row.y, 190, row.h))
        stepper, points = FRect(row.right - 228, row.y, 220, row.h), words.count("{n} point", "{n} points", score)
        widgets.stepper(canvas, "head-start", stepper, points, partial(self._step, -1), partial(self._step, 1))
        note = words.say("It is said aloud at the start, and stands on the score sheet.")
        canvas.text(note, FRect(row.x + 8, row.bottom + 2, row.w - 8, 26), theme.SMALL, theme.SLATE)

    def _switch(self, key: str, is_on: bool) -> None:
        self.user.change_for(self.line_up.people[self.index], **{key: is_on})

    def _step(self, steps: int) -> None:
        scores, score = self.line_up.head_starts, self.line_up.table.seats[self.index].head_start
        self.line_up.set_head_start(self.index, min(max(score + steps * scores.step, 0), scores[-1]))
