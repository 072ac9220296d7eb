from functools import cache

import pytest

from game.ai.skills import SKILLS
from game.coach import practice as positions
from game.coach.practice import Foil
from game.coach.verdict import Grade
from game.engine.actions import Kind
from game.session import mastery, practice
from game.session.intents import ChooseTrump, Command, Pick
from game.session.practice import PracticeSession, tasks_for
from game.session.turn import chosen_in
from game.text.practice import praise
from game.text.words import language
from game.thinking import finish


@cache
def found(*task):
    return finish(positions.practice(*task))


@pytest.fixture(autouse=True)
def search_once(monkeypatch):
    def remembered(*task):
        yield
        return found(*task)

    monkeypatch.setattr(practice, "practice", remembered)


def wait(session):
    for _ in range(30):
        session.update(1)
        while session.work():
            pass


def go_on(session):
    session.handle(Command.NEXT)
    wait(session)
    return session.position


def choose(session, action):
    session.handle(ChooseTrump(action.suit) if action.kind == Kind.TRUMP else Pick(action.card))
    session.handle(Command.CONFIRM)
    wait(session)


def tries(user, skill="win-cheaply"):
    return mastery.record_of(user.profile, skill).practice


def test_five_right_moves_earn_three_stars_and_are_reported_once(user):
    outcomes = []
    session = PracticeSession(user, ["win-cheaply"], outcomes.append, seed=1)
    for solved in range(5):
        assert session.model.progress == solved / 5 and session.outcome is None
        choose(session, go_on(session).right[0])
    go_on(session)
    go_on(session)
    assert tries(user) == "+++++" and session.model.phase == "done"
    assert outcomes == [session.outcome] and session.outcome.stars == 3


def test_only_a_first_try_without_help_counts(user):
    session = PracticeSession(user, ["win-cheaply"], seed=1)
    for before in (Command.HINT, Command.ASK, "wrong", None, "wrong"):
        position = go_on(session)
        if before == "wrong":
            choose(session, position.tempting)
        elif before:
            session.handle(before)
            wait(session)
        choose(session, position.right[0])
    go_on(session)
    assert tries(user) == "---+-" and session.outcome.stars == 1


def test_a_wrong_card_stays_in_the_hand_and_the_second_miss_names_the_right_one(user):
    session = PracticeSession(user, ["win-cheaply"], seed=1)
    position = go_on(session)
    choose(session, position.tempting)
    assert session.history == position.history and SKILLS["win-cheaply"].rule in session.model.spoken
    assert session.model.marks.grades[position.tempting.card].grade == Grade.COSTLY
    assert go_on(session) is position
    choose(session, position.tempting)
    assert position.advice.cards[0].rank.name.lower() in session.model.spoken and tries(user) == "-"


@pytest.mark.parametrize("skill", ["long-trumps", "discard-low", "give-low", "count-cards", "give-nothing"])
def test_every_kind_of_decision_is_refused_when_wrong_and_praised_when_right(user, skill):
    session = PracticeSession(user, [skill], seed=1)
    session._tasks[1:] = []
    position = go_on(session)
    choose(session, position.tempting)
    assert session.model.turn and not session.model.turn.selected
    choose(session, position.right[0])
    model = session.model
    assert model.turn is None and model.bubble.mood == "winning" and model.bubble.offers[0].command == Command.NEXT
    assert model.marks.grades[chosen_in(position.right[0])].grade == Grade.BEST


def test_a_mixed_set_keeps_the_skill_to_itself_until_the_player_has_tried(user):
    session = PracticeSession(user, ["win-cheaply", "play-low"], seed=1)
    position = go_on(session)
    assert (session.model.skill, session.model.title) == (None, "Mixed practice")
    choose(session, position.tempting)
    assert (session.model.skill, session.model.title) == (position.skill, position.skill.name)


@pytest.mark.parametrize("count", range(1, 8))
def test_sets_begin_small_and_mixed_ones_defeat_both_habits(count):
    skills = list(SKILLS.values())[:count]
    tasks = tasks_for(skills, seed=count)
    sizes = [task.size for task in tasks]
    assert 5 <= len(tasks) <= 8 and sizes == sorted(sizes) and sizes[0] < sizes[-1]
    assert set(skills[:6]) <= {task.skill for task in tasks}
    assert {task.foil for task in tasks} == ({None, *Foil} if count > 1 else {None})


def test_the_owl_s_marks_agree_with_what_the_position_accepts(user):
    session = PracticeSession(user, ["win-cheaply"], seed=1)
    for _ in range(5):
        position = go_on(session)
        session.handle(Command.ASK)
        wait(session)
        marks = {card: mark.grade for card, mark in session.model.marks.grades.items()}
        assert marks == {
            each.card: Grade.BEST if each in position.right else Grade.COSTLY for each in position.view.legal
        }
        choose(session, position.right[0])


def test_the_owl_says_so_while_the_next_position_is_still_being_looked_for(user):
    session = PracticeSession(user, ["win-cheaply"], seed=1)
    session.handle(Command.NEXT)
    session.update(1)
    assert session.model.spoken.startswith("Let me find") and session.position is None
    wait(session)
    assert session.model.turn


def test_an_equal_card_is_not_praised_with_the_words_for_the_hinted_one():
    position = found(SKILLS["win-cheaply"], 1, 3, None)
    hinted, words = position.advice.actions[0], language("en")
    other = next(action for action in position.view.legal if action != hinted)
    assert "just as good" in praise(position, other, 1, words) and "just as good" not in praise(
        position, hinted, 1, words
    )
