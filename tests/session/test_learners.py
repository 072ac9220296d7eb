"""Whole journeys. To be quick, the search does little work, and each practice position is found only once."""

from dataclasses import replace

import pytest

from game.ai import learned
from game.coach.journey import stops
from game.session import journey, journey_result, practice
from game.session.user import User
from game.storage.store import Store
from game.thinking import finish
from tools.learners import Guesser, Hinter, Pupil, walk

FOUND = {}


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    find, full_work = practice.practice, learned.EVALUATION_WORK

    def once(skill, *_):
        if skill.key not in FOUND:
            with monkeypatch.context() as patch:
                patch.setattr(learned, "EVALUATION_WORK", full_work)
                FOUND[skill.key] = finish(find(skill, 1))
        yield
        return FOUND[skill.key]

    monkeypatch.setattr(practice, "practice", once)
    monkeypatch.setattr(learned, "EVALUATION_WORK", 100)
    for level, style in learned.STYLES.items():
        monkeypatch.setitem(learned.STYLES, level, replace(style, work=100))
    monkeypatch.setattr(journey_result, "_MISSES_WEIGHED", 1)


@pytest.fixture
def user(tmp_path):
    return User(Store(tmp_path, read_only=True))


@pytest.mark.parametrize("kind", [Hinter, Guesser])
def test_hints_and_guesses_earn_no_mastery_and_meet_no_dead_end(user, kind):
    learner = kind(user, seed=1)
    walk(learner, most_tries=1)
    assert journey.is_last(journey.place(user.profile))
    assert learner.mastered == [] and not learner.has_finished


def test_a_pupil_who_learns_each_skill_reaches_the_end(user):
    pupil = Pupil(user, seed=1)
    walk(pupil, most_tries=40)
    assert pupil.has_finished and pupil.mastered
    assert all(journey.is_done(user.profile, stop) for stop in stops().values() if not journey.is_optional(stop))
