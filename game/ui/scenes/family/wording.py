"""Dates, outcomes and aids in words."""

from datetime import date

from game.engine.history import Aid
from game.messages import mark
from game.storage.profiles import Profile
from game.storage.results import HEAD_START, Outcome
from game.text.dates import full_date
from game.text.words import Words

OUTCOMES = {
    Outcome.WON: mark("Won"),
    Outcome.SHARED: mark("Shared win"),
    Outcome.LOST: mark("Lost"),
    Outcome.GAVE_UP: mark("Given up"),
    Outcome.UNRATED: mark("Not counted"),
}
AIDS: dict[str, str] = {
    Aid.HINT: mark("hints"),
    Aid.UNDO: mark("undo"),
    Aid.OPEN_CARDS: mark("open cards"),
    Aid.OPENED: mark("an opened file"),
    Aid.KNOWN_DEAL: mark("a known deal"),
    Aid.CARDS_ON_TABLE: mark("cards on the table"),
    HEAD_START: mark("a head start"),
}


def day(stamp: str, words: Words) -> str:
    """The day of a result's date, which may be empty."""
    if not stamp:
        return ""
    then = date.fromisoformat(stamp[:10])
    if (days := (date.today() - then).days) in (0, 1):
        return words.say("Yesterday") if days else words.say("Today")
    return full_date(then, words)


def day_and_time(stamp: str, words: Words) -> str:
    return f"{day(stamp, words)}, {stamp[11:16]}" if stamp else ""


def shown_name(profile: Profile, words: Words) -> str:
    return profile.name or words.say("You")
