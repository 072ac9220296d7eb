"""One player's settings: a frozen value that is passed to whoever needs it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SPEEDS = ("slow", "normal", "fast", "instant")
HOUSE = "house"  # in place of a preset's name: the player's own house rules


@dataclass(frozen=True)
class Settings:
    language: str = ""  # empty for the system's
    speed: str = "normal"
    reduced_motion: bool = False
    four_colours: bool = False
    larger_text: bool = False
    volume: int = 7  # 0 to 10
    muted: bool = False
    high_cards_left: bool = True
    lift_first: bool = False  # the first click lifts a card and the second plays it, as by touch
    play_lone_card: bool = False
    warn_costly: bool = False
    tracker: bool = False
    open_cards: bool = False
    show_numbers: bool = False  # beside the owl's grades
    read_aloud: bool = False
    hints_together: bool = True  # whether Hint is offered in a match with other people
    opens_on: str = ""  # "journey" or "menu"; empty until the first screen has been answered
    # What the menu starts next.
    game: str = "358"
    players: int = 3
    level: str = "beginner"
    presets: Mapping[str, str] = field(default_factory=dict)  # by game; "standard" if absent
    house_rules: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by game, spelled as in records
