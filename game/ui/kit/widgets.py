"""Buttons, switches and small marks. A call for a control draws it and offers it to the player."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.theme import Colour

T = TypeVar("T")
Press = Callable[[], object]
_LIP = 3
_SPRIG = 200


class Look(NamedTuple):
    face: Colour
    edge: Colour
    ink: Colour


PRIMARY = Look(theme.AMBER, theme.AMBER_EDGE, theme.INK)
COACH = Look(theme.CORAL, theme.CORAL_EDGE, theme.INK)
PLAIN = Look(theme.SAND, theme.SAND_EDGE, theme.INK)  # on cream
PAPER = Look(theme.WHITE, theme.SAND_EDGE, theme.INK)
DARK = Look((26, 98, 102), (6, 36, 40), theme.CREAM)  # on felt
TILE = Look(theme.CREAM, theme.SAND_EDGE, theme.INK)  # on felt
CHOSEN = Look(theme.TEAL, theme.DEEP, theme.CREAM)
_OFF_LIGHT = Look((243, 234, 212), (243, 234, 212), (104, 106, 102))
_OFF_DARK = Look((13, 62, 67), (13, 62, 67), (136, 172, 170))


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def _lighter(colour: Colour) -> Colour:
    red, green, blue = (min(255, part + 14) for part in colour[:3])
    return red, green, blue


def pressable(canvas: Canvas, control: Control, look: Look) -> FRect:
    """A blank button. Returns its face, to draw on."""
    canvas.offer(control)
    controls, rect = canvas.controls, control.rect
    over = controls.device != "key" and controls.pointer is not None and rect.collidepoint(controls.pointer)
    face = FRect(rect.x, rect.y + (_LIP - 1 if controls.held == control.id and over else 0), rect.w, rect.h - _LIP)
    canvas.panel(FRect(rect.x, rect.y + _LIP, rect.w, rect.h - _LIP), look.edge, control.radius)
    canvas.panel(face, _lighter(look.face) if over else look.face, control.radius)
    if look == DARK:
        canvas.outline(face, theme.SHEEN, 1.2, control.radius)
    return face


def button(
    canvas: Canvas,
    control_id: str,
    rect: FRect,
    label: str,
    press: Press | None,
    *,
    icon: str = "",
    look: Look = PLAIN,
    default: bool = False,
    style: theme.Style = theme.LABEL,
    key: str = "",
) -> None:
    """Without `press` it is greyed out. A square one shows only its icon, and the label as a tip."""
    icon_only = bool(icon) and rect.w < 1.4 * rect.h
    if press:
        tip = f"{label} ({key})" if key else label if icon_only else ""
        face = pressable(canvas, Control(control_id, rect, press, default, tip, label=label), look)
    else:
        look, face = _OFF_DARK if look in (DARK, COACH) else _OFF_LIGHT, rect
        canvas.panel(face, look.face)
    if icon_only:
        canvas.icon(icon, face.center, 24, look.ink)
        return
    room = face.inflate(-12, 0)
    size, wanted = style.size + 5, canvas.measure(label, style).x
    # Rather than squeeze its words much, a button puts its icon above them, or at worst does without it.
    if icon and 0.9 * wanted <= room.w - size - 5:
        width = min(wanted, room.w - size - 5)
        left = face.centerx - (size + 5 + width) / 2
        canvas.icon(icon, (left + size / 2, face.centery), size, look.ink)
        room = FRect(left + size + 5, face.y, width, face.h)
    elif icon and _fits_one_line(canvas, label, under := centred((face.centerx, face.centery + 11), face.w - 8, 20)):
        canvas.icon(icon, (face.centerx, face.centery - 9), 20, look.ink)
        room, style = under, theme.CAPTION
    canvas.text(label, room, style, look.ink, "center")


def _fits_one_line(canvas: Canvas, label: str, line: FRect) -> bool:
    size = canvas.measure(label, theme.CAPTION, line.w, line.h)
    return size.x <= line.w + 1 and size.y < 1.3 * line.h


def choice(
    canvas: Canvas,
    control_id: str,
    rect: FRect,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    default: bool = False,
) -> None:
    """One of a few. The chosen one is dark and ticked, so that colour is not the only sign."""
    for (value, label), cell in zip(labels.items(), columns(rect, len(labels), 6), strict=True):
        look = CHOSEN if value == chosen else PLAIN
        button(
            canvas,
            f"{control_id}:{value}",
            cell,
            label,
            partial(choose, value),
            look=look,
            default=default and (value == chosen or chosen not in labels),
        )
        if value == chosen:
            tick(canvas, (cell.right - 7, cell.y + 5), 17)


def tick(canvas: Canvas, centre: tuple[float, float], size: float = 24) -> None:
    badge(canvas, "check", centre, size, theme.AMBER)


def badge(canvas: Canvas, icon: str, centre: tuple[float, float], size: float, colour: Colour) -> None:
    canvas.disc(centre, size, colour, shadow=2)
    canvas.icon(icon, centre, 0.68 * size, theme.INK)


def star(canvas: Canvas, centre: tuple[float, float], size: float, won: bool) -> None:
    if won:
        canvas.icon("star", centre, size, theme.AMBER)
    canvas.icon("star-empty", centre, size, theme.AMBER_EDGE if won else theme.TAUPE)


def progress_bar(canvas: Canvas, track: FRect, done: float) -> None:
    canvas.panel(track, theme.DEEP)
    canvas.panel(track.move_to(w=track.h + (track.w - track.h) * done), theme.CORAL)


def toggle(
    canvas: Canvas, control_id: str, rect: FRect, label: str, on: bool, switch: Callable[[bool], object]
) -> None:
    canvas.offer(Control(control_id, rect, partial(switch, not on), label=label))
    track = FRect(rect.right - 62, rect.centery - 15, 54, 30)
    canvas.text(label, FRect(rect.x + 8, rect.y, rect.w - 78, rect.h))
    canvas.panel(track, theme.TEAL if on else theme.SAND_EDGE, 15)
    knob = (track.right - 15 if on else track.x + 15, track.centery)
    canvas.disc(knob, 24, theme.WHITE)
    if on:
        canvas.icon("check", knob, 16, theme.TEAL)


def stepper(canvas: Canvas, control_id: str, rect: FRect, label: str, less: Press, more: Press) -> None:
    side = theme.TOUCH
    button(
        canvas, f"{control_id}:less", FRect(rect.x, rect.y, side, rect.h), canvas.words.say("Less"), less, icon="minus"
    )
    canvas.text(label, rect.inflate(-2 * side - 8, 0), theme.LABEL, align="center")
    button(
        canvas,
        f"{control_id}:more",
        FRect(rect.right - side, rect.y, side, rect.h),
        canvas.words.say("More"),
        more,
        icon="plus",
    )


def portrait(canvas: Canvas, name: str, centre: tuple[float, float], size: float, mood: str = "calm") -> None:
    canvas.art(f"portraits/{name}-{mood}", centred(centre, size))


def faded_art(canvas: Canvas, name: str, rect: FRect) -> None:
    """Something not yet earned, or no longer there."""
    size = canvas.pixels(rect).size

    def make() -> pygame.Surface:
        image = pygame.transform.grayscale(canvas.images.art(name, size))
        image.fill((255, 244, 220, 105), special_flags=pygame.BLEND_RGBA_MULT)
        return image

    canvas.place(canvas.images.kept(("faded", name, size), make), rect.center)


def festive_backdrop(canvas: Canvas) -> None:
    area, (garland, left, right) = canvas.area, backdrop_pictures(canvas)
    canvas.felt()
    for x in range(0, canvas.images.size[0], garland.width):
        canvas.drawn.add(garland, (x, 0))
    canvas.place(left, (_SPRIG / 2, area.bottom - _SPRIG / 2))
    canvas.place(right, (area.right - _SPRIG / 2, area.bottom - _SPRIG / 2))


def backdrop_pictures(canvas: Canvas) -> tuple[pygame.Surface, pygame.Surface, pygame.Surface]:
    """The garland, and the sprigs for the left and the right corner."""
    art, sprig = canvas.images.art, (round(_SPRIG * canvas.scale),) * 2
    # The garland is laid in whole pixels, or the seams would show.
    unit = round(15 * canvas.scale)
    return art("garland", (16 * unit, 3 * unit)), art("sprig", sprig), art("sprig", sprig, mirrored=True)


def draw_attention(canvas: Canvas) -> None:
    """The focus ring and the tip of the attended control, above everything else."""
    control = canvas.controls.attended
    if control is None:
        return
    if canvas.controls.device == "key":
        ring = control.ring or control.rect
        canvas.outline(ring.inflate(12, 12), theme.INK, 6, control.radius + 6)
        canvas.outline(ring.inflate(9, 9), theme.WHITE, 3, control.radius + 4.5)
    if control.tip:
        size = canvas.measure(control.tip, theme.SMALL)
        below = control.rect.bottom + 40 < canvas.area.h / 2
        centre = (control.rect.centerx, control.rect.bottom + 22 if below else control.rect.top - 22)
        box = centred(centre, size.x + 18, size.y + 7).clamp(canvas.area.inflate(-8, -8))
        canvas.panel(box, theme.INK, 8, shadow=4)
        canvas.text(control.tip, box, theme.SMALL, theme.CREAM, "center")
