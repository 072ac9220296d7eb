"""A puzzle on the real table."""

from functools import partial

from pygame import FRect

from game.coach.puzzles import all_puzzles
from game.coach.tracker import cards_out
from game.controller.puzzle import MOST_STARS, Effort, PuzzleSitting, next_unsolved, rewarded
from game.text import puzzles as wording
from game.ui import routes, theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, centred
from game.ui.confetti import Confetti
from game.ui.table.guide import Bubble, Guide, Offer
from game.ui.table.table import Table

_OUT_ZOOM, _OUT_STEP, _OUT_LABEL = 0.5, 34, 104


def open_puzzle(app: App, place: int, effort: Effort | None = None) -> None:
    sitting = PuzzleSitting(all_puzzles()[place], effort or Effort())
    app.scenes.push(routes.table(app, sitting, PuzzleGuide(sitting, place)))


class PuzzleGuide(Guide):
    is_match = False

    def __init__(self, sitting: PuzzleSitting, place: int) -> None:
        self._sitting = sitting
        self._place = place
        self._stars = 0  # once solved
        self._ended = False
        self._confetti = Confetti(0)
        self._now = 0.0
        self.open_cards = sitting.puzzle.is_open
        self.hidden = frozenset({"roles", "score"} if sitting.puzzle.board.targets else {"roles"})

    def update(self, table: Table) -> None:
        app, sitting = table.app, self._sitting
        if self._confetti.update(app.now - self._now):
            app.redraw()
        self._now = app.now
        ended = (sitting.is_solved or (sitting.is_failed and bool(sitting.slip))) and not table.playback.is_animating
        if ended and not self._ended:
            app.controls.focus(None)
            app.sound("win" if sitting.is_solved else "loss")
            app.redraw()
            if sitting.is_solved:
                self._stars = sitting.effort.stars
                self._confetti = Confetti(theme.CELEBRATION if app.motion else 0)
                app.store.update(rewarded(app.store.profile, sitting.puzzle, self._stars))
            else:
                sitting.go_back_to_slip()
                table.restart(sitting, deal=False)
            self._ended, self.can_undo = True, False

    def holds(self, table: Table) -> bool:
        return self._sitting.is_solved or self._sitting.is_failed

    def bubble(self, table: Table) -> Bubble | None:
        sitting, words, board = self._sitting, table.app.words, table.view.board
        shelf = Offer("shelf", words.say("Puzzles"), partial(self.leave, table))
        if self._stars:
            following = next_unsolved(table.app.store.profile, self._place)
            onward = (
                [] if following is None else [Offer("next", words.say("Next"), partial(self._go, table, following))]
            )
            return Bubble(wording.success(self._stars, words), "winning", offers=(shelf, *onward))
        if sitting.slip and sitting.slipped_trick:
            again = Offer("again", words.say("Try again"), partial(self._go, table, self._place))
            text = wording.failure(sitting.slip.card, sitting.slipped_trick, words)
            return Bubble(text, "thinking", (sitting.slip.card,), offers=(shelf, again))
        if not board.tricks:
            return Bubble(wording.task(sitting.puzzle, words), "pointing")
        return Bubble(wording.progress(board, words)) if table.turn else None

    def _go(self, table: Table, place: int) -> None:
        self.leave(table)
        open_puzzle(table.app, place, self._sitting.effort if place == self._place else None)

    def draw(self, table: Table, canvas: Canvas) -> None:
        words, tools = table.app.words, table.layout.tools
        name = words.say("Puzzle {number}", number=self._place + 1)
        canvas.text(name, tools.move_to(w=tools.w - theme.TOUCH - 10), theme.LABEL, theme.MIST, "right")
        if self._stars:
            self._draw_stars(table, canvas)
        elif not self.open_cards:
            self._draw_cards_out(table, canvas)
        self._confetti.draw(canvas)

    def _draw_cards_out(self, table: Table, canvas: Canvas) -> None:
        if not (cards := cards_out(table.view)):
            return
        width = _OUT_LABEL + _OUT_STEP * (len(cards) - 1) + theme.CARD[0] * _OUT_ZOOM + 22
        box = FRect(0, table.layout.trump.y - 2, width, 80).move_to(centerx=table.layout.centre.x)
        canvas.panel(box, theme.DEEP, 16)
        label = FRect(box.x + 10, box.y + 4, _OUT_LABEL - 6, box.h - 8)
        canvas.text(table.app.words.say("The others hold these:"), label, theme.SMALL, theme.CREAM, "center")
        left = box.x + _OUT_LABEL + 12 + theme.CARD[0] * _OUT_ZOOM / 2
        for index, card in enumerate(cards):
            canvas.card(card, (left + index * _OUT_STEP, box.centery), _OUT_ZOOM)

    def _draw_stars(self, table: Table, canvas: Canvas) -> None:
        box = centred(table.layout.centre, 300, 150)
        canvas.panel(box, theme.CREAM, 26, shadow=12)
        title = FRect(box.x, box.y + 12, box.w, 44)
        canvas.text(table.app.words.say("Solved!"), title, theme.TITLE, theme.TEAL, "center")
        for index in range(MOST_STARS):
            is_middle = index == 1
            centre = (box.centerx + (index - 1) * 78, box.y + (96 if is_middle else 102))
            widgets.star(canvas, centre, 76 if is_middle else 62, index < self._stars)
