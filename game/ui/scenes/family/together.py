"""The page on which a table of several people is put together."""

from functools import partial

from pygame import FRect

from game.engine.games import GAMES
from game.engine.history import GUEST, Person
from game.session.line_up import LineUp
from game.session.user import User
from game.storage.store import SavedMatch
from game.text.house_rules import preset_name
from game.text.menu import level_names
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.scene import Page

_GAP = 10


class TogetherPage(Page):
    name = "together"
    user: User
    _looked_up: object = None

    def __post_init__(self) -> None:
        self._line_up = LineUp(self.user)
        self.refresh()

    def refresh(self) -> bool:
        line_up = self._line_up
        if is_stale := self._looked_up != (key := (line_up.table, self.user.words)):
            self._looked_up, self._characters, self._saved = key, line_up.characters(), line_up.unfinished
        return is_stale

    @property
    def situation(self) -> object:
        return self, len(self._line_up.table.seats)

    def draw(self, canvas: Canvas) -> None:
        words, line_up = canvas.words, self._line_up
        room = self.frame(canvas, words.say("Play together"))
        games = FRect(room.x, room.y + 2, 520, theme.TOUCH)
        self._draw_games(canvas, games)
        if presets := {name: preset_name(name, words) for name in line_up.presets}:
            rect = FRect(games.right + 28, games.y, room.right - games.right - 28, games.h)
            widgets.choice(canvas, "preset", rect, presets, line_up.table.preset, line_up.choose_preset)
        self._draw_seats(canvas, FRect(room.x, room.y + 62, room.w, 262))
        foot = FRect(room.x, room.bottom - 90, room.w, 88)
        if len(line_up.people) > 1:
            self._draw_manner(canvas, foot.move_to(w=games.w))
        elif not line_up.people:
            canvas.text(words.say("Press a seat and choose who sits there."), foot.move_to(w=games.w), theme.LARGE)
        self._draw_start(canvas, FRect(games.right + 28, foot.y, room.right - games.right - 28, foot.h))

    def _draw_games(self, canvas: Canvas, row: FRect) -> None:
        line_up, games = self._line_up, dict[str, tuple[str, str, str]]()
        for rules in GAMES.values():
            for name, options in rules.presets(rules.default_players).items():
                if rules.for_options(options).variant == name:
                    games[name] = (name, rules.key, name)
            games[rules.key] = (rules.title, rules.key, "standard")
        labels, chosen = {key: game[0] for key, game in games.items()}, line_up.variant or line_up.table.game

        def choose(key: str) -> None:
            if key != chosen:
                line_up.choose_game(*games[key][1:])

        widgets.choice(canvas, "game", row, labels, chosen, choose)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        seats = len(self._line_up.table.seats)
        places = seats + (seats < self._line_up.rules.table_sizes[-1])
        row = centred(room.center, min(room.w, places * 236), room.h)
        for index, cell in enumerate(widgets.columns(row, places, _GAP)):
            card = cell.move_to(h=cell.h - theme.TOUCH - 6)
            ask = partial(self.scenes.push, "seat", line_up=self._line_up, index=index)
            if index < seats:
                self._draw_seat(canvas, card, index, ask)
            else:
                label = canvas.words.say("One more")
                face = widgets.pressable(canvas, Control("add", card, ask, radius=20, label=label), widgets.PLAIN)
                canvas.disc((face.centerx, face.y + 78), 84, theme.WHITE)
                canvas.icon("plus", (face.centerx, face.y + 78), 44, theme.TEAL)
                canvas.text(label, FRect(face.x + 6, face.y + 146, face.w - 12, 30), theme.LABEL, align="center")

    def _draw_seat(self, canvas: Canvas, card: FRect, index: int, ask: widgets.Press) -> None:
        words, line_up = canvas.words, self._line_up
        seat, character, person = line_up.table.seats[index], self._characters[index], line_up.people.get(index)
        kind = words.say("Guest") if seat.profile == GUEST else "" if person else level_names(words)[seat.level]
        control = Control(f"seat:{index}", card, ask, radius=20, label=f"{character.name}. {kind}".strip())
        face = widgets.pressable(canvas, control, widgets.PAPER if person else widgets.PLAIN)
        size = min(128, face.w - 20)
        mood = "winning" if canvas.controls.attends(control.id) else "calm"
        widgets.portrait(canvas, character.portrait, (face.centerx, face.y + 78), size, mood)
        widgets.badge(canvas, "exchange", (face.right - 22, face.y + 22), 28, theme.SAND if person else theme.CREAM)
        name = FRect(face.x + 6, face.y + 146, face.w - 12, 30)
        canvas.text(character.name, name, theme.HEADING, align="center", typed=True)
        canvas.text(kind, name.move(0, 28).move_to(h=24), theme.SMALL, theme.SLATE, "center")
        if seat.head_start:
            tag = FRect(face.x + 8, face.y + 8, 50, 28)
            canvas.panel(tag, theme.FOREST)
            canvas.text(f"+{seat.head_start}", tag, theme.LABEL, theme.WHITE, "center")
        if person:
            self._draw_help(canvas, FRect(card.x, card.bottom + 6, card.w, theme.TOUCH), index, person)

    def _draw_help(self, canvas: Canvas, rect: FRect, index: int, person: Person) -> None:
        settings = self.user.settings_of(person)
        ask = partial(self.scenes.push, "seat-help", line_up=self._line_up, index=index)
        label = canvas.words.say("Help")
        face = widgets.pressable(canvas, Control(f"help:{index}", rect, ask, label=label), widgets.PLAIN)
        aids = {
            "hint": settings.hints_together,
            "warning": settings.warn_costly,
            "tracker": settings.tracker,
            "speak": settings.read_aloud,
        }
        icons = [icon for icon, is_on in aids.items() if is_on]
        width = canvas.measure(label, theme.CAPTION).x + 4
        step = min(26, (face.w - width - 14) / len(aids))
        left = face.centerx - (width + step * len(icons)) / 2
        canvas.text(label, FRect(left, face.y, width, face.h), theme.CAPTION)
        for place, icon in enumerate(icons):
            canvas.icon(icon, (left + width + (place + 0.5) * step, face.centery), step - 4, theme.CORAL_EDGE)

    def _draw_manner(self, canvas: Canvas, room: FRect) -> None:
        words, is_open = canvas.words, self._line_up.table.cards_on_table
        labels = {False: words.say("Hidden cards"), True: words.say("Cards on the table")}
        widgets.choice(canvas, "open", room.move_to(h=theme.TOUCH), labels, is_open, self._line_up.lay_cards_on_table)
        text = (
            words.say("You all see each other's cards. The computer's players do not.")
            if is_open
            else words.say("You take turns at the screen, and the others look away.")
        )
        canvas.text(text, FRect(room.x + 4, room.y + 48, room.w - 8, room.h - 48), theme.BODY, theme.SLATE, "center")

    def _draw_start(self, canvas: Canvas, room: FRect) -> None:
        words, saved = canvas.words, self._saved
        main = partial(widgets.button, canvas, icon="play", look=widgets.PRIMARY, default=True, style=theme.HEADING)
        room = room.move_to(h=72)
        if saved:
            new, resume = widgets.columns(room, 2)
            widgets.button(canvas, "play", new, words.say("New match"), partial(self._ask_to_end, saved))
            main("continue", resume, words.say("Continue"), partial(self._resume, saved), style=theme.LABEL)
        else:
            main("play", room, words.say("Play"), self._play if self._line_up.people else None)

    def _play(self) -> None:
        self.user.store.remember_table(self._line_up.table)
        self.scenes.show("match", history=self._line_up.match())

    def _ask_to_end(self, saved: SavedMatch) -> None:
        def start() -> None:
            self.user.store.abandon(saved)
            self._play()

        words, title = self.user.words, saved.variant or GAMES[saved.game].title
        text = words.say("Your match of {game} is not finished. A new one ends it.", game=title)
        self.scenes.push(
            "question", title=words.say("Start a new match?"), text=text, yes=words.say("New match"), agreed=start
        )

    def _resume(self, saved: SavedMatch) -> None:
        if history := self.user.store.load(saved):
            self.scenes.show("match", history=history)
        self._looked_up = None
