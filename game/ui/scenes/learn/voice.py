"""How a lesson's lines become the owl's bubbles, and what happens when there is no voice to read them."""

from game.coach.lessons.lines import Line
from game.coach.lessons.model import Feature, LineKind, Spot
from game.engine.cards import Card
from game.text.lessons import missing_voice, word_line
from game.ui import widgets
from game.ui.app import App
from game.ui.table import guide
from game.ui.table.guide import Bubble, Offer
from game.ui.table.table import Table

_SPOTS: dict[Feature, guide.Spot] = {
    Feature.HAND: "hand",
    Feature.TRICK: "trick",
    Feature.TRUMP: "trump",
    Feature.TALON: "talon",
    Feature.STOCK: "stock",
    Feature.TURN_UP: "stock",
}


def _spot(spot: Spot) -> guide.Spot:
    match spot.feature:
        case Feature.SEAT:
            return "plate", spot.seat
        case Feature.TARGET:
            return "targets", spot.seat
        case Feature.SCORE:
            return "score", spot.seat
    return _SPOTS[spot.feature]


def bubble_for(line: Line, table: Table, go_on: widgets.Press, is_glad: bool = False) -> Bubble:
    words, board = table.app.words, table.view.board
    cards = tuple(pointer for pointer in line.pointers if isinstance(pointer, Card))
    spots = [pointer for pointer in line.pointers if isinstance(pointer, Spot)]
    if not board.targets:
        # Card points stand in the row that otherwise holds the target.
        spots = [spot._replace(feature=Feature.TARGET) if spot.feature == Feature.SCORE else spot for spot in spots]
    if line.fault is not None or line.kind == LineKind.QUIZ:
        mood = "thinking"
    else:
        mood = "winning" if is_glad else "pointing" if line.pointers or line.show else "calm"
    offers = (Offer("go-on", words.say("Go on"), go_on, "next"),) if line.kind == LineKind.SAY else ()
    text = word_line(line, [character.name for character in table.cast], words)
    return Bubble(text, mood, cards, tuple(map(_spot, spots)), offers)


class VoiceCheck:
    """Once the system has answered, tells the parent if reading aloud is on but has no voice."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._checked = ""

    def update(self) -> None:
        app, code = self._app, self._app.words.code
        if not app.settings.read_aloud:
            self._checked = ""
        elif code != self._checked and (has_voice := app.speech.has_voice(code)) is not None:
            self._checked = code
            if not has_voice:
                app.notices.add(missing_voice(app.words))
            app.redraw()
