"""Follows every right line of every exercise, and checks what the owl says against the cards."""

import re
from functools import cache
from itertools import combinations

import pytest

from game.ai.skills import SKILLS, Situation
from game.ai.skills.playbook import action_for
from game.coach.lessons import library
from game.coach.lessons.model import PLAYER, LineKind, answer_of, is_among
from game.coach.lessons.script import Script
from game.coach.lessons.triggers import TRIGGERS
from game.engine.actions import Kind, Play
from game.engine.cards import Card
from game.engine.events import RoundScored, Shown
from game.engine.state import opening
from game.text.words import LANGUAGES, language

SCRIPTED = [
    pytest.param(exercise, id=f"{lesson.key}-{number}")
    for lesson in library.lessons()
    for number, exercise in enumerate(lesson.exercises, 1)
    if not exercise.cues
]


def stops(exercise):
    """Each beat with the state in which it is said, along every line that the lesson accepts."""

    def follow(states, steps, fresh):
        if not steps:
            return
        step, state = steps[0], states[0]
        coming = states[1].events[-1] if states[1:] else None
        if not step.when or ((fresh or step.when == "turn") and TRIGGERS[step.when](state.view(PLAYER), coming)):
            yield step, state
            if step.kind != LineKind.ASK:
                yield from follow(states, steps[1:], False)
                return
            right = [choice for choice in decisions(state) if step.fault(list(map(answer_of, choice))) is None]
            assert right, f"nothing solves: {step.text}"
            for choice in right:
                yield from follow(states_after(state, choice), steps[1:], True)
        elif coming:
            assert not isinstance(state.events[-1], RoundScored), f"never said: {step.text}"
            yield from follow(states[1:], steps, True)
        else:
            assert state.decision and state.decision.seat != PLAYER, f"never said: {step.text}"
            action = Script(exercise.script).fixed(state.view(state.decision.seat))
            assert action, f"the script leaves a choice open before: {step.text}"
            yield from follow(state.apply(action), steps, True)

    return follow(opening(exercise.setup), exercise.steps, True)


def decisions(state):
    return list(combinations(state.legal_actions(), state.decision.remaining))


def states_after(state, actions):
    states = (state,)
    for action in actions:
        states += states[-1].apply(action)
    return states[1:]


def measured(state, measure):
    board = state.board
    if measure == "winner":
        return board.order.winning(board.trick).seat
    if len(board.trick) == board.players:
        board = state.setup.rules.next_in_round(state).onto(board)  # a complete trick counts already
    return {"tricks": board.taken, "points": board.points, "score": board.scores}[measure][PLAYER]


def secures(states, goal):
    """Whether best play reaches the goal when all the others play against it."""
    for state in states:
        if isinstance(state.events[-1], RoundScored):
            return measured(state, goal.measure) >= goal.value
    if measured(state, goal.measure) >= goal.value:
        return True
    enough = any if state.decision.seat == PLAYER else all
    return enough(secures(states_after(state, choice), goal) for choice in decisions(state))


@pytest.mark.parametrize("exercise", SCRIPTED)
def test_what_the_owl_says_and_points_at_is_there(exercise):
    assert exercise.steps[-1].kind == LineKind.SAY
    for step, state in stops(exercise):
        if step.fact:
            assert measured(state, step.fact.measure) == step.fact.value, step.text
        piles = state.piles if exercise.is_open else state.view(PLAYER).piles
        visible = {card for place, pile in piles if place.zone in ("hand", "trick", "turn-up") for card in pile}
        assert {pointer for pointer in step.pointers if isinstance(pointer, Card)} <= visible, step.text


@pytest.mark.parametrize("exercise", SCRIPTED)
def test_every_wrong_answer_has_its_explanation_and_none_is_spare(exercise):
    used = {step: set() for step in exercise.steps}
    for step, state in stops(exercise):
        picks = [[choice] for choice in step.choices]
        if step.kind == LineKind.ASK:
            is_play = state.decision.kind == Kind.PLAY
            tries = [[Play(card)] for card in state.hand(PLAYER)] if is_play else decisions(state)
            picks = [list(map(answer_of, choice)) for choice in tries]
            accepted = [choice for choice, pick in zip(tries, picks, strict=True) if step.fault(pick) is None]
            assert all(action in state.legal_actions() for choice in accepted for action in choice)
        used[step] |= {step.explanation(fault) for fault in map(step.fault, picks) if fault is not None}
    for step, texts in used.items():
        assert texts == {mistake.text for mistake in step.mistakes}, step.text


@pytest.mark.parametrize("exercise", [case for case in SCRIPTED if case.values[0].goal])
def test_a_tactic_reaches_its_goal_against_every_defence_and_the_wrong_moves_do_not(exercise):
    refuted = 0
    for step, state in stops(exercise):
        if step.kind != LineKind.ASK:
            continue
        for choice in decisions(state):
            is_right = step.fault(list(map(answer_of, choice))) is None
            assert secures(states_after(state, choice), exercise.goal) == is_right, (step.text, choice)
            refuted += not is_right
    assert refuted


@pytest.mark.parametrize("exercise", SCRIPTED)
def test_a_quiz_about_cards_agrees_with_the_engine(exercise):
    for step, state in stops(exercise):
        if step.kind == LineKind.QUIZ:
            (right,) = step.right
            assert right in step.choices
            if isinstance(right, Card) and step.when == "trick":
                assert right == state.board.order.winning(state.board.trick).card
            elif isinstance(right, Card):
                was_shown = isinstance(state.events[-1], Shown)
                event = state.events[-1] if was_shown else state.setup.rules.next_in_round(state)
                assert (right,) == (event.cards if isinstance(event, Shown) else (event.card,))


def test_the_lesson_of_every_skill_in_card_play_has_a_goal_to_prove():
    tactics = [library.lesson(skill.lesson) for skill in SKILLS.values() if skill.kind == Kind.PLAY]
    assert all(any(exercise.goal for exercise in lesson.exercises) for lesson in tactics)


@cache
def all_texts(code):
    return [language(code).say(text, left="A", right="B", other="C", card="D") for text in library.texts()]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_owl_says_at_most_two_short_sentences(code):
    for text in all_texts(code):
        assert len(re.findall(r"[.!?](?: |$)", text)) <= 2 and len(text.split()) <= 21, text


def test_every_text_is_translated():
    assert not set(all_texts("en")) & set(all_texts("de"))


def test_a_slip_in_a_file_names_the_lesson_and_the_word():
    step = {"say": "Hello.", "when": "soon"}
    table = {"title": "T", "game": "55", "emblem": "AH", "exercise": [{"hands": ["AH", "KH"], "step": [step]}]}
    with pytest.raises(ValueError, match=r"lesson demo.*soon"):
        library.read_lesson("demo", table)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=list(SKILLS))
def test_a_skills_lesson_asks_for_a_move_that_the_skill_suggests(skill):
    asked = (
        (step, Situation.of(state.view(PLAYER)))
        for exercise in library.lesson(skill.lesson).exercises
        for step, state in stops(exercise)
        if step.kind == LineKind.ASK and state.decision.kind == skill.kind and step.mistakes
    )
    suggested = ((step, action_for(s, tip.cards[0])) for step, s in asked for tip in skill.tips(s))
    assert any(is_among(answer_of(action), step.right) for step, action in suggested)
