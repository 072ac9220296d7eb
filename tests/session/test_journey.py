import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game import ai
from game.ai.opponents import opponents
from game.ai.skills import SKILLS
from game.coach.journey import GameStop, LessonStop, PracticeStop, PuzzleStop, chapters, games, stops
from game.coach.lessons.library import lessons
from game.coach.puzzles import all_puzzles
from game.engine.history import History
from game.session import album, journey, mastery
from game.session.agents import bots_of
from game.session.intents import Command, Pick
from game.session.journey_result import settle
from game.session.journey_sessions import session_for
from game.thinking import finish
from tests.session.tables import pick, run, sit
from tools.soak.matches import new_match, played

STOPS = list(stops().values())
TODAY = date(2030, 1, 7)


def at(user, key, stars=1):
    """With everything before that stop done."""
    done = {stop.key: stars for stop in STOPS[: STOPS.index(stops()[key])]}
    user.store.update(replace(user.profile, stars=done))
    user.today = lambda: TODAY
    return stops()[key]


def of_kind(kind):
    return [stop for stop in STOPS if isinstance(stop, kind)]


def test_every_lesson_skill_puzzle_and_opponent_is_on_the_map_once():
    assert len(STOPS) == sum(len(chapter.stops) for chapter in chapters())
    assert sorted(stop.lesson for stop in of_kind(LessonStop)) == sorted(lesson.key for lesson in lessons())
    assert {stop.skill for stop in of_kind(PracticeStop)} == {"", *SKILLS}
    assert [place for stop in of_kind(PuzzleStop) for place in stop.places] == list(range(len(all_puzzles())))
    assert {opponent for stop in games() for opponent in stop.opponents} == set(opponents().values())
    assert all(len(each.stops) <= 10 and isinstance(each.stops[-1], GameStop) for each in chapters())
    assert {opponent.level for opponent in STOPS[-1].opponents} == {"master"}


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_a_skill_is_practised_after_its_lesson(skill):
    keys = list(stops())
    assert keys.index(f"lesson:{skill.lesson}") < keys.index(f"practice:{skill.key}")


@pytest.mark.parametrize(
    "stop", [stop for stop in games() if stop.game == "358" and stop.is_first_of_its_size], ids=lambda stop: stop.key
)
def test_the_first_deal_of_a_size_is_kind(stop):
    reached = 0
    for seed in range(10):
        history = History.begin(stop.kind_setup(seed))
        assert history.state.board.targets[0] == min(history.state.board.targets)
        while not history.state.board.results:
            seat = history.state.decision.seat
            history = history.after(ai.new_bot("beginner" if seat else "casual", seed).choose(history.state.view(seat)))
        reached += history.state.board.results[0].margins[0] >= 0
    assert reached == 10


def test_only_the_first_match_is_kind_and_its_opponents_have_their_manners(user):
    stop, firsts = games()[0], []
    for _ in range(25):
        session = session_for(user, stop)
        firsts.append(session.history.setup.first)
        assert session_for(user, stop).history.metadata.id == session.history.metadata.id
        session.handle(Command.STOP)
    assert firsts[0] == 1 and len(set(firsts)) > 1
    assert [bot.manner for bot in bots_of(session.history).values()] == [each.manner for each in stop.opponents]


def test_a_game_won_without_help_skips_ahead_and_one_won_with_help_does_not(user):
    far = stops()["village-1"]
    for stars, place in ((journey.HELPED_WIN, STOPS[0]), (journey.UNAIDED_WIN, STOPS[STOPS.index(far) + 1])):
        assert journey.place(journey.with_stars(user.profile, far, stars)) == place


def lost_match(stop):
    for seed in range(99):
        history, dice = History.begin(stop.setup(seed)), random.Random(seed)
        while decision := history.state.decision:
            view = history.state.view(decision.seat)
            history = history.after(ai.new_bot("textbook").choose(view) if decision.seat else dice.choice(view.legal))
        if 0 not in history.state.board.winners:
            return history
    raise AssertionError


def test_losses_lead_to_the_costly_skill_then_a_smaller_game_and_then_on(user):
    stop = at(user, "river-2")
    history, steps = lost_match(stop), []
    for _ in range(3):
        outcome = finish(settle(user, stop, history))
        steps.append(journey.next_step(user.profile, TODAY))
        session_for(user, STOPS[0])
    assert outcome.text.startswith("No win this time. But you")
    assert isinstance(steps[0], PracticeStop | LessonStop)
    assert steps[1:] == [stops()["orchard-2"], stops()["lesson:rules-358"]]


def test_a_missed_skill_comes_back_on_a_later_day_and_only_once_that_day(user):
    stop, tomorrow = at(user, "orchard-1"), TODAY + timedelta(1)
    mastery.note_practice(user, "win-cheaply", False)
    assert journey.next_step(user.profile, TODAY) == stop
    user.today = lambda: tomorrow
    session = session_for(user, journey.next_step(user.profile, tomorrow))
    assert [skill.key for skill in session.skills] == ["win-cheaply"]
    assert journey.next_step(user.profile, tomorrow) == stop
    mastery.note_practice(user, "win-cheaply", True)
    assert journey.next_step(user.profile, tomorrow + timedelta(1)) == stop


def test_mastery_takes_both_practice_and_real_chances_and_earns_a_medal_once(user):
    for _ in range(20):
        mastery.note_practice(user, "play-low", True)
    for _ in range(mastery.MATCHES_NEEDED):
        assert mastery.level_of(user.profile, "play-low") == mastery.Level.PRACTISING
        user.store.update(mastery.with_chance(user.profile, "play-low", True, TODAY))
    assert [prize.key for prize in album.hand_out(user)] == ["skill:play-low"]
    assert album.hand_out(user) == []


@pytest.mark.parametrize(("help_", "tries"), [(None, "+"), (Command.HINT, ""), (Command.UNDO, "-")])
def test_only_a_first_unaided_choice_in_a_match_counts(user, help_, tries):
    session = sit(user, "JH 2H 3S", "AH KH QH", "4H 5H 6H", leader=1)
    run(session)
    if help_ == Command.UNDO:
        pick(session, "JH")
        run(session)
    session.handle(help_ or Command.HURRY)
    run(session)
    session.handle(Pick(min(action.card for action in session.model.view.legal)))
    assert mastery.record_of(user.profile, "play-low").matches == tries


def test_an_earlier_profile_keeps_its_stars_and_starts_at_a_fitting_stop(user):
    stars = {"lesson:cards": 3, "lesson:talon": 2, "lesson:targets": 3, all_puzzles()[0].key: 3}
    user.store.update(replace(user.profile, stars=stars))
    journey.begin(user)
    assert user.profile.stars == stars and journey.stars_of(user.profile, stops()["lesson:talon"]) == 2
    assert journey.place(user.profile).key == "lesson:rules-358"


def test_somebody_who_has_beaten_beginners_starts_after_that_game(user):
    matches = (played(new_match(seed, "358", rules="quick", level="beginner")) for seed in range(99))
    user.store.save_match(next(history for history in matches if 0 in history.state.board.winners))
    user.store.close()
    journey.begin(user)
    assert journey.place(user.profile) == STOPS[STOPS.index(stops()["village-1"]) + 1]
