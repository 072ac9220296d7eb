"""What can be pressed, and how mouse, finger and keyboard reach it. Each drawing offers its controls anew."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pygame import FRect, Vector2

from game.ui.kit import theme

Device = Literal["mouse", "touch", "key"]
_DRAG_DISTANCE = 12
_SLIP = 24  # a child's click often slips a little; a press that never gets further is still a click


@dataclass(frozen=True)
class Control:
    id: str  # the same from one drawing to the next
    rect: FRect
    press: Callable[[], object]
    default: bool = False  # takes the focus if nothing else has it
    tip: str = ""
    radius: float = theme.RADIUS
    drop: Callable[[Vector2], object] | None = None  # makes it draggable, and gets how far it was moved
    blind_enter: bool = True  # whether Enter may press it while the focus is not shown
    by_arrows: bool = True  # if not, only Tab stops on it
    sound: str = "click"
    ring: FRect | None = None  # what the focus ring goes round, if not the whole of `rect`
    label: str = ""  # what the narrator calls it, if not the words that are drawn on it


class Controls:
    def __init__(self) -> None:
        self.offered: dict[str, Control] = {}
        self.texts: list[tuple[str, FRect]] = []  # of the last drawing too, for the narrator
        self.device: Device = "mouse"
        self.pointer: Vector2 | None = None
        self.held: str | None = None
        self.drag: Vector2 | None = None  # how far the held control has been dragged
        self._grabbed = Vector2()
        self._farthest = 0.0
        self._focus: str | None = None
        self._focus_point: Vector2 | None = None

    def reset(self, focus: str | None = None) -> None:
        self.offered, self.texts = {}, []
        self.held = self.drag = self._focus_point = None
        self._focus = focus

    @property
    def focused(self) -> Control | None:
        if self._focus in self.offered:
            return self.offered[self._focus or ""]
        defaults = [control for control in self.offered.values() if control.default]
        # Among several, as with the cards of a hand, stay near where the focus was. Only sideways distance
        # counts: a focused card lifts, and would otherwise hand the focus to its neighbour and back for ever.
        if defaults and (point := self._focus_point) is not None:
            return min(defaults, key=lambda control: abs(point.x - control.rect.centerx))
        return defaults[0] if defaults else None

    @property
    def hovered(self) -> Control | None:
        if self.pointer is None or self.device == "key":
            return None
        return next((c for c in reversed(self.offered.values()) if c.rect.collidepoint(self.pointer)), None)

    @property
    def attended(self) -> Control | None:
        """The control under the pointer, or the focused one if the keyboard was used last."""
        return self.focused if self.device == "key" else self.hovered

    @property
    def attended_words(self) -> str:
        """The label of the attended control, or else the text under the pointer."""
        if control := self.attended:
            return self.label_of(control)
        pointer = self.pointer if self.device != "key" else None
        return next((text for text, rect in reversed(self.texts) if pointer and rect.collidepoint(pointer)), "")

    def label_of(self, control: Control) -> str:
        drawn = (text for text, rect in self.texts if control.rect.collidepoint(rect.center))
        return control.label or control.tip or ". ".join(drawn)

    def loose_texts(self) -> list[str]:
        """Those that belong to no control, in the order of drawing."""
        rects = [control.rect for control in self.offered.values()]
        return [text for text, rect in self.texts if not any(each.collidepoint(rect.center) for each in rects)]

    def attends(self, control_id: str) -> bool:
        return (control := self.attended) is not None and control.id == control_id

    def focus(self, control_id: str | None) -> None:
        """None leaves the choice to the defaults."""
        self._focus = control_id
        if control := self.offered.get(control_id or ""):
            self._focus_point = Vector2(control.rect.center)

    def step_focus(self, step: int) -> None:
        if ids := list(self.offered):
            current = self.focused
            self.focus(ids[(ids.index(current.id) + step) % len(ids)] if current else ids[0])

    def move_focus(self, direction: Vector2) -> None:
        """To the nearest control in that direction, preferring the same row or column."""
        current = self.focused
        if current is None:
            self.step_focus(1)
            return
        here = current.rect

        def cost(control: Control) -> float | None:
            there = control.rect
            gap = Vector2(
                max(there.left - here.right, here.left - there.right, 0),
                max(there.top - here.bottom, here.top - there.bottom, 0),
            )
            offset = Vector2(there.center) - here.center
            along, across = (0, 1) if direction.x else (1, 0)
            if not control.by_arrows or offset.dot(direction) < (here.size[along] + there.size[along]) / 4:
                return None
            # Sideways, the focus stays in its row.
            if direction.x and gap.y:
                return None
            return gap[along] + 0.7 * gap[across] + 0.1 * abs(offset[across])

        ahead = [(value, key) for key, control in self.offered.items() if (value := cost(control)) is not None]
        if ahead:
            self.focus(min(ahead)[1])

    def point(self, position: Vector2) -> None:
        self.pointer = position
        held = self.offered.get(self.held or "")
        if held and held.drop and (self.drag is not None or position.distance_to(self._grabbed) > _DRAG_DISTANCE):
            self.drag = position - self._grabbed
            self._farthest = max(self._farthest, self.drag.length())

    def grab(self, position: Vector2) -> Control | None:
        self.pointer = self._grabbed = position
        control = self.hovered
        self.held, self.drag, self._farthest = control.id if control else None, None, 0.0
        return control

    def cancel(self) -> bool:
        """Ends a press or a drag without effect, and says whether there was one."""
        was_held, self.held, self.drag = self.held is not None, None, None
        return was_held

    def release(self, position: Vector2) -> Control | None:
        """Returns the control that is thereby pressed. A drag ends in its control's `drop` instead."""
        self.point(position)
        held, under, drag = self.offered.get(self.held or ""), self.hovered, self.drag
        self.held = self.drag = None
        if self.device == "touch":
            self.pointer = None
        if not held or not held.drop or drag is None:
            return held if held is under else None
        if self._farthest < _SLIP:
            return held
        held.drop(drag)
        return None
