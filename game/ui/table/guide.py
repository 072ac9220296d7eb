"""How lessons and puzzles take part in a table. The default guide stays out of the way, for a real match."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.engine.actions import Action
from game.engine.cards import Card, Cards
from game.ui import routes

if TYPE_CHECKING:
    from game.ui.canvas import Canvas
    from game.ui.scene import Scene
    from game.ui.table.table import Table

# A part of the table, or a part of one seat's plate.
Spot = Literal["trump", "stock", "talon", "trick", "hand"] | tuple[Literal["plate", "targets", "score"], int]


@dataclass(frozen=True)
class Offer:
    """A button beside the bubble."""

    id: str
    label: str
    press: Callable[[], object]
    icon: str = ""


@dataclass(frozen=True)
class Bubble:
    """What the owl says. It is read aloud when it appears."""

    text: str
    mood: str = "calm"
    cards: Cards = ()  # lit up wherever they lie
    spots: tuple[Spot, ...] = ()
    offers: tuple[Offer, ...] = ()  # up to two, in place of undo and hint; the last one is the default


class Guide:
    is_match = True  # has a score sheet, giving up, claims, warnings and the player's aids
    can_undo = True
    open_cards = False
    # Any of "trump", "targets", "score", "roles", "plates", and "answers": whatever would give a quiz away.
    hidden: frozenset[str] = frozenset()

    def update(self, table: Table) -> None:
        """Called in every frame, before the table moves. Call `table.app.redraw()` after a change."""

    def stepped(self, table: Table) -> None:
        """The table has begun to show `table.sitting.step`."""

    def holds(self, table: Table) -> bool:
        """Asked before each step, with any moment (a finished trick) still showing, and before the player may act."""
        return False

    def bubble(self, table: Table) -> Bubble | None:
        return None

    def allows(self, table: Table, actions: Sequence[Action]) -> bool:
        """May refuse a legal decision; the player then chooses again."""
        return True

    def allows_picking(self, table: Table, card: Card) -> bool:
        """May refuse a card as it is picked for a gift or a discard."""
        return True

    def refused(self, table: Table, card: Card) -> None:
        """The player tried a card that the rules forbid. The table explains that itself."""

    def results(self, table: Table) -> Scene | None:
        """A scene to replace the results."""
        return None

    def leave(self, table: Table) -> None:
        """The player leaves the table. One that is no match lies over the scene that it came from."""
        if self.is_match:
            routes.menu(table.app)
        else:
            table.app.read_out_once("")
            table.app.scenes.pop()

    def draw(self, table: Table, canvas: Canvas) -> None:
        """Draws over the table. `table.layout.round_label` is free when this is no match."""
