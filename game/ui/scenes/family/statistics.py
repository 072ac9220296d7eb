"""Wins by game and level, their chart, and the badges."""

from functools import partial

from pygame import FRect

from game.engine.games import GAMES
from game.engine.history import LEVELS
from game.storage.badges import BADGES
from game.storage.statistics import Tally, earned_badges, rated, tally
from game.text.badges import badge_name, badge_task
from game.text.menu import level_names
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.scenes.family.chart import ALONE, HELPED, chart_of, draw_chart
from game.ui.scenes.family.parts import ResultsPage, nothing_yet
from game.ui.scenes.family.wording import day

_BADGES_TAB = "badges"
_ROWS = (None, *LEVELS)  # None stands for all levels


class StatisticsPage(ResultsPage):
    name = "statistics"
    _level: str | None = None
    _badge: str = ""  # the one last pressed

    def __post_init__(self) -> None:
        self._tab = self.user.settings.game
        super().__post_init__()

    @property
    def spoken(self) -> str:
        words = self.user.words
        return f"{badge_name(self._badge, words)}. {badge_task(self._badge, words)}" if self._badge else super().spoken

    def summarise(self) -> None:
        by_level = {level: rated(self.results, self._tab, level) for level in _ROWS}
        self._tallies = {
            level: (tally(results, helped=False), tally(results, helped=True)) for level, results in by_level.items()
        }
        self._chart = chart_of(by_level[self._level]) if by_level[self._level] else None
        self._earned = earned_badges(self.results)

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        room = self.frame(canvas, words.say("Statistics"))
        badges = words.say("Badges: {earned} of {all}", earned=len(self._earned), all=len(BADGES))
        tabs = {key: rules.title for key, rules in GAMES.items()} | {_BADGES_TAB: badges}
        widgets.choice(canvas, "tab", FRect(room.x, room.y + 2, room.w, theme.TOUCH), tabs, self._tab, self._open_tab)
        below = FRect(room.x, room.y + 58, room.w, room.h - 58)
        if self._tab == _BADGES_TAB:
            self._draw_badges(canvas, below)
            return
        self._draw_levels(canvas, FRect(below.x, below.y, 400, below.h))
        beside = FRect(below.x + 416, below.y, below.w - 416, below.h)
        if self._chart:
            draw_chart(canvas, beside, self._chart, words)
        else:
            canvas.panel(beside, theme.WHITE)
            nothing_yet(canvas, beside, words.say("Finish a match, and your chart starts here."))

    def _draw_levels(self, canvas: Canvas, rect: FRect) -> None:
        words, cells = canvas.words, (rect.x + 140, rect.x + 270)
        for x, heading in zip(cells, (words.say("Won on your own"), words.say("Won with help")), strict=True):
            canvas.text(heading, FRect(x - 4, rect.y, 126, 22), theme.CAPTION, theme.TEAL, "center")
        step = (rect.h - 68) / len(_ROWS)
        for index, level in enumerate(_ROWS):
            row, is_chosen = FRect(rect.x, rect.y + 26 + index * step, rect.w, step - 4), level == self._level
            control = Control(f"level:{level or 'all'}", row, partial(self._choose_level, level), is_chosen)
            face = widgets.pressable(canvas, control, widgets.PAPER)
            if is_chosen:
                canvas.outline(face, theme.TEAL, 2.5)
                widgets.tick(canvas, (face.right - 6, face.y + 5), 17)
            label = level_names(words)[level] if level else words.say("All levels")
            canvas.text(label, FRect(face.x + 14, face.y, 122, face.h), theme.LABEL)
            for x, counted, colour in zip(cells, self._tallies[level], (ALONE, HELPED), strict=True):
                self._draw_tally(canvas, FRect(x, face.y, 118, face.h), counted, colour)
        note = words.say("Help means hints, undo, open cards or a known deal. Giving up counts as a loss.")
        canvas.text(note, FRect(rect.x + 4, rect.bottom - 42, rect.w - 8, 42), theme.SMALL, theme.SLATE)

    def _draw_tally(self, canvas: Canvas, cell: FRect, counted: Tally, colour: theme.Colour) -> None:
        if not counted.played:
            canvas.text("–", cell, theme.BODY, theme.SLATE, "center")
            return
        text = canvas.words.say("{won} of {played}", won=counted.won, played=counted.played)
        canvas.text(text, FRect(cell.x - 4, cell.centery - 18, cell.w + 8, 22), align="center")
        bar = FRect(cell.x + 4, cell.centery + 6, cell.w - 8, 9)
        canvas.panel(bar, theme.SAND)
        if counted.won:
            canvas.panel(FRect(bar.x, bar.y, max(bar.h, bar.w * counted.won / counted.played), bar.h), colour)

    def _draw_badges(self, canvas: Canvas, rect: FRect) -> None:
        chosen = self._badge or BADGES[0]
        shown = next((badge for badge in BADGES if canvas.controls.attends(f"badge:{badge}")), chosen)
        for index, badge in enumerate(BADGES):
            cell = widgets.columns(FRect(rect.x, rect.y + index // 6 * 146, rect.w, 140), 6)[index % 6]
            canvas.offer(Control(f"badge:{badge}", cell, partial(self._choose_badge, badge), badge == chosen))
            if badge == shown:
                canvas.panel(cell, theme.WHITE)
                canvas.outline(cell, theme.SAND_EDGE, 2)
            picture, is_earned = centred((cell.centerx, cell.y + 59), 104), badge in self._earned
            if is_earned:
                canvas.art(f"badges/{badge}", picture)
            else:
                widgets.faded_art(canvas, f"badges/{badge}", picture)
                widgets.badge(canvas, "lock", (picture.right - 18, picture.y + 74), 26, theme.SAND)
            name, ink = FRect(cell.x + 4, cell.bottom - 28, cell.w - 8, 24), theme.INK if is_earned else theme.SLATE
            canvas.text(badge_name(badge, canvas.words), name, theme.CAPTION, ink, "center")
        self._draw_task(canvas, FRect(rect.x, rect.bottom - 72, rect.w, 70), shown)

    def _draw_task(self, canvas: Canvas, rect: FRect, badge: str) -> None:
        words, match = canvas.words, self._earned.get(badge)
        canvas.panel(rect, theme.TEAL)
        canvas.art(f"badges/{badge}", centred((rect.x + 42, rect.centery), 58))
        line = FRect(rect.x + 82, rect.y + 8, rect.w - 100, 28)
        canvas.text(badge_name(badge, words), line, theme.HEADING, theme.CREAM)
        if match:
            state = words.say("Earned: {date}", date=day(match.date, words))
        else:
            state = words.say("Not earned yet") if badge == "first-win" else words.say("Earn it without help")
        canvas.text(state, line, theme.BODY, theme.MIST, "right")
        canvas.text(badge_task(badge, words), line.move(0, 27), theme.BODY, theme.CREAM)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.summarise()

    def _choose_level(self, level: str | None) -> None:
        self._level = level
        self.summarise()

    def _choose_badge(self, badge: str) -> None:
        self._badge = badge
