"""Who is playing: switch to a profile, add one, or bring a deleted one back."""

from functools import partial

import pygame
from pygame import FRect

from game.session.user import User
from game.storage.profiles import Profile
from game.storage.store import DAYS_TO_TAKE_BACK
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control, Controls
from game.ui.kit.scene import Page
from game.ui.scenes.family.parts import Pager
from game.ui.scenes.family.wording import shown_name

_IN_A_ROW, _GAP = 5, 16


class ProfilesPage(Page):
    name = "profiles"
    user: User
    controls: Controls
    _changes: int = 0

    def __post_init__(self) -> None:
        self.user.store.erase_expired()
        self._pager = Pager(2 * _IN_A_ROW)
        self._reload()
        self._pager.page = self._tiles.index(self.user.profile) // self._pager.per_page

    def _reload(self) -> None:
        profiles = self.user.store.profiles()
        # None is the tile that adds a player.
        self._tiles = [
            *(each for each in profiles if not each.deleted),
            None,
            *(each for each in profiles if each.deleted),
        ]
        self._pager.fit(len(self._tiles))
        self._changes += 1

    @property
    def situation(self) -> object:
        return self, self._changes

    def key(self, event: pygame.Event) -> bool:
        return self._pager.key(event)

    def wheel(self, notches: int) -> bool:
        return self._pager.turn(-notches)

    def back(self) -> None:
        # The menu below may be that of a profile which has since been deleted.
        self.scenes.show("home")

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, canvas.words.say("Who is playing?"), panel=False)
        tiles = self._pager.shown(self._tiles)
        if self._pager.pages > 1:
            room.h -= 50
        is_crowded = len(self._tiles) > _IN_A_ROW
        per_row = _IN_A_ROW if self._pager.pages > 1 or not is_crowded else (len(tiles) + 1) // 2
        rows = [tiles[start : start + per_row] for start in range(0, len(tiles), per_row)]
        width = 200 if len(self._tiles) < _IN_A_ROW else 168
        height = room.h / 2 - 10 if is_crowded else width + 116
        top = room.y if is_crowded else room.centery - height / 2 - 20
        for row, profiles in enumerate(rows):
            left = room.centerx - (len(profiles) * (width + _GAP) - _GAP) / 2
            for column, profile in enumerate(profiles):
                self._tile(
                    canvas, FRect(left + column * (width + _GAP), top + row * (height + 12), width, height), profile
                )
        self._pager.draw(canvas, centred((room.centerx, room.bottom + 26), 300, 44), canvas.words, widgets.DARK)

    def _tile(self, canvas: Canvas, cell: FRect, profile: Profile | None) -> None:
        card = FRect(cell.x, cell.y, cell.w, cell.h - theme.TOUCH - 6)
        below = centred((cell.centerx, cell.bottom - theme.TOUCH / 2), cell.w, theme.TOUCH)
        if profile is None:
            face = widgets.pressable(canvas, Control("new", card, partial(self._edit, None), radius=20), widgets.DARK)
            picture, name, _ = _parts(face)
            canvas.disc(picture.center, 0.7 * picture.w, theme.AMBER, shadow=5)
            canvas.icon("plus", picture.center, 0.36 * picture.w, theme.INK)
            canvas.text(canvas.words.say("New player"), name, theme.HEADING, theme.CREAM, "center")
        elif profile.deleted:
            self._deleted(canvas, card, profile, (self.user.today() - profile.deleted).days)
            label, bring_back = canvas.words.say("Bring back"), partial(self._bring_back, profile)
            widgets.button(canvas, f"bring-back:{profile.id}", below, label, bring_back, icon="undo", look=widgets.DARK)
        else:
            self._present(canvas, card, profile)
            label, edit = canvas.words.say("Edit"), partial(self._edit, profile)
            widgets.button(canvas, f"edit:{profile.id}", below, label, edit, icon="edit", look=widgets.DARK)

    def _present(self, canvas: Canvas, card: FRect, profile: Profile) -> None:
        is_playing = profile.id == self.user.profile.id
        control = Control(f"profile:{profile.id}", card, partial(self._switch, profile), is_playing, radius=20)
        face = widgets.pressable(canvas, control, widgets.TILE)
        picture, name, note = _parts(face)
        mood = "winning" if canvas.controls.attends(control.id) else "calm"
        widgets.portrait(canvas, profile.portrait, picture.center, picture.w, mood)
        canvas.text(shown_name(profile, canvas.words), name, theme.HEADING, theme.INK, "center", typed=True)
        stars = str(sum(profile.stars.values()))
        width = canvas.measure(stars, theme.LABEL).x
        canvas.icon("star", (note.centerx - width / 2 - 3, note.centery), 19, theme.AMBER_EDGE)
        canvas.text(stars, centred((note.centerx + 11, note.centery), width, note.h), theme.LABEL, theme.SLATE)
        if is_playing:
            canvas.outline(face, theme.AMBER, 4, 20)
            widgets.tick(canvas, (face.right - 12, face.y + 12), 32)

    def _deleted(self, canvas: Canvas, card: FRect, profile: Profile, days_ago: int) -> None:
        canvas.panel(card, theme.DEEP, 20)
        picture, name, note = _parts(card)
        widgets.faded_art(canvas, f"portraits/{profile.portrait}-calm", picture)
        canvas.text(shown_name(profile, canvas.words), name, theme.HEADING, theme.MIST, "center", typed=True)
        days = min(max(DAYS_TO_TAKE_BACK - days_ago, 1), DAYS_TO_TAKE_BACK)
        text = canvas.words.count("Kept for {n} more day", "Kept for {n} more days", days)
        canvas.text(text, note, theme.SMALL, theme.MIST, "center")

    def _switch(self, profile: Profile) -> None:
        self.user.store.switch(profile)
        self.scenes.show("home")

    def _edit(self, profile: Profile | None) -> None:
        self.scenes.push("profile", profile=profile, changed=self._reload)

    def _bring_back(self, profile: Profile) -> None:
        self.user.store.bring_back(profile)
        self._reload()
        self.controls.focus(f"profile:{profile.id}")


def _parts(card: FRect) -> tuple[FRect, FRect, FRect]:
    """The places of a tile's picture, name and note."""
    margin = card.h * 0.06
    note = FRect(card.x + 8, card.bottom - 22 - margin, card.w - 16, 22)
    name = FRect(note.x, note.y - 30, note.w, 30)
    room = FRect(card.x, card.y + margin, card.w, name.y - card.y - margin)
    return centred(room.center, min(room.h - margin / 2, card.w - 36)), name, note
