"""The colours that the pictures share."""

FELT = "#14575a"
DEEP_FELT = "#0b3a3f"
CREAM = "#fbf3e0"
INK = "#27323a"
AMBER = "#f6b73c"
CORAL = "#e8795a"
LEAF = "#5aa86b"
BERRY = "#c8323c"

WHITE = "#ffffff"
MILK = "#fffaf0"
CARD_EDGE = "#b9a47c"
GOLD = "#df9526"
BUTTER = "#ffdf8a"
PINE = "#2f7a55"
TEAL = "#2a8c8c"
SKY = "#7cc0e4"
BLUE = "#3f72b5"
NAVY = "#2e4372"
PLUM = "#7d559f"
PINK = "#f3a0a0"
CHARCOAL = "#3a3944"
WOOD = "#8d5a3a"

# The game recolours a suit by replacing its ink in the SVG text, so each ink differs from every other colour.
SUIT_INKS = {"C": "#222c33", "S": "#222b36", "H": "#c4283a", "D": "#c52a38"}
FOUR_COLOUR_INKS = {"C": "#1a7538", "S": "#222b36", "H": "#c4283a", "D": "#1660c4"}


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies the given share of the way from the first to the second."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()


def darker(colour: str, share: float = 0.2) -> str:
    """Shadows lean to plum, which keeps them warm where black would turn them grey."""
    return mix(colour, "#3d1f3a", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, MILK, share)
