"""How long each profile has played, by day."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from game.storage.documents import Json, validated

LONGEST_PAUSE = 90.0  # seconds between two presses; a longer pause means that nobody was there
_SAVE_EVERY = 60.0  # seconds

SecondsByDay = dict[date, int]


class PlayClock:
    """Adds up the time between presses for the profiles that are playing."""

    def __init__(self) -> None:
        self._last_press: float | None = None
        self._milliseconds = Counter[str]()  # by profile

    @property
    def is_due(self) -> bool:
        """Whether enough time has gathered to be worth a write."""
        return max(self._milliseconds.values(), default=0) >= _SAVE_EVERY * 1000

    def press(self, now: float, profile_ids: Iterable[str]) -> None:
        if self._last_press is not None and 0 < (pause := now - self._last_press) <= LONGEST_PAUSE:
            self._milliseconds.update(dict.fromkeys(profile_ids, round(pause * 1000)))
        self._last_press = now

    def take(self) -> dict[str, int]:
        """The seconds since the last call, by profile."""
        taken, self._milliseconds = self._milliseconds, Counter()
        return {profile_id: round(time / 1000) for profile_id, time in taken.items() if time >= 500}


def read_time(content: Json) -> SecondsByDay:
    return {day: max(seconds, 0) for day, seconds in validated(content.get("seconds", {}), dict[date, int]).items()}


def write_time(seconds: SecondsByDay) -> Json:
    return {"seconds": {str(day): value for day, value in seconds.items()}}
