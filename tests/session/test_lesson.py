import random
from itertools import combinations, pairwise

import pytest

from game.coach.lessons import library
from game.coach.lessons.lines import Remarks
from game.coach.lessons.model import LineKind, answer_of
from game.engine.actions import Kind, Play
from game.engine.cards import parse_card
from game.engine.events import Received
from game.engine.history import History
from game.engine.setup import Setup
from game.session import lesson_progress as progress
from game.session.lesson_run import Bookmark, LessonRun
from game.storage.profiles import Profile, read_profile, write_profile
from game.text.lessons import word_line
from game.text.words import LANGUAGES, language

LESSONS = [pytest.param(lesson, id=lesson.key) for lesson in library.lessons()]
GUIDED = [case for case in LESSONS if case.values[0].exercises[0].cues]
NAMES = ("Me", "Left", "Right")


def lines(run):
    """Runs the table as the window does, and yields whenever the owl waits for the player."""
    while not run.is_over:
        while run.runner.work():
            pass
        run.update()
        if run.line:
            yield run.line
        elif run.runner.upcoming and not run.holds:
            run.runner.advance()
        else:
            assert run.is_over, "the lesson is stuck"


def respond(run, actions=None):
    if run.line.kind == LineKind.SAY:
        run.go_on()
    elif run.line.kind == LineKind.QUIZ:
        assert run.answer(run.step.right[0])
    else:
        actions = actions or run.solution()
        assert run.allows(actions)
        run.runner.act(actions)


def wrong_tries(run):
    step, view = run.step, run.runner.view
    if run.line.kind == LineKind.QUIZ:
        return [choice for choice in step.choices if choice not in step.right]
    if run.line.kind == LineKind.SAY:
        return []
    tries = list(combinations(view.legal, view.decision.remaining))
    tries = [(Play(card),) for card in view.hand] if view.decision.kind == Kind.PLAY else tries
    if step is None:
        return [actions for actions in tries if actions[0] not in view.legal]
    return [actions for actions in tries if step.fault(list(map(answer_of, actions))) is not None]


def finished(run):
    for _ in lines(run):
        respond(run)
    return run


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_lesson_is_solved(lesson):
    run, done = LessonRun(lesson), []
    for line in lines(run):
        for code in LANGUAGES:
            assert word_line(line, NAMES, language(code))[0].isupper()
        done.append(run.progress)
        respond(run)
    assert run.stars == 3
    assert done == sorted(done) and run.progress == 1


@pytest.mark.parametrize("lesson", [case for case in LESSONS if case not in GUIDED])
def test_every_lesson_is_failed_and_gives_another_try(lesson):
    run, failed = LessonRun(lesson), 0
    for line in lines(run):
        history, tries = run.runner.history, wrong_tries(run)
        for wrong in tries:
            assert not (run.answer(wrong) if line.kind == LineKind.QUIZ else run.allows(wrong))
            assert run.line.text != line.text and run.runner.history is history
        failed += bool(tries)
        respond(run)
    assert run.slips == failed and 1 <= run.stars < 3


@pytest.mark.parametrize("lesson", GUIDED)
def test_a_guided_round_copes_with_any_play_and_can_be_lost(lesson):
    stars = set()
    for seed in range(12):
        run, chance = LessonRun(lesson), random.Random(seed)
        for line in lines(run):
            view, actions = run.runner.view, None
            if line.kind == LineKind.ASK:
                assert not any(map(run.allows, wrong_tries(run)))
                assert len(run.solution()) == view.decision.remaining and set(line.pointers) <= set(view.hand)
                actions = chance.sample(view.legal, view.decision.remaining)
                check_prompt(line, run.runner.history.state)
            respond(run, actions)
        assert not run.runner.view.hand
        stars.add(run.stars)
    assert 2 in stars


