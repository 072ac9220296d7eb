"""The end of a round, and of the match."""

from functools import partial

from pygame import FRect

from game.engine.events import Closed
from game.engine.options import Until
from game.session.intents import Command
from game.session.model import NewBadge
from game.session.seating import rematch
from game.text import results as wording
from game.text.badges import badge_name
from game.text.together import head_starts
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.confetti import Confetti
from game.ui.table import standings
from game.ui.table.scene import TableScene

_SEEN_FROM = 0.5  # of the count


class Results(TableScene):
    name = "results"
    _counted: float = 0.0  # from 0 to 1, as the round is added up

    def __post_init__(self) -> None:
        model, moves = self.model, bool(self.user.motion)
        self._counted = float(not moves or self._closing is not None)
        if model.board.winners:
            # An Enter from before the end must not carry the player past the name of the winner.
            self.send(Command.CANCEL_HINT)
        self._confetti = Confetti(theme.CELEBRATION if self._has_won and moves else 0)

    @property
    def _has_won(self) -> bool:
        """Whether anybody at the screen has."""
        return any(seat in self.model.board.winners for seat in self.model.people or (self.model.seat,))

    @property
    def _closing(self) -> Closed | None:
        event = self.model.view.events[-1]
        return event if isinstance(event, Closed) else None

    @property
    def is_counted(self) -> bool:
        return self._counted >= 1

    @property
    def spoken(self) -> str:
        model = self.model
        return wording.spoken(model.board, self._closing, model.names, self.user.words) if self.is_counted else ""

    def update(self, seconds: float) -> bool:
        changed = self._confetti.update(seconds) if self.is_counted else True
        self._counted = min(1.0, self._counted + seconds / (theme.COUNT_UP * (self.user.motion or 1)))
        return super().update(seconds) or changed

    def hurry(self) -> bool:
        counted, self._counted = self._counted, 1.0
        self.display.invalidate()
        # Enter leaves the results at once, unless it was meant for the last trick or no winner has been named yet.
        is_stray = counted < _SEEN_FROM and not self.shared.keys.follows_h
        return is_stray or (counted < 1 and bool(self.model.board.winners))

    def draw(self, canvas: Canvas) -> None:
        model, board = self.model, self.model.board
        widgets.festive_backdrop(canvas)
        notes = self._notes()
        has_buttons = not model.is_watching
        # A badge takes the place of the notes when it comes in, and should not move the rows.
        for_badges = model.badges or (board.winners and has_buttons and notes)
        foot = 48 if for_badges else (26 if canvas.larger_text else 22) * len(notes) + 6 * bool(notes)
        row_height = min(76, (352 - foot) / board.players)
        box = centred(canvas.area.center, 840, (164 if has_buttons else 106) + foot + row_height * board.players)
        canvas.panel(box, theme.CREAM, 26, shadow=12)
        self._draw_heading(canvas, FRect(box.x + 24, box.y + 12, box.w - 48, 72))
        rows = FRect(box.x + 20, box.y + 88, box.w - 40, row_height * board.players)
        standings.draw_standings(canvas, model, rows, self._counted, self._closing is None)
        below = FRect(rows.x, rows.bottom + 2, rows.w, foot)
        if model.badges and self.is_counted:
            self._draw_badges(canvas, below, model.badges[:4])
        else:
            canvas.text("\n".join(notes), below, align="center", typed=bool(model.people))
        if has_buttons:
            self._draw_buttons(canvas, FRect(rows.x, box.bottom - 66, rows.w, 50))
        self._confetti.draw(canvas)

    def _notes(self) -> list[str]:
        model, words = self.model, self.user.words
        notes = [] if self._closing else wording.outlook(model.board, model.names, words)
        if model.head_start and (model.board.winners or len(model.board.results) == 1):
            notes.append(head_starts(model.head_start, model.names, words))
        return notes

    def _draw_heading(self, canvas: Canvas, room: FRect) -> None:
        model = self.model
        title, line = wording.headline(model.board, self._closing, model.names, canvas.words)
        if not self.is_counted and model.board.objective.counts_points:
            title, line = canvas.words.say("Counting the points …"), ""
        above = room.inflate(-150, 0).move_to(h=44)
        used = canvas.text(title, above, theme.TITLE, theme.TEAL, "center", typed=bool(model.people))
        below = FRect(room.x + 70, room.y + 44, room.w - 140, 24)
        canvas.text(line, below, theme.BODY, theme.SLATE, "center")
        if self._has_won and self.is_counted:
            for x in (used.left - 36, used.right + 36):
                canvas.art("pictures/trophy", centred((x, used.centery), 50))

    def _draw_badges(self, canvas: Canvas, room: FRect, shown: tuple[NewBadge, ...]) -> None:
        row = centred(room.center, 200 * len(shown), room.h)
        for (badge, seat), cell in zip(shown, widgets.columns(row, len(shown)), strict=True):
            canvas.art(f"badges/{badge}", FRect(cell.x, cell.y, cell.h, cell.h))
            label = FRect(cell.x + cell.h + 6, cell.y + 3, cell.w - cell.h - 6, 20)
            if self.model.people:
                whose = canvas.words.say("New for {name}", name=self.model.names[seat])
                canvas.text(whose, label, theme.SMALL, theme.SLATE, typed=True)
            else:
                canvas.text(canvas.words.say("New badge"), label, theme.SMALL, theme.SLATE)
            canvas.text(badge_name(badge, canvas.words), label.move(0, 18), theme.CAPTION)

    def _draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        words, board = canvas.words, self.model.board
        can_stop = not board.winners and board.options.ending.until != Until.ROUNDS
        has_sheet = can_stop or len(board.results) > 1
        cells = widgets.columns(room, 4)
        if can_stop:  # five labels would not fit, so the sheet is a square with its icon
            first, *rest = widgets.columns(room.move_to(w=room.w - room.h - 8), 4)
            cells = [first, rest[0].move_to(w=room.h), *(cell.move(room.h + 8, 0) for cell in rest)]

        def button(control_id: str, cell: int, label: str, press: widgets.Press, icon: str) -> None:
            look = widgets.PRIMARY if cell == -1 else widgets.PLAIN
            # The hand lay here a moment ago, so a click during the count only ends the count.
            press = press if self.is_counted or control_id == "go-on" else self.hurry
            widgets.button(canvas, control_id, cells[cell], label, press, icon=icon, look=look, default=cell == -1)

        label, icon = (words.say("Map"), "map") if self.session.stop else (words.say("Menu"), "home")
        button("menu", 0, label, self.leave, icon)
        if has_sheet:
            button("sheet", 1, words.say("Score sheet"), partial(self.open_dialog, "sheet"), "sheet")
        if board.results:
            button("review", 1 + has_sheet, words.say("Review"), self._review, "review")
        if can_stop:
            button("stop", 3, words.say("Stop here"), self._ask_stop, "flag")
        if board.winners and self.session.stop:
            button("go-on", -1, words.say("Go on"), partial(self.send, Command.GO_ON), "next")
        elif board.winners:
            button("again", -1, words.say("Play again"), self._again, "play")
        else:
            button("go-on", -1, words.say("Next round"), partial(self.send, Command.GO_ON), "next")

    def _review(self) -> None:
        model = self.model

        def review(seat: int) -> None:
            self.scenes.push("review", history=self.session.history, seat=seat, round_number=len(model.board.results))

        if len(model.people) > 1:
            self.scenes.push("whose-review", model=model, chosen=review)
        else:
            review(model.seat)

    def _again(self) -> None:
        self.scenes.show(
            "match", history=rematch(self.session.history, self.user.profile.name, self.user.settings.level)
        )

    def _ask_stop(self) -> None:
        words, stop = self.user.words, partial(self.send, Command.STOP)
        title, text = words.say("End the match here?"), words.say("The highest score wins.")
        self.scenes.push("question", title=title, text=text, yes=words.say("End it"), agreed=stop)

    def back(self) -> None:
        if self.model.board.winners:
            self.leave()
        else:
            super().back()
