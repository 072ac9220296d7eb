"""One finished match: review it, play its cards again from any seat, or save it for sharing."""

from functools import partial

from pygame import FRect

from game.engine.history import Aid, History
from game.session.characters import characters_at
from game.session.seating import seated
from game.session.user import User
from game.storage import sharing
from game.storage.results import Result
from game.text.words import number
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.notices import Notices
from game.ui.kit.scene import Dialog
from game.ui.scenes.family.wording import AIDS, OUTCOMES, day_and_time


class PastMatch(Dialog):
    name = "past-match"
    user: User
    notices: Notices
    history: History
    result: Result

    def draw(self, canvas: Canvas) -> None:
        words, history, result = canvas.words, self.history, self.result
        players, title = history.setup.players, f"{history.setup.rules.title}: {words.say(OUTCOMES[result.outcome])}"
        room = self.frame(canvas, title, 860 if players > 4 else 740, 440)
        facts = [day_and_time(result.date, words), words.count("{n} round", "{n} rounds", history.state.board.round)]
        if aids := [words.say(text) for aid, text in AIDS.items() if aid in result.aids]:
            facts.append(words.say("help: {aids}", aids=words.listing(aids)))
        line = FRect(room.x, room.y - 17, room.w, 40)
        canvas.text(
            "  ·  ".join(filter(None, facts)), line, theme.SMALL if aids[2:] else theme.BODY, theme.SLATE, "center"
        )
        for seat, cell in enumerate(widgets.columns(FRect(room.x, room.y + 28, room.w, 232), players)):
            self._draw_seat(canvas, cell, seat)
        hint = words.say("Play the same cards again, from any seat you like.")
        canvas.text(hint, FRect(room.x, room.y + 266, room.w, 24), theme.BODY, theme.SLATE, "center")
        close, share, review = widgets.columns(FRect(room.x, room.bottom - 48, room.w, 48), 3, 12)
        widgets.button(canvas, "close", close, words.say("Back"), self.back, icon="back")
        widgets.button(canvas, "share", share, words.say("Save for sharing"), self._share, icon="share")
        look_back, label = partial(self.scenes.push, "review", history=history, seat=result.seat), words.say("Review")
        widgets.button(canvas, "review", review, label, look_back, icon="review", look=widgets.PRIMARY, default=True)

    def _draw_seat(self, canvas: Canvas, cell: FRect, seat: int) -> None:
        board = self.history.state.board
        name, portrait = characters_at(self.history, self.result.seat, self.user.profile, canvas.words)[seat]
        has_won = seat in board.winners
        canvas.panel(cell, theme.WHITE)
        widgets.portrait(canvas, portrait, (cell.centerx, cell.y + 60), 96, "winning" if has_won else "calm")
        if has_won:
            widgets.badge(canvas, "crown", (cell.centerx + 38, cell.y + 24), 32, theme.AMBER)
        canvas.text(name, FRect(cell.x + 6, cell.y + 112, cell.w - 12, 24), theme.LABEL, align="center", typed=True)
        score = number(board.scores[seat])
        canvas.text(score, FRect(cell.x, cell.y + 136, cell.w, 38), theme.TITLE, theme.TEAL, "center")
        rect, label = FRect(cell.x + 7, cell.bottom - 52, cell.w - 14, theme.TOUCH), canvas.words.say("Play here")
        widgets.button(canvas, f"again:{seat}", rect, label, partial(self._play_again, seat))

    def _play_again(self, seat: int) -> None:
        level = self.result.level or self.user.settings.level
        again = seated(self.history.setup, level, self.user.profile.name, seat)
        self.scenes.show("match", history=again.with_aid(Aid.KNOWN_DEAL))

    def _share(self) -> None:
        try:
            self.scenes.push("saved-for-sharing", path=sharing.save_for_sharing(self.history))
        except OSError:
            self.notices.add(self.user.words.say("The match could not be saved in your documents folder."))