def check_prompt(line, state):
    order, card = state.board.order, line.pointers[0]
    others = [other for seat in (1, 2) for other in state.hand(seat)]
    if "nothing can beat it" in line.text:
        assert not any(order.beats(other, card) for other in others)
    if "highest card left" in line.text:
        assert not any(order.group(other) == order.group(card) and order.beats(other, card) for other in others)
    if "You play last" in line.text:
        assert state.apply(Play(card))[1].events[-1].trick.winner == 0
    if "cannot win" in line.text:
        best = order.winning(state.board.trick).card
        assert not any(order.beats(action.card, best) for action in state.legal_actions())


def test_the_second_wrong_try_points_at_the_answer():
    run = LessonRun(library.lesson("trick"), Bookmark(1))
    next(lines(run))
    run.allows([Play(parse_card("QD"))])
    assert run.line.pointers == ()
    run.allows([Play(parse_card("8D"))])
    assert run.line.pointers == (parse_card("AD"),)


def test_a_hint_gives_the_answer_and_costs_a_star():
    run = LessonRun(library.lesson("trick"), Bookmark(1))
    next(lines(run))
    assert run.hint() == (Play(parse_card("AD")),) and run.stars == 2


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_can_be_left_anywhere_and_resumed(lesson):
    run, seen = LessonRun(lesson), set()
    for _ in lines(run):
        stored = read_profile("0", write_profile(progress.with_run(Profile("0"), run)))
        bookmark = progress.bookmark_of(stored, lesson)
        assert (bookmark or Bookmark()) == run.bookmark
        if bookmark not in seen and len(run.bookmark.moves) % 4 == 0:
            assert LessonRun(lesson, bookmark).bookmark == run.bookmark
            assert finished(LessonRun(lesson, bookmark)).is_over
        seen.add(bookmark)
        respond(run)


@pytest.mark.parametrize("bookmark", [Bookmark(99), Bookmark(0, 0, (99,)), Bookmark(0, 0, (0,) * 100)])
def test_a_bookmark_that_no_longer_fits_starts_afresh(bookmark):
    assert LessonRun(library.lesson("guided-game"), bookmark).bookmark == Bookmark()


def test_repeating_a_lesson_keeps_the_best_stars_and_other_bookmarks():
    lesson, other = library.lesson("drawing"), library.lesson("drawing-trumps")
    profile = progress.with_run(Profile("0"), LessonRun(other, Bookmark(1)))
    profile = progress.with_run(profile, finished(LessonRun(lesson)))
    profile = progress.with_run(profile, finished(LessonRun(lesson, Bookmark(1, 5))))
    assert progress.stars_of(profile, lesson) == 3 and progress.bookmark_of(profile, lesson) is None
    assert progress.bookmark_of(profile, other) == Bookmark(1)


def test_each_part_of_the_exchange_is_explained_once():
    rules, remarks, heard = library.lesson("giving").exercises[0].setup.rules, Remarks(library.match_cues()), []
    for seed in range(25):
        state, chance = (
            History.begin(Setup.by_lot(rules, rules.presets(3)["quick"], 3, seed)).state,
            random.Random(seed),
        )
        states = [state]
        while states[-1].decision:
            states += states[-1].apply(chance.choice(states[-1].legal_actions()))
        for state, following in pairwise(states):
            if state.board.leader is None:
                is_own_turn = state.decision and state.decision.seat == 0
                remarks.notice(state.view(0), None if is_own_turn else following.events[-1].seen_by(0))
            while line := remarks.line:
                heard.append(line.text)
                if "you two exchange" in line.text:
                    assert isinstance(state.events[-1], Received) and state.board.results[-1].margins[0] < 0
                remarks.go_on()
    assert sorted(heard) == sorted(cue.text for cue in library.match_cues())


@pytest.mark.parametrize("lesson", LESSONS)
def test_pressing_hint_at_every_question_earns_one_star(lesson):
    run = LessonRun(lesson)
    for line in lines(run):
        if line.kind == LineKind.QUIZ:
            run.answer(run.reveal())
        else:
            respond(run, run.hint() if line.kind == LineKind.ASK else None)
    assert run.stars == 1
