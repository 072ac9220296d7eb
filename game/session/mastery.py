"""Mastery of a skill, which only unaided play earns: fresh practice positions, and chances in real matches."""

from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum

from game.session.user import User
from game.storage.profiles import Profile
from game.storage.progress import SkillRecord, Week

_KEPT = 20  # tries of each kind
# A miss takes away two right tries, so that guessing drifts down however long it goes on.
_MISS = 2
PRACTICE_NEEDED, MATCHES_NEEDED = 8, 3


class Level(StrEnum):
    NOT_MET = "not-met"
    PRACTISING = "practising"
    MASTERED = "mastered"


def record_of(profile: Profile, skill: str) -> SkillRecord:
    return profile.progress.skills.get(skill, SkillRecord())


def level_of(profile: Profile, skill: str) -> Level:
    """A skill is met once it has been practised. Mastery, once earned, stays."""
    record = record_of(profile, skill)
    return Level.MASTERED if record.mastered else Level.PRACTISING if record.practice else Level.NOT_MET


def score(tries: str) -> int:
    return tries.count("+") - _MISS * tries.count("-")


def due_skills(profile: Profile, today: date) -> list[str]:
    """Those that were missed on an earlier day, the longest due first."""
    due = {key: record.due for key, record in profile.progress.skills.items() if record.due and record.practice}
    return sorted((key for key in due if due[key] <= today), key=due.__getitem__)


def note_practice(user: User, skill: str, was_right_unaided: bool) -> None:
    """Counts the first try at a fresh practice position."""
    record, today = record_of(user.profile, skill), user.today()
    # A miss of today stays due tomorrow, however well the rest of today goes.
    due = None if record.due and record.due <= today else record.due
    record = replace(record, practice=_added(record.practice, was_right_unaided), due=due)
    user.store.update(_with_record(user.profile, skill, record, was_right_unaided, today))


def with_chance(profile: Profile, skill: str, was_taken: bool, today: date) -> Profile:
    """Counts an unaided chance to use the skill in a real match."""
    record, weeks, monday = record_of(profile, skill), profile.progress.weeks, str(today - timedelta(today.weekday()))
    week = weeks.get(monday, Week())
    weeks = {**weeks, monday: Week(week.chances + 1, week.taken + was_taken)}
    profile = profile.with_progress(weeks=weeks)
    return _with_record(profile, skill, replace(record, matches=_added(record.matches, was_taken)), was_taken, today)


def _added(tries: str, was_right: bool) -> str:
    return (tries + ("+" if was_right else "-"))[-_KEPT:]


def _with_record(profile: Profile, skill: str, record: SkillRecord, was_right: bool, today: date) -> Profile:
    if not was_right:
        record = replace(record, due=today + timedelta(1))
    elif not record.mastered and score(record.practice) >= PRACTICE_NEEDED and score(record.matches) >= MATCHES_NEEDED:
        record = replace(record, mastered=today)
    return profile.with_progress(skills={**profile.progress.skills, skill: record})
