"""The few SVG shapes that pygame's loader draws faithfully, as functions that return markup."""

import math
import re
from collections.abc import Iterable

Point = tuple[float, float]


def number(value: float, places: int = 2) -> str:
    """Round, so that the files are the same whatever maths library computed them."""
    return f"{round(value + 1e-7, places) + 0.0:g}"


def _element(tag: str, **attributes: str | float | None) -> str:
    written = (
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag} {' '.join(written)}/>\n"


def document(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">\n{"".join(parts)}</g>\n</svg>\n'
    )


def shape(outline: str, fill: str, opacity: float | None = None) -> str:
    return _element("path", d=outline, fill=fill, opacity=opacity)


def pierced(outline: str, fill: str) -> str:
    """A shape whose inner outlines are holes."""
    return _element("path", d=outline, fill=fill, fill_rule="evenodd")


def edged(outline: str, fill: str, edge: str, width: float) -> str:
    return _element("path", d=outline, fill=fill, stroke=edge, stroke_width=width)


def soft(outline: str, fill: str, rounding: float = 3) -> str:
    """A shape whose corners are rounded off by a stroke of its own colour."""
    return edged(outline, fill, fill, rounding)


def line(outline: str, colour: str, width: float, opacity: float | None = None) -> str:
    return _element("path", d=outline, fill="none", stroke=colour, stroke_width=width, opacity=opacity)


def circle(x: float, y: float, radius: float, fill: str, opacity: float | None = None) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill=fill, opacity=opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width)


def ellipse(x: float, y: float, across: float, down: float, fill: str, opacity: float | None = None) -> str:
    return _element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, opacity=opacity)


def box(x: float, y: float, width: float, height: float, corner: float, fill: str, opacity: float | None = None) -> str:
    return _element("rect", x=x, y=y, width=width, height=height, rx=corner, fill=fill, opacity=opacity)


def frame(x: float, y: float, width: float, height: float, corner: float, colour: str, stroke: float) -> str:
    return _element(
        "rect", x=x, y=y, width=width, height=height, rx=corner, fill="none", stroke=colour, stroke_width=stroke
    )


def place(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Scale the parts about their origin, turn them clockwise by degrees and move them to x, y."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale, 4)})"
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def flipped(*parts: str) -> str:
    return f'<g transform="scale(-1 1)">\n{"".join(parts)}</g>\n'


def pair(*parts: str) -> str:
    """The parts and their mirror image across x = 0."""
    return "".join(parts) + flipped(*parts)


def around(count: int, *parts: str, start: float = 0) -> str:
    """Copies of the parts, turned evenly about the origin."""
    return "".join(place(0, 0, *parts, turn=start + 360 * step / count) for step in range(count))


def silhouette(markup: str, colour: str, margin: float) -> str:
    """The drawing in one colour, grown by a margin on every side."""
    scales = [1.0]
    grown = []
    for element in markup.splitlines():
        if element == "</g>":
            scales.pop()
            grown.append(element)
        elif element.startswith("<g"):
            scale = re.search(r"scale\(([\d.]+)\)", element)
            scales.append(scales[-1] * (float(scale[1]) if scale else 1))
            grown.append(element)
        else:
            pen = re.search(r'stroke-width="([\d.]+)"', element)
            width = number((float(pen[1]) if pen else 0) + 2 * margin / scales[-1])
            bare = re.sub(r' (fill|stroke|stroke-width|opacity)="[^"]*"|/>', "", element)
            grown.append(f'{bare} fill="{colour}" stroke="{colour}" stroke-width="{width}"/>')
    return "\n".join(grown) + "\n"


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing from the origin: 0 is up, 90 is right."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def _written(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return f"M{_written(points)}Z"


def symmetric(half: str) -> str:
    """Close a right half (absolute M, L, Q and C, from x = 0 to x = 0) with its mirror image, leaving no seam."""
    way_back: list[str] = []
    last: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", half):
        values = [float(value) for value in arguments.split()]
        points = [(-x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if last:
            way_back.append(command + _written([*reversed(points[:-1]), *last]))
        last = points[-1:]
    return half + "".join(reversed(way_back)) + "Z"


def dots(centres: Iterable[Point], radius: float) -> str:
    """Many circles as one outline, which rasterises faster than many elements."""
    arc = f"a{number(radius)} {number(radius)} 0 1 0"
    return "".join(
        f"M{_written([(x - radius, y)])}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0Z" for x, y in centres
    )


def star(outer: float, inner: float, points: int = 5) -> str:
    return polygon(polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points))


def scallops(radius: float, count: int, bulge: float = 0.6) -> str:
    """A disc edged with arcs; a bulge of 0.5 gives half circles, more gives flatter ones."""
    corners = [polar(radius, 360 * (step + 0.5) / count) for step in range(count + 1)]
    arc = number(math.dist(corners[0], corners[1]) * bulge)
    return f"M{_written(corners[:1])}" + "".join(f"A{arc} {arc} 0 0 1 {_written([end])}" for end in corners[1:]) + "Z"


def rounded(corners: list[Point], radius: float) -> str:
    """A polygon with every corner rounded."""

    def towards(start: Point, end: Point) -> Point:
        share = radius / math.dist(start, end)
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    pieces = (
        f"L{_written([towards(corner, corners[index - 1])])}"
        f"Q{_written([corner, towards(corner, corners[(index + 1) % len(corners)])])}"
        for index, corner in enumerate(corners)
    )
    return "M" + "".join(pieces)[1:] + "Z"
