"""The contact sheet of the pack, drawn by the loader that the game uses."""

from pathlib import Path

import pygame

from tools.art.cards import RANKS
from tools.art.motifs import SUITS
from tools.art.palette import FELT

CARD = (110, 154)
GAP = 8


def write_contact_sheet(cards: Path, target: Path) -> None:
    rows = [[rank + suit for rank in RANKS] + ["back"] * (suit == SUITS[-1]) for suit in SUITS]
    across, down = CARD[0] + GAP, CARD[1] + GAP
    sheet = pygame.Surface((GAP + across * len(rows[-1]), GAP + down * len(rows)), depth=24)
    sheet.fill(FELT)
    for row, names in enumerate(rows):
        for column, name in enumerate(names):
            card = pygame.image.load_sized_svg(cards / f"{name}.svg", CARD)
            sheet.blit(card, (GAP + column * across, GAP + row * down))
    target.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, target)
