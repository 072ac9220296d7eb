"""Dates and lengths of time in words."""

from datetime import date

from game.messages import mark
from game.text.words import Words

_MONTHS = (
    *(mark("Jan"), mark("Feb"), mark("Mar"), mark("Apr"), mark("May"), mark("Jun")),
    *(mark("Jul"), mark("Aug"), mark("Sep"), mark("Oct"), mark("Nov"), mark("Dec")),
)


def full_date(day: date, words: Words) -> str:
    return words.say("{day} {month} {year}", day=day.day, month=words.say(_MONTHS[day.month - 1]), year=day.year)


def duration(seconds: int, words: Words) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return words.say("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return words.say("{minutes} min", minutes=minutes)
