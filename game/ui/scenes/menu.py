"""The first screen: learn on the left, play on the right."""

from functools import partial

from pygame import FRect

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.session.characters import usual_opponents
from game.session.seating import chosen_options, chosen_players, chosen_rules, match_from, resumed
from game.session.user import User
from game.storage.settings import HOUSE
from game.storage.store import SavedMatch
from game.text import menu as wording
from game.text.games import game_summary
from game.text.house_rules import preset_name
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.images import has_art
from game.ui.kit.scene import Scene
from game.ui.kit.window import Window


class Menu(Scene):
    name = "menu"
    user: User
    window: Window
    _looked_up: object = None
    _saved: tuple[SavedMatch, ...] = ()
    _suggested: str | None = None

    @property
    def _is_learner(self) -> bool:
        """A child who strays here takes the yellow button, so for a learner that leads back to the map."""
        return self.user.settings.opens_on == "journey"

    @property
    def _rules(self) -> Rules:
        return chosen_rules(self.user.settings)

    @property
    def _offered_presets(self) -> list[str]:
        """The others are on the page of house rules."""
        return list(self._rules.presets(chosen_players(self._rules, self.user.settings)))[:2]

    @property
    def _unfinished(self) -> SavedMatch | None:
        return next((saved for saved in self._saved if saved.game == self._rules.key), None)

    @property
    def spoken(self) -> str:
        if self._is_learner:
            return self.user.words.say("The menu. Press the owl to get back to your journey.")
        return self.user.words.say("The menu. The owl teaches you, and the yellow button starts a match.")

    def back(self) -> None:
        if self.window.is_fullscreen:
            self.window.toggle_fullscreen()

    def refresh(self) -> bool:
        store, level = self.user.store, self.user.settings.level
        if is_stale := self._looked_up != (key := (store.profile.id, self._rules.key, level)):
            self._looked_up, self._saved = key, tuple(saved for saved in store.unfinished() if not saved.journey)
            self._suggested = store.suggested_level(self._rules.key, level)
        return is_stale

    def draw(self, canvas: Canvas) -> None:
        stage = canvas.stage
        widgets.festive_backdrop(canvas)
        canvas.art("logo", centred((stage.centerx + 8, stage.y + 79), 340, 98))
        self._draw_play(canvas, FRect(stage.x + 306, stage.y + 128, 630, 398))
        self._draw_learn(canvas, FRect(stage.x + 24, stage.y + 128, 266, 398))
        self._draw_corners(canvas)

    def _draw_corners(self, canvas: Canvas) -> None:
        words, stage = canvas.words, canvas.stage
        chip = FRect(stage.x + 24, stage.y + 62, 162, 48)
        control = Control(
            "profiles", chip, partial(self.scenes.push, "profiles"), tip=words.say("Who is playing?"), radius=24
        )
        face = widgets.pressable(canvas, control, widgets.DARK)
        widgets.portrait(canvas, self.user.profile.portrait, (face.x + 24, face.centery), 38)
        label = FRect(face.x + 50, face.y, face.w - 58, face.h)
        canvas.text(self.user.profile.name or words.say("You"), label, theme.LABEL, theme.CREAM, typed=True)

        def place(x: float) -> FRect:
            return FRect(stage.x + x, chip.y + 2, theme.TOUCH, theme.TOUCH)

        def tool(icon: str, tip: str, x: float, press: widgets.Press) -> None:
            widgets.button(canvas, icon, place(x), tip, press, icon=icon, look=widgets.DARK)

        tool("chart", words.say("Statistics"), 194, partial(self.scenes.push, "statistics"))
        tool("history", words.say("Past matches"), 246, partial(self.scenes.push, "history"))
        self._draw_text_size(canvas, place(686))
        tool("language", wording.other_language(words)[1], 738, self._switch_language)
        tool("settings", words.say("Settings"), 790, partial(self.scenes.push, "settings"))
        tool("fullscreen", words.say("Full screen"), 842, self.window.toggle_fullscreen)
        tool("close", words.say("Quit"), 894, self.window.close)

    def _draw_text_size(self, canvas: Canvas, rect: FRect) -> None:
        """On the menu itself, for those who could not read their way to the settings."""
        is_on = self.user.settings.larger_text
        switch = partial(self.user.change, larger_text=not is_on)
        control = Control("larger_text", rect, switch, tip=canvas.words.say("Larger text"))
        canvas.text("Aa", widgets.pressable(canvas, control, widgets.DARK), theme.HEADING, theme.CREAM, "center")
        if is_on:
            widgets.tick(canvas, (rect.right - 4, rect.y + 3), 17)

    def _switch_language(self) -> None:
        self.user.change(language=wording.other_language(self.user.words)[0])

    def _draw_learn(self, canvas: Canvas, room: FRect) -> None:
        words = canvas.words
        new = self.user.store.is_newcomer
        control = Control("teach", room.move_to(h=room.h - 176), partial(self.scenes.show, "journey"), radius=22)
        look = widgets.PRIMARY if self._is_learner else widgets.COACH if new else widgets.TILE
        face = widgets.pressable(canvas, control, look)
        canvas.panel(FRect(face.x + 12, face.y + 12, face.w - 24, 126), theme.WHITE, 14)
        canvas.art("pictures/teach", FRect(face.x + 14, face.y + 16, face.w - 28, 118))
        label = FRect(face.x + 10, face.y + 142, face.w - 20, 40)
        canvas.text(words.say("Teach me"), label, theme.TITLE, align="center")
        line = words.say("New here? Start with the owl.") if new else words.say("The journey with the owl")
        canvas.text(line, label.move(0, 38).move_to(h=26), align="center")
        row, together = FRect(room.x, room.bottom - 108, room.w, 50), partial(self.scenes.push, "together")
        label_text = words.say("Play together")
        widgets.button(canvas, "together", row.move(0, -58), label_text, together, icon="people", look=widgets.TILE)
        tile, (left, right) = partial(widgets.button, canvas, look=widgets.TILE), widgets.columns(row, 2)
        tile("puzzles", left, words.say("Puzzles"), partial(self.scenes.push, "puzzles"), icon="puzzle")
        options = chosen_options(self._rules, chosen_players(self._rules, self.user.settings), self.user.settings)
        rules = partial(self.scenes.push, "rules", rules=self._rules.for_options(options), options=options)
        tile("rules", right, words.say("Rules"), rules, icon="rules")
        tile("parents", row.move(0, 58), words.say("For parents"), partial(self.scenes.push, "parents"), icon="chart")

    def _draw_play(self, canvas: Canvas, box: FRect) -> None:
        words, rules = canvas.words, self._rules
        canvas.panel(box, theme.CREAM, 22, shadow=10)
        room = box.inflate(-32, -32)
        for game, cell in zip(GAMES.values(), widgets.columns(room.move_to(h=124), len(GAMES), 12), strict=True):
            self._draw_game(canvas, cell, game)
        rows = [FRect(room.x + 100, room.y + 138 + 53 * index, room.w - 100, theme.TOUCH) for index in range(3)]
        for row, label in zip(rows, (words.say("Players"), words.say("Level"), words.say("Match")), strict=True):
            canvas.text(label, FRect(room.x + 4, row.y, 92, row.h - 3), theme.LABEL, theme.TEAL)
        self._draw_players(canvas, rows[0])
        levels = wording.level_names(words)
        widgets.choice(
            canvas, "level", rows[1], levels, self.user.settings.level, lambda level: self.user.change(level=level)
        )
        if self._suggested in levels:
            cell = widgets.columns(rows[1], len(levels), 6)[list(levels).index(self._suggested)]
            tag = centred((cell.centerx, cell.y - 1), 96, 18)
            canvas.panel(tag, theme.CORAL, 9)
            canvas.text(words.say("Try this one"), tag, theme.TINY, align="center")
        names = {name: preset_name(name, words) for name in (*self._offered_presets, HOUSE)}
        chosen = self.user.settings.presets.get(rules.key, "standard")
        if chosen not in names:
            names[HOUSE] = f"{preset_name(chosen, words)} …"  # it still opens the page
        widgets.choice(canvas, "preset", rows[2], names, chosen if chosen in names else HOUSE, self._choose_preset)
        self._draw_start(canvas, FRect(room.x, room.bottom - 62, room.w, 62))

    def _draw_game(self, canvas: Canvas, cell: FRect, game: Rules) -> None:
        chosen = game == self._rules
        control = Control(f"game:{game.key}", cell, partial(self.user.change, game=game.key))
        face = widgets.pressable(canvas, control, widgets.PAPER if chosen else widgets.PLAIN)
        picture = FRect(face.x + 6, face.y + 6, face.w * 0.56, face.h - 12)
        if has_art(name := f"pictures/{game.key}"):
            canvas.art(name, picture)
        else:
            canvas.text(game.title, picture, theme.HEADING, theme.TEAL, "center")
        line = FRect(picture.right + 2, face.y + 8, face.right - picture.right - 10, face.h - 16)
        canvas.text(game_summary(game, canvas.words), line, theme.SMALL)
        if chosen:
            canvas.outline(cell, theme.TEAL)
            widgets.tick(canvas, (cell.right - 8, cell.y + 6), 26)

    def _draw_players(self, canvas: Canvas, row: FRect) -> None:
        rules = self._rules
        players = chosen_players(rules, self.user.settings)
        if len(rules.table_sizes) > 1:
            sizes = {size: str(size) for size in rules.table_sizes}
            widgets.choice(canvas, "players", row, sizes, players, lambda size: self.user.change(players=size))
            return
        you = (self.user.profile.name or canvas.words.say("You"), self.user.profile.portrait)
        for (name, face), cell in zip((you, *usual_opponents()), widgets.columns(row, players, 6), strict=False):
            widgets.portrait(canvas, face, (cell.x + 24, cell.centery - 1), 44)
            canvas.text(name, FRect(cell.x + 54, cell.y, cell.w - 56, cell.h), theme.LABEL, typed=True)

    def _draw_start(self, canvas: Canvas, row: FRect) -> None:
        words, saved = canvas.words, self._unfinished
        other = next((other for other in self._saved if other.game in GAMES), None)
        start = partial(widgets.button, canvas, icon="play", style=theme.HEADING)
        main = partial(start, look=widgets.PLAIN if self._is_learner else widgets.PRIMARY, default=True)
        if other is None:
            main("play", row, words.say("Play"), self._play)
            return
        left, right = widgets.columns(row, 2, 12)
        game = (saved or other).game
        label, resume = words.say("Continue {game}", game=GAMES[game].title), partial(self._continue, game)
        if saved:
            start("play", left, words.say("New match"), self._play, icon="cards")
            main("continue", right, label, resume)
        else:
            start("continue", left, label, resume)
            main("play", right, words.say("Play {game}", game=self._rules.title), self._play)

    def _choose_preset(self, name: str) -> None:
        settings, key = self.user.settings, self._rules.key
        on_offer = settings.presets.get(key, "standard") in self._offered_presets
        if name != HOUSE or (key in settings.house_rules and on_offer):
            self.user.change(presets={**settings.presets, key: name})
        if name == HOUSE:
            self.scenes.push("house-rules")

    def _play(self) -> None:
        # A match with other people is theirs too, so it stays.
        own = (saved for saved in self._saved if saved.game == self._rules.key and len(saved.people) < 2)
        words, saved = self.user.words, next(own, None)

        def start() -> None:
            if saved:
                self.user.store.abandon(saved)
            self.scenes.show("match", history=match_from(self.user.settings, self.user.profile.name))

        if saved:
            text = words.say("Your match of {game} is not finished. A new one ends it.", game=self._rules.title)
            self.scenes.push(
                "question", title=words.say("Start a new match?"), text=text, yes=words.say("New match"), agreed=start
            )
        else:
            start()

    def _continue(self, game: str) -> None:
        newest, *older = matches = [saved for saved in self._saved if saved.game == game]
        if older:
            self.scenes.push("which-match", saved=matches, resume=self._resume)
        else:
            self._resume(newest)

    def _resume(self, saved: SavedMatch) -> None:
        if history := self.user.store.load(saved):
            self.scenes.show("match", history=resumed(history, self.user.profile.name, self.user.settings.level))
        self._looked_up = None
