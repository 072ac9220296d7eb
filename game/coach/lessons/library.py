"""Reads the lessons in assets/lessons."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from game.assets import ASSETS
from game.coach.lessons.model import (
    Answer,
    Claim,
    Cue,
    Exercise,
    Feature,
    Lesson,
    LessonStep,
    LineKind,
    Mistake,
    Pointer,
    Spot,
)
from game.coach.lessons.situations import NEWS, TURNS
from game.coach.lessons.triggers import TRIGGERS
from game.engine.actions import Debt
from game.engine.cards import Suit, parse_card, parse_cards
from game.engine.games import GAMES
from game.engine.games.three_five_eight import LITTLE_GAMES
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.setup import Setup

FOLDER = ASSETS / "lessons"
HIDEABLE = frozenset({"plates", "roles", "targets", "score", "trump"})
Table = dict[str, Any]


def lessons() -> tuple[Lesson, ...]:
    return tuple(lesson(path.stem) for path in sorted(FOLDER.glob("*.toml")) if path.stem != "first-match")


@cache
def match_cues() -> tuple[Cue, ...]:
    """What the owl explains in a real match, the first time that it happens."""
    return tuple(map(_cue, _read("first-match")["cue"]))


@cache
def lesson(key: str) -> Lesson:
    return read_lesson(key, _read(key))


def read_lesson(key: str, table: Table) -> Lesson:
    try:
        _check(set(table), {"title", "game", "emblem", "exercise"})
        exercises = tuple(_exercise({**GAMES, **LITTLE_GAMES}[table["game"]], each) for each in table["exercise"])
        return Lesson(key, table["title"], parse_cards(table["emblem"]), exercises)
    except (KeyError, ValueError) as cause:
        raise ValueError(f"lesson {key}: {cause!r}") from cause


def texts() -> Iterator[str]:
    """Every message of the lessons, for the catalogues."""
    yield from (cue.text for cue in match_cues())
    for each in lessons():
        yield each.title
        for exercise in each.exercises:
            yield from (text for cue in exercise.cues for text in (cue.text, cue.again) if text)
            for step in exercise.steps:
                yield step.text
                yield from (mistake.text for mistake in step.mistakes)


@cache
def _read(name: str) -> Table:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _check(used: set[str], known: set[str] | frozenset[str]) -> None:
    if used - known:
        raise ValueError(f"unknown: {', '.join(sorted(used - known))}")


def _exercise(rules: Rules, table: Table) -> Exercise:
    lie = {"hands", "talon", "turn_up", "stock", "trump", "first", "leader", "taken", "points", "gifts"}
    _check(set(table), lie | {"step", "cue", "script", "hide", "open", "goal"})
    position = Position(
        hands=tuple(map(parse_cards, table["hands"])),
        talon=parse_cards(table.get("talon", "")),
        turn_up=parse_card(table["turn_up"]) if "turn_up" in table else None,
        stock=parse_cards(table.get("stock", "")),
        trump=Suit(table["trump"]) if "trump" in table else None,
        leader=table.get("leader"),
        taken=tuple(table.get("taken", ())),
        points=tuple(table.get("points", ())),
        debts=tuple(Debt(*debt) for debt in table.get("gifts", ())),
    )
    players, hidden = len(position.hands), set(table.get("hide", "").split())
    _check(hidden, HIDEABLE)
    return Exercise(
        Setup(
            rules, rules.presets(players)[rules.variant or "standard"], players, 0, table.get("first", 0), (position,)
        ),
        tuple(map(_step, table["step"])),
        tuple(map(_cue, table.get("cue", ()))),
        parse_cards(table.get("script", "")),
        frozenset(hidden),
        table.get("open", False),
        _claim(table.get("goal")),
    )


def _step(table: Table) -> LessonStep:
    _check(set(table), {*LineKind, "when", "point", "show", "choices", "right", "needs", "wrong", "fact"})
    (kind,) = (kind for kind in LineKind if kind in table)
    when = table.get("when", "turn" if kind == LineKind.ASK else "")
    _check({when}, {"", *TRIGGERS})
    return LessonStep(
        kind,
        table[kind],
        when,
        tuple(map(_pointer, table.get("point", "").split())),
        parse_cards(table.get("show", "")),
        _answers(table.get("choices", "")),
        _answers(table.get("right", "")),
        parse_cards(table.get("needs", "")),
        tuple(Mistake(_answers(answers.strip("*")), text) for answers, text in table.get("wrong", {}).items()),
        _claim(table.get("fact")),
    )


def _cue(table: Table) -> Cue:
    _check(set(table), {"when", "say", "again"})
    _check({table["when"]}, {*NEWS, *TURNS})
    return Cue(table["when"], table["say"], table.get("again", ""))


def _answers(text: str) -> tuple[Answer, ...]:
    return tuple(
        int(word) if word.isdecimal() else Suit(word) if len(word) == 1 else parse_card(word) for word in text.split()
    )


def _pointer(word: str) -> Pointer:
    if not word.islower():
        return parse_card(word)
    return Spot(Feature(word[:-1]), int(word[-1])) if word[-1].isdecimal() else Spot(Feature(word))


def _claim(text: str | None) -> Claim | None:
    if text is None:
        return None
    measure, value = text.split()
    _check({measure}, {"winner", "tricks", "points", "score"})
    return Claim(measure, int(value))
