"""One-sentence notices that lie over the scene for a while and block nothing."""

from collections import deque

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._shown_for = 0.0
        self._shown = ""

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def dismiss(self) -> None:
        if self.waiting:
            self.waiting.popleft()
        self._shown_for = 0.0

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether another notice is showing now."""
        self._shown_for += seconds if self.waiting else 0
        if self._shown_for > theme.NOTICE:
            self.dismiss()
        before, self._shown = self._shown, next(iter(self.waiting), "")
        return before != self._shown

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        size = canvas.measure(self.waiting[0], theme.BODY, 480)
        height = max(size.y + 20, 48)
        box = centred((canvas.area.centerx, 10 + height / 2), size.x + 100, height)
        canvas.panel(box, theme.WHITE, shadow=10)
        canvas.outline(box, theme.CORAL)
        canvas.icon("warning", (box.x + 27, box.centery), 24, theme.CORAL_EDGE)
        canvas.text(self.waiting[0], centred(box.center, size.x + 1, size.y))
        canvas.icon("close", (box.right - 25, box.centery), 16, theme.SLATE)
        canvas.offer(Control("notice", box, self.dismiss))
