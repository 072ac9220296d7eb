"""Feeds mutated files to a parser. It may raise only its own error, and what it accepts must be usable.

python -m tools.soak.fuzz record|profile [--seconds 600] [--seed 1]
"""

import argparse
import itertools
import json
import random
import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.engine.history import History
from game.engine.record import RecordError, decode, peek, read_record, write_record
from game.session.seating import match_from
from game.storage.documents import DamagedDocument, parse_document
from game.storage.profiles import read_app_state, read_profile, write_app_state, write_profile
from game.storage.results import results_of
from game.storage.time_played import read_time, write_time
from game.text.words import language
from tools.soak.matches import any_match, played

SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
ODD_WORDS = (
    *("", "0", "1", "2", "5", "6", "-1", "99", "1000", "9" * 50, "9" * 5000, "1e999", "NaN", "٣", "²", "1.5"),
    *("AH", "JC", "2C", "10♥", "H", "{0}", "%s", "../x", "CON", "\\", "\\ud800", "\x00", "😀", "İ", '"', "“", "#", ":"),
    *("null", "true", "[]", "{}", '"x"', "[" * 2000, '{"358": {"ending": "x"}}', '"9999-12-31"', '"\\ud800"'),
)
ODD_LINES = (
    *("stop", "0: give up", "round 1: position", "round 2", "trump: H", "leader: 1", "needs: 1 1 1", "talon:"),
    *("tricks: 2 0 1", "points: 9 9 9", "gifts 0 1: 1", "gifts 2 1: 2", "discards: 7C", "stock: 7D", "turn-up: JD"),
    *("ending: 20 points", "ending: 12 tricks", "talon: discard-first", "aids: undo", "stichfest 2", "game: 55"),
    *("> > round 1", "-- ", "Sent from my phone", "# trick 2 0: play AH", "7H 8H", "<br>", "\u200b"),
    *("stichfest 3", "targets: 2-1-1", "targets: 5-3-2", "head start: 0 2 1", "profile 1: 0", "aids 0: hint"),
)


def mutated(rng: random.Random, text: str) -> bytes:
    for _ in range(rng.choice((1, 1, 1, 2, 3, 8))):
        lines, words = text.split("\n"), re.split(r"([\s,]+)", text)
        line, word = rng.randrange(len(lines)), rng.randrange(len(words))
        match rng.randrange(7):
            case 0:
                text = "\n".join(lines[:line] + lines[line + 1 :])
            case 1:
                text = "\n".join([*lines[:line], rng.choice(rng.choice((lines, ODD_LINES))), *lines[line:]])
            case 2:
                text = "\n".join(lines[:line])
            case 3:
                text = text[: rng.randrange(len(text) + 1)] + text[rng.randrange(len(text) + 1) :]
            case _:
                text = "".join([*words[:word], rng.choice(rng.choice((words, ODD_WORDS))), *words[word + 1 :]])
    data = bytearray(text.encode(rng.choice(("utf-8",) * 6 + ("utf-16", "utf-16-be", "cp1252")), errors="replace"))
    for _ in range(rng.choice((0,) * 8 + (1, 20)) if data else 0):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


@cache
def _match_text(seed: int) -> str:
    return write_record(played(any_match(seed), random.Random(seed).choice((0, 5, 40, 70))))


def _position_text(rng: random.Random) -> str:
    """Any cards anywhere, whether or not the game has such a place."""
    start = any_match(rng.randrange(1000))
    players, pack = start.setup.players, iter(rng.sample(cards := start.setup.rules.pack, len(cards)) * 2)
    hands = tuple(tuple(itertools.islice(pack, rng.choice((2, 2, 2, 2, 2, 2, 0, 3)))) for _ in range(players))
    head = write_record(start).partition("round 1\n")[0]
    lines = [f"hand {seat}: {' '.join(map(str, hand))}" for seat, hand in enumerate(hands)]
    lines += [f"{name}: {next(pack)}" for name in ("talon", "turn-up", "stock", "discards") if rng.random() < 0.25]
    for name in ("needs", "tricks", "points"):
        lines += [f"{name}: {' '.join(str(rng.randrange(4)) for _ in hands)}"] * (rng.random() < 0.25)
    lines += [line for line in ("trump: S", "leader: 1", "gifts 0 1: 1", "gifts 2 1: 2") if rng.random() < 0.25]
    return head + "round 1: position\n" + "\n".join(lines)


def some_record(rng: random.Random) -> bytes:
    if rng.random() < 0.3:
        text = _position_text(rng)
        return text.encode() if rng.random() < 0.5 else mutated(rng, text)
    return mutated(rng, _match_text(rng.randrange(200)))


def try_record(data: bytes) -> bool:
    with suppress(RecordError):
        peek(decode(data))
    try:
        history = read_record(decode(data))
    except RecordError as error:
        assert error.line >= 1 and language("de").error_text(error) and len(str(error)) < 250
        return False
    _use(played(history, 12))
    return True


def _use(history: History) -> None:
    text = write_record(history)
    again = read_record(decode(text.encode()))
    assert (again.state.board, again.actions, again.metadata) == (
        history.state.board,
        history.actions,
        history.metadata,
    )
    assert write_record(again) == text
    for seat in range(history.setup.players):
        assert sorted(history.state.view(seat).hand) == sorted(history.state.hand(seat))
    results_of(history)


def some_profile(rng: random.Random) -> bytes:
    names = ("data-1/profiles/0/profile.json", "data-2/profiles/0/profile.json", "data-2/profiles/0/time.json")
    name = rng.choice((*names, "data-1/family.json", "data-2/family.json"))
    return mutated(rng, (SAMPLES / name).read_text(encoding="utf-8"))


def try_profile(data: bytes) -> bool:
    try:
        content = parse_document(data)
        profile, family, seconds = read_profile("0", content), read_app_state(content), read_time(content)
    except DamagedDocument:
        return False
    assert read_profile("0", json.loads(json.dumps(write_profile(profile)))) == profile
    assert read_app_state(write_app_state(family)) == family
    assert read_time(write_time(seconds)) == seconds
    language(profile.settings.language or "en")
    match_from(profile.settings, profile.name)
    return True


PARSERS: dict[str, tuple[Callable[[random.Random], bytes], Callable[[bytes], bool]]] = {
    "record": (some_record, try_record),
    "profile": (some_profile, try_profile),
}


def fuzz_once(parser: str, seed: int, case: int) -> bool:
    """Says whether the file was accepted."""
    make, attempt = PARSERS[parser]
    data = make(random.Random(f"{seed} {case}"))
    try:
        return attempt(data)
    except Exception as error:
        error.add_note(f"seed {seed}, case {case}: {data[:3000]!r}")
        raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parser", choices=PARSERS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    accepted, end = Counter[bool](), time.monotonic() + arguments.seconds
    while time.monotonic() < end:
        accepted[fuzz_once(arguments.parser, arguments.seed, accepted.total())] += 1
    print(
        f"{accepted.total()} files in {arguments.seconds:.0f} s ({time.process_time():.0f} s of a core): "
        f"{accepted[True]} accepted, {accepted[False]} refused, no other error."
    )


if __name__ == "__main__":
    main()
