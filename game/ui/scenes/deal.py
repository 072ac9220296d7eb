"""The cards fly from the pack to the players."""

from game.ui.table.scene import TableScene

_SOUND_EVERY = 0.11  # seconds


class Deal(TableScene):
    name = "deal"
    _quiet_for: float = -3 * _SOUND_EVERY  # the shuffle comes first

    def update(self, seconds: float) -> bool:
        self._quiet_for += seconds
        if self._quiet_for > _SOUND_EVERY and self.view.sprites.is_moving:
            self._quiet_for = 0
            self.sounds.play("deal")
        return super().update(seconds)
