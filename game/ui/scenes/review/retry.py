"""A moment of the review, played again on the real table."""

from functools import partial

from game.coach.review import KeyMove
from game.controller.review import Retry, Review
from game.engine.events import CardPlayed, Discarded, Gave, RoundScored, TrumpNamed
from game.text import review as wording
from game.ui import routes, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.table.guide import Bubble, Guide, Offer
from game.ui.table.table import Table


def try_again(app: App, review: Review, key_move: KeyMove) -> None:
    retry = Retry(review.history, review.seat, key_move, app.settings.level)
    app.scenes.push(routes.table(app, retry, RetryGuide(review, retry)))


class RetryGuide(Guide):
    is_match = False
    can_undo = False

    def __init__(self, review: Review, retry: Retry) -> None:
        self._review = review
        self._retry = retry
        self._said: Bubble | None = None

    def update(self, table: Table) -> None:
        bubble = self.bubble(table)
        if (bubble and bubble.text) != (self._said and self._said.text):
            table.app.controls.focus(None)
            table.app.redraw()
        self._said = bubble

    def holds(self, table: Table) -> bool:
        retry = self._retry
        following = retry.upcoming.event if retry.upcoming else None
        if retry.plays_on:
            return isinstance(following, RoundScored)
        # While the others wait, every such step is a part of the player's own decision.
        return bool(retry.tried) and not isinstance(following, CardPlayed | Discarded | Gave | TrumpNamed)

    def bubble(self, table: Table) -> Bubble | None:
        retry, words = self._retry, table.app.words
        back = Offer("review", words.say("Review"), partial(self.leave, table))
        again = Offer("again", words.say("Try again"), partial(self._again, table))
        if not retry.tried:
            return Bubble(wording.invitation(retry.key_move, words)) if table.turn else None
        if retry.plays_on:
            text = wording.comparison(table.view.board, retry.seat, retry.first_time, words)
            return Bubble(text, offers=(again, back)) if self.holds(table) else None
        text = wording.word_verdict(retry.verdict, words)
        if retry.verdict is None:
            return Bubble(text, "thinking")
        if retry.verdict.better:
            return Bubble(text, "pointing", retry.verdict.better.cards, offers=(back, again))
        play_on = Offer("play-on", words.say("Play on"), partial(setattr, retry, "plays_on", True))
        return Bubble(text, "winning", offers=(play_on, back))

    def _again(self, table: Table) -> None:
        self.leave(table)
        try_again(table.app, self._review, self._retry.key_move)

    def draw(self, table: Table, canvas: Canvas) -> None:
        tools = table.layout.tools
        room = tools.move_to(right=tools.right - theme.TOUCH - 10)
        canvas.text(table.app.words.say("Second try"), room, theme.LABEL, theme.MIST, "right")
