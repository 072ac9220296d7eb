"""The name and portrait of a profile or a guest."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.engine.history import LONGEST_NAME
from game.session.user import User
from game.storage.profiles import PORTRAITS, Profile, TableSeat
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control, Controls
from game.ui.kit.inputs import CONFIRM_KEYS
from game.ui.kit.scene import Page
from game.ui.scenes.family.keyboard import Keyboard

_FIELD = "name"


class NamePage(Page):
    """A name to type and a portrait to choose."""

    takes_text = True
    controls: Controls

    def _begin(self, name: str, portrait: str, needs_name: bool) -> None:
        self._name, self._portrait, self._needs_name = name, portrait, needs_name
        self._keyboard = Keyboard(self._write, self._rub_out)
        # Space also presses buttons, the one that opened this page too, and then arrives as text all the same.
        self._space_is_text = False

    @property
    def _lacks_name(self) -> bool:
        return self._needs_name and not self._name.strip()

    def _done(self) -> None:
        raise NotImplementedError

    def _draw_page(self, canvas: Canvas, title: str) -> FRect:
        """Returns the free room beside Done."""
        words, room = canvas.words, self.frame(canvas, title)
        right = FRect(room.x + 290, room.y + 4, room.w - 290, room.h - 4)
        self._draw_field(canvas, FRect(right.x, right.y, right.w, 96))
        self._draw_portraits(canvas, FRect(room.x, room.y, 264, room.h - 60))
        self._keyboard.draw(canvas, FRect(right.x, right.y + 116, right.w, 230), self._name, words)
        done = FRect(room.right - 220, room.bottom - 52, 220, 48)
        press = None if self._lacks_name else self._done
        widgets.button(canvas, "done", done, words.say("Done"), press, icon="check", look=widgets.PRIMARY)
        return FRect(room.x, done.y, 264, done.h)

    def _draw_field(self, canvas: Canvas, rect: FRect) -> None:
        heading, box = FRect(rect.x + 4, rect.y, rect.w - 8, 28), FRect(rect.x, rect.y + 34, rect.w, rect.h - 34)
        canvas.text(canvas.words.say("What is your name?"), heading, theme.HEADING, theme.TEAL)
        count = canvas.words.say("{used} of {most} characters", used=len(self._name), most=LONGEST_NAME)
        canvas.text(
            count, heading, theme.SMALL, theme.BERRY if len(self._name) == LONGEST_NAME else theme.SLATE, "right"
        )
        canvas.offer(Control(_FIELD, box, lambda: None, default=True, label=canvas.words.say("What is your name?")))
        canvas.panel(box, theme.WHITE)
        canvas.outline(box, theme.TEAL, 2.5)
        used = canvas.text(self._name, box.inflate(-40, -20), theme.TITLE, typed=True)
        canvas.panel(centred((used.right + 4, box.centery), 3, 34), theme.AMBER_EDGE, 1.5)

    def _draw_portraits(self, canvas: Canvas, rect: FRect) -> None:
        widgets.portrait(canvas, self._portrait, (rect.centerx, rect.y + 106), 196, "winning" if self._name else "calm")
        for index, portrait in enumerate(PORTRAITS):
            cell = centred((rect.x + 30 + index % 4 * 68, rect.y + 254 + index // 4 * 68), 60)
            canvas.offer(
                Control(
                    f"portrait:{portrait}",
                    cell,
                    partial(self._choose, portrait),
                    radius=30,
                    label=canvas.words.say("Take this picture"),
                )
            )
            if portrait == self._portrait:
                canvas.disc(cell.center, 68, theme.TEAL)
            widgets.portrait(canvas, portrait, cell.center, cell.w)
            if portrait == self._portrait:
                widgets.tick(canvas, (cell.right - 5, cell.y + 5), 22)

    def key(self, event: pygame.Event) -> bool:
        controls = self.controls
        is_writing = controls.device != "key" or controls.attends(_FIELD)
        self._space_is_text = is_writing
        if event.key == pygame.K_BACKSPACE:
            self._rub_out()
        elif event.key not in CONFIRM_KEYS or not is_writing:
            return False
        elif event.key != pygame.K_SPACE and not self._lacks_name:
            self._done()
        return True

    def typed(self, text: str) -> None:
        if text != " " or self._space_is_text:
            self._space_is_text = True
            self.controls.focus(_FIELD)
            self._write(text)

    def _write(self, text: str) -> None:
        plain = "".join(char for char in text if unicodedata.category(char) != "Cc")
        self._name = unicodedata.normalize("NFC", self._name + plain).lstrip()[:LONGEST_NAME]

    def _rub_out(self) -> None:
        self._name = self._name[:-1]

    def _choose(self, portrait: str) -> None:
        self._portrait = portrait


class GuestEditor(NamePage):
    name = "guest"
    guest: TableSeat
    named: Callable[[TableSeat], object]

    def __post_init__(self) -> None:
        self._begin(self.guest.name, self.guest.portrait or PORTRAITS[0], needs_name=False)

    def draw(self, canvas: Canvas) -> None:
        self._draw_page(canvas, canvas.words.say("Guest"))

    def back(self) -> None:
        self._done()

    def _done(self) -> None:
        self.named(replace(self.guest, name=self._name.strip(), portrait=self._portrait))
        self.scenes.pop()


class ProfileEditor(NamePage):
    name = "profile"
    user: User
    profile: Profile | None  # None makes a new one
    changed: Callable[[], object]

    def __post_init__(self) -> None:
        profile = self.profile
        present = [other for other in self.user.store.profiles() if not other.deleted]
        taken = [other.portrait for other in present]
        # Only one can be "You".
        needs_name = profile is None or any(not other.name and other.id != profile.id for other in present)
        portrait = profile.portrait if profile else min(PORTRAITS, key=taken.count)
        self._begin(profile.name if profile else "", portrait, needs_name)

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        rect = self._draw_page(canvas, words.say("Name and picture") if self.profile else words.say("New player"))
        if self.profile:
            ask = partial(self._ask_to_delete, self.profile)
            widgets.button(canvas, "delete", rect, words.say("Delete this player"), ask, icon="trash")

    def back(self) -> None:
        """Changes to a profile hold, as settings do. A new one is made only by Done."""
        if self.profile:
            self._done()
        else:
            super().back()

    def _done(self) -> None:
        store, name = self.user.store, self._name.strip()
        if self.profile:
            name = self.profile.name if self._lacks_name else name
            store.update(replace(self.profile, name=name, portrait=self._portrait))
            self.changed()
            self.scenes.pop()
        else:
            store.switch(store.create(name, self._portrait))
            self.scenes.show("home")

    def _ask_to_delete(self, profile: Profile) -> None:
        self.scenes.push("delete-profile", profile=profile, delete=partial(self._delete, profile))

    def _delete(self, profile: Profile) -> None:
        self.user.store.delete(profile)
        self.changed()
        self.scenes.pop()
