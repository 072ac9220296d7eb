"""What a profile stores about its skills and its journey, besides the stars."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True)
class SkillRecord:
    """The latest tries at one skill, oldest first: "+" for one that was right without help, "-" for any other."""

    practice: str = ""
    matches: str = ""
    due: date | None = None  # from when it comes back, after a miss
    mastered: date | None = None


@dataclass(frozen=True)
class Week:
    """The unaided chances to use a skill in real matches, and how many were taken."""

    chances: int = 0
    taken: int = 0


@dataclass(frozen=True)
class Progress:
    skills: Mapping[str, SkillRecord] = field(default_factory=dict)  # by key
    weeks: Mapping[str, Week] = field(default_factory=dict)  # by the date of their Monday
    start: str = ""  # the stop at which the journey began; empty until it is first opened
    losses: int = 0  # in a row, at the journey's present game
    extra: str = ""  # the step that is offered after a loss, before the game is tried again
    refreshed: date | None = None  # when missed skills last came back
