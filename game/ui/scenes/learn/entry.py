"""The ways into teaching."""

from game.ui.app import App
from game.ui.table.guide import Guide


def match_guide(app: App) -> Guide:
    return Guide()
