"""The one view of a table: matches, lessons, puzzles and the review are all drawn by it."""

from collections.abc import Callable
from functools import partial

from game.engine.piles import PACK
from game.session.model import TableModel
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table import hand, marks, plates, signs
from game.ui.table.layout import Layout, around_the_table
from game.ui.table.poses import pack_pose, poses_for
from game.ui.table.sprites import Sprites


class TableView:
    """Holds only what belongs to the picture: the layout, and where the cards are on their way."""

    model: TableModel
    layout: Layout

    def __init__(self, lay_out: Callable[[Canvas, TableModel], Layout] = around_the_table) -> None:
        self.sprites = Sprites()
        self._lay_out = lay_out
        self._shown: tuple[object, ...] = ()

    def show(self, model: TableModel, canvas: Canvas, motion: float) -> bool:
        """Sends the cards to where the model and the pointer have them, and says whether anything has changed."""
        layout, offsets = self._lay_out(canvas, model), hand.offsets(model, canvas.controls)
        if (model, layout, offsets) == self._shown:
            return False
        poses, animation = poses_for(model, layout, offsets), model.animation
        if self._shown and animation is self.model.animation:
            duration = theme.SHIFT * motion if layout == self.layout else 0
            self.sprites.aim(poses, duration, snapping=hand.dragged(model, canvas.controls))
        else:
            if not animation.flight or any(move.source == PACK for move in animation.moves):
                self.sprites = Sprites()
            self.sprites.fly(poses, animation.moves, pack_pose(layout), animation.flight, animation.gap)
        self.model, self.layout, self._shown = model, layout, (model, layout, offsets)
        return True

    def draw_table(self, canvas: Canvas) -> None:
        """What lies under a scene's own panels: signs, the opponents' fans and the plates."""
        signs.draw_signs(canvas, self.model, self.layout)
        self.sprites.draw(canvas, True, partial(marks.draw_marked, canvas, self.model, self.layout))
        if "plates" not in self.model.hidden:
            plates.draw_plates(canvas, self.model, self.layout)

    def draw_cards(self, canvas: Canvas) -> None:
        self.sprites.draw(canvas, False, partial(marks.draw_marked, canvas, self.model, self.layout))
        signs.draw_stock_size(canvas, self.model, self.layout)

    def draw_dragged_card(self, canvas: Canvas) -> None:
        if card := hand.dragged(self.model, canvas.controls):
            marks.draw_marked(canvas, self.model, self.layout, card, self.sprites[card])
