"""The finished matches, newest first."""

from dataclasses import field
from functools import partial

import pygame
from pygame import FRect

from game.engine.games import GAMES
from game.storage.results import BOT, Outcome, Result
from game.storage.statistics import earned_badges
from game.text.menu import level_names
from game.text.words import number
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.notices import Notices
from game.ui.scenes.family.parts import Pager, ResultsPage, nothing_yet
from game.ui.scenes.family.wording import OUTCOMES, day_and_time

_ROWS, _ROW_HEIGHT = 6, 62
_OUTCOME_ICONS = {Outcome.WON: "trophy", Outcome.SHARED: "trophy", Outcome.GAVE_UP: "flag"}


class HistoryPage(ResultsPage):
    name = "history"
    notices: Notices
    _game: str = ""  # all of them
    _pager: Pager = field(default_factory=lambda: Pager(_ROWS))

    def summarise(self) -> None:
        self._listed = [result for result in reversed(self.results) if self._game in ("", result.game)]
        self._pager.fit(len(self._listed))
        self._earned = earned_badges(self.results)

    def key(self, event: pygame.Event) -> bool:
        return self._pager.key(event)

    def wheel(self, notches: int) -> bool:
        return self._pager.turn(-notches)

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        room = self.frame(canvas, words.say("Past matches"))
        games = {"": words.say("All games")} | {key: rules.title for key, rules in GAMES.items()}
        widgets.choice(canvas, "game", FRect(room.x, room.y + 2, 440, theme.TOUCH), games, self._game, self._filter)
        for index, result in enumerate(self._pager.shown(self._listed)):
            row = FRect(room.x, room.y + 58 + index * _ROW_HEIGHT, room.w, _ROW_HEIGHT - 5)
            control = Control(f"match:{index}", row, partial(self._open, result), default=index == 0)
            self._draw_row(canvas, widgets.pressable(canvas, control, widgets.PAPER), result)
        self._pager.draw(canvas, FRect(room.right - 330, room.y + 2, 330, theme.TOUCH), words)
        if not self._listed:
            nothing_yet(canvas, room, words.say("Every match you finish is kept here, to look at or play again."))

    def _draw_row(self, canvas: Canvas, row: FRect, result: Result) -> None:
        words, emblem = canvas.words, (row.x + 32, row.centery)
        canvas.disc(emblem, 40, theme.AMBER if result.is_win else theme.SAND)
        canvas.icon(
            _OUTCOME_ICONS.get(result.outcome, "cards"), emblem, 24, theme.INK if result.is_win else theme.SLATE
        )
        is_together = sum(profile != BOT for profile in result.profiles) > 1
        columns = (
            (64, words.say(OUTCOMES[result.outcome]), day_and_time(result.date, words)),
            (240, result.title, words.say("Together") if is_together else level_names(words).get(result.level, "")),
        )
        for x, above, below in columns:
            canvas.text(above, FRect(row.x + x, row.y + 6, 170, 24), theme.LABEL)
            canvas.text(below, FRect(row.x + x, row.y + 29, 170, 20), theme.SMALL, theme.SLATE)
        for place, seat in enumerate(sorted(range(len(result.scores)), key=lambda seat: seat != result.seat)):
            chip = centred((row.x + 388 + place * 45, row.centery), 41, 30)
            canvas.panel(chip, theme.SAND if place else theme.TEAL, 10)
            score = number(result.scores[seat])
            canvas.text(score, chip, theme.LABEL, theme.INK if place else theme.CREAM, "center")
        if result.aids:
            canvas.icon("hint", (row.x + 652, row.centery), 20, theme.CORAL_EDGE)
            canvas.text(words.say("With help"), FRect(row.x + 666, row.y, 80, row.h), theme.SMALL, theme.SLATE)
        badges = [badge for badge, match in self._earned.items() if match.id == result.id]
        for place, badge in enumerate(badges):
            step = min(36, 150 / len(badges))
            canvas.art(f"badges/{badge}", centred((row.right - 66 - place * step, row.centery), 44))
        canvas.icon("next", (row.right - 24, row.centery), 20, theme.SLATE)

    def _filter(self, game: str) -> None:
        self._game, self._pager.page = game, 0
        self.summarise()

    def _open(self, result: Result) -> None:
        if history := self.user.store.matches.load(result.id):
            self.scenes.push("past-match", history=history, result=result)
        else:
            self.notices.add(self.user.words.say("This match cannot be opened."))
            self.reload()
