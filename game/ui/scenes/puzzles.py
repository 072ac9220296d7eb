"""All puzzles, from easy to hard, with the stars won."""

import math
from functools import partial

from pygame import FRect

from game.coach.puzzles import all_puzzles
from game.session.puzzle_progress import MOST_STARS, next_unsolved, stars_of
from game.session.user import User
from game.text.puzzles import band_names
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.scene import Page

_HEAD, _LABEL = 88, 84
_BAND_SUITS = "DHSC"


class PuzzlesPage(Page):
    name = "puzzles"
    user: User

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, canvas.words.say("Puzzles"))
        following = next_unsolved(self.user.profile)
        self._draw_head(canvas, room.move_to(h=_HEAD - 8), following)
        names, count = band_names(canvas.words), len(all_puzzles())
        across, height = math.ceil(count / len(names)), (room.h - _HEAD) / len(names)
        for band, name in enumerate(names):
            row = FRect(room.x, room.y + _HEAD + band * height, room.w, height - 8)
            canvas.art(f"suits/{_BAND_SUITS[band]}", centred((row.x + _LABEL / 2 - 4, row.y + 24), 26))
            canvas.text(name, FRect(row.x - 6, row.y + 40, _LABEL + 4, 22), theme.CAPTION, theme.TEAL, "center")
            cells = widgets.columns(FRect(row.x + _LABEL, row.y, row.w - _LABEL, row.h), across, 6)
            for place, cell in zip(range(band * across, count), cells, strict=False):
                self._draw_tile(canvas, cell, place, place == following)

    def _draw_head(self, canvas: Canvas, room: FRect, following: int | None) -> None:
        words = canvas.words
        stars = [stars_of(self.user.profile, puzzle) for puzzle in all_puzzles()]
        picture = "pictures/trophy" if following is None else "pictures/puzzles"
        canvas.art(picture, FRect(room.x, room.y - 4, 112, room.h + 4))
        text = FRect(room.x + 124, room.y + 4, 400, 30)
        solved = words.say("{solved} of {all} solved", solved=sum(map(bool, stars)), all=len(stars))
        canvas.text(solved, text, theme.HEADING, theme.TEAL)
        line = words.say("The last tricks of a game. There is always a plan that cannot fail. Can you find it?")
        canvas.text(line, text.move(0, 30).move_to(h=42), theme.BODY, theme.SLATE, top=True)
        count = FRect(room.right - 330, room.centery - 20, 112, 40)
        canvas.panel(count, theme.WHITE, 20)
        widgets.star(canvas, (count.x + 22, count.centery), 26, won=True)
        total = f"{sum(stars)}/{MOST_STARS * len(stars)}"
        canvas.text(total, FRect(count.x + 36, count.y, count.w - 42, count.h), theme.LABEL, align="center")
        if following is not None:
            button, label = FRect(room.right - 204, room.centery - 26, 204, 52), words.say("Next puzzle")
            press = partial(self.scenes.push, "puzzle", place=following)
            widgets.button(canvas, "next", button, label, press, icon="play", look=widgets.PRIMARY, default=True)

    def _draw_tile(self, canvas: Canvas, cell: FRect, place: int, is_next: bool) -> None:
        puzzle = all_puzzles()[place]
        stars = stars_of(self.user.profile, puzzle)
        look = widgets.PRIMARY if is_next else widgets.CHOSEN if stars else widgets.PAPER
        control = Control(f"puzzle:{place + 1}", cell, partial(self.scenes.push, "puzzle", place=place))
        face = widgets.pressable(canvas, control, look)
        canvas.text(str(place + 1), FRect(face.x, face.y + 2, face.w, 28), theme.HEADING, look.ink, "center")
        tag = centred((face.centerx, face.y + 39), 42, 16)
        canvas.panel(tag, theme.SAND if puzzle.board.objective.has_targets else theme.MIST, 8)
        canvas.text(puzzle.board.rules.title, tag, theme.TINY, align="center")
        for index in range(MOST_STARS):
            centre = (face.centerx + (index - 1) * 17, face.bottom - 15)
            if is_next:
                canvas.icon("star-empty", centre, 17, theme.INK)
            else:
                widgets.star(canvas, centre, 17, index < stars)
