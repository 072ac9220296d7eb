"""Icons and the installer's picture, drawn from the game's own art at build time."""

import io
import struct
from pathlib import Path

import pygame

from game.ui.kit import theme
from tools.release.product import NAME, ROOT

ART = ROOT / "assets" / "art"
APP_ICON = ART / "app-icon.svg"
ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 96, 256)
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic13": 256,
    b"ic08": 256,
    b"ic14": 512,
    b"ic09": 512,
    b"ic10": 1024,
}
_MAC_SHARE = 0.83  # a Mac's icons leave a margin; without it this one would tower over its neighbours in the Dock
PANEL = (164, 314)  # the picture on the installer's first and last page, at 100%
PANEL_SCALES = (100, 125, 150, 200, 300)


def _drawn(svg: Path, width: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.read_bytes()), (width, 4 * width))


def _encoded(picture: pygame.Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, f"picture.{kind}")
    return file.getvalue()


def png(size: int, share: float = 1.0) -> bytes:
    margin = round(size * (1 - share) / 2)
    icon = pygame.Surface((size, size), pygame.SRCALPHA)
    icon.blit(_drawn(APP_ICON, size - 2 * margin), (margin, margin))
    return _encoded(icon, "png")


def ico() -> bytes:
    pictures = [png(size) for size in ICO_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(ICO_SIZES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(kind, png(size, _MAC_SHARE)) for kind, size in ICNS_SIZES.items()))


def write_program_icon(folder: Path, system: str) -> str | None:
    """A Linux program holds no icon: its .desktop file names one."""
    if system not in ("win32", "darwin"):
        return None
    path = folder / f"{NAME}.{'ico' if system == 'win32' else 'icns'}"
    path.write_bytes(ico() if system == "win32" else icns())
    return str(path)


def panel(percent: int) -> bytes:
    """The owl behind a fan of cards, as the 24-bit bitmap that NSIS wants."""
    scale = percent / 100
    picture = pygame.Surface((round(PANEL[0] * scale), round(PANEL[1] * scale)), depth=24)
    for row in range(picture.height):
        shade = pygame.Color(theme.FELT).lerp(theme.FELT_EDGE, row / picture.height)
        picture.fill(shade, (0, row, picture.width, 1))

    def place(part: pygame.Surface, x: float, y: float) -> None:
        picture.blit(part, part.get_rect(center=(x * scale, y * scale)))

    place(_drawn(ART / "logo.svg", round(150 * scale)), 82, 42)
    place(_drawn(ART / "owl" / "winning.svg", round(132 * scale)), 82, 146)
    for name, angle, x, y in (("3C", 16, 46, 254), ("5H", 0, 82, 248), ("8S", -16, 118, 254)):
        card = _drawn(ROOT / "assets" / "cards" / f"{name}.svg", round(2 * 60 * scale))
        place(pygame.transform.smoothscale_by(pygame.transform.rotozoom(card, angle, 1), 0.5), x, y)
    return _encoded(picture, "bmp")
