"""The house rules of the game chosen in the menu: presets, and each option with a sentence on what it does."""

from functools import partial

from pygame import FRect

from game.engine.options import Ending, Options, Until
from game.session.seating import chosen_options, chosen_players, chosen_rules
from game.session.user import User
from game.storage.settings import HOUSE
from game.text import house_rules as wording
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.images import has_art
from game.ui.kit.scene import Page

_ROW = 76
_USUAL_LIMITS = {Until.POINTS: 5, Until.ROUNDS: 3}


class HouseRulesPage(Page):
    name = "house-rules"
    user: User

    def draw(self, canvas: Canvas) -> None:
        words, settings = canvas.words, self.user.settings
        rules = chosen_rules(settings)
        players = chosen_players(rules, settings)
        options, presets = chosen_options(rules, players, settings), rules.presets(players)
        room = self.frame(canvas, words.say("House rules for {game}", game=rules.title))
        labels = {name: wording.preset_name(name, words) for name in presets}
        current = next((name for name, preset in presets.items() if preset == options), HOUSE)
        # The little games have short names, and leave the others more room.
        little = {name: label for name, label in labels.items() if rules.for_options(presets[name]).variant}
        full = {name: label for name, label in labels.items() if name not in little}
        row = room.move_to(h=46, w=room.w - 84 * len(little))
        widgets.choice(canvas, "preset", row, full, current, self._choose_preset, current not in little)
        if little:
            row = FRect(row.right + 12, row.y, room.right - row.right - 12, row.h)
            widgets.choice(canvas, "preset", row, little, current, self._choose_preset, current in little)
        for index, name in enumerate(options.CHOICES):
            row = FRect(room.x - 8, room.y + 53 + index * _ROW, room.w + 16, _ROW - 4)
            canvas.panel(FRect(room.x, row.y - 2, room.w, 1.5), theme.SAND, 0)
            title = FRect(row.x + 14, row.y + 14, 380, 30)
            canvas.text(wording.option_name(name, words), title, theme.HEADING, theme.TEAL)
            canvas.text(wording.explain(options, name, words), FRect(title.x, row.y + 47, row.w - 28, 24))
            cell = FRect(row.right - 472, row.y + 4, 464, theme.TOUCH)
            if name == "ending":
                self._draw_ending(canvas, cell, options)
            else:
                choices = {text: wording.choice_name(name, text, words) for text in options.CHOICES[name]}
                widgets.choice(canvas, name, cell, choices, options.spelled()[name], partial(self._set, options, name))

        spare = FRect(room.x, room.y + 70 + _ROW * len(options.CHOICES), room.w, 0)
        spare.h = room.bottom - 10 - spare.y
        if spare.h > 100 and has_art(picture := f"pictures/{rules.key}"):
            canvas.art(picture, spare)

    def _draw_ending(self, canvas: Canvas, cell: FRect, options: Options) -> None:
        endings: list[Ending] = list(options.CHOICES["ending"].values())
        until, limit = options.ending
        limits = {kind: [ending.limit for ending in endings if ending.until == kind] for kind in Until}

        def choose(kind: Until, number: int) -> None:
            self._set(options, "ending", str(Ending(kind, min(limits[kind], key=lambda other: abs(other - number)))))

        kinds = {kind: wording.ending_name(kind, canvas.words) for kind in Until if limits[kind]}
        left = cell.move_to(w=316)
        if len(kinds) > 1:
            widgets.choice(canvas, "until", left, kinds, until, lambda kind: choose(kind, _USUAL_LIMITS.get(kind, 0)))
        else:
            canvas.text(kinds[until], left, theme.LABEL, align="right")
        number = FRect(cell.right - 136, cell.y, 136, cell.h)
        if len(limits[until]) > 1:
            less, more = (partial(choose, until, limit + step) for step in (-1, 1))
            widgets.stepper(canvas, "limit", number, str(limit), less, more)
        else:
            canvas.text(str(limit), number, theme.LABEL, align="center")

    def _choose_preset(self, name: str) -> None:
        settings = self.user.settings
        self.user.change(presets={**settings.presets, chosen_rules(settings).key: name})

    def _set(self, options: Options, name: str, text: str) -> None:
        settings = self.user.settings
        spelled = options.choosing(name, text).spelled()
        self.user.change(house_rules={**settings.house_rules, chosen_rules(settings).key: spelled})
        self._choose_preset(HOUSE)
