"""The cards fly from the pack to the players."""

from game.ui.table.scene import TableScene
from game.ui.table.table import Table

_SOUND_EVERY = 0.11  # seconds


class Deal(TableScene):
    name = "deal"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._quiet_for = -3 * _SOUND_EVERY  # the shuffle comes first

    def update(self, seconds: float) -> bool:
        self._quiet_for += seconds
        if self._quiet_for > _SOUND_EVERY and self.table.sprites.is_moving:
            self._quiet_for = 0
            self.app.sound("deal")
        return super().update(seconds)
