import codecs
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.history import Aid, Person
from game.engine.record import NewerRecord, RecordError, RecordWriter, decode, peek, read_record, write_record
from game.text.words import language
from tools.soak.fuzz import fuzz_once
from tools.soak.matches import any_match, new_match, one_more, played

SAMPLES = Path(__file__).parent.parent / "samples" / "records-1"
TEXT = (SAMPLES / "358-finished.stichfest").read_text(encoding="utf-8")


def respelled(spell):
    return re.sub(r"\b[2-9TJQKA][CSHD]\b", lambda card: spell(card[0]), TEXT)


def symbols(glyphs):
    return respelled(lambda card: card[0] + glyphs["CSHD".index(card[1])])


AS_SAVED = {
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "old mac": TEXT.replace("\n", "\r").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 without a mark": TEXT.encode("utf-16-le"),
    "windows-1252": TEXT.encode("cp1252"),
    "blank lines": TEXT.replace("\n", "\n \n\n").encode(),
    "no blank lines, no last break": TEXT.replace("\n\n", "\n").strip().encode(),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "extra spaces": TEXT.replace(" ", "  ").replace("\n", " \n  ").replace(": ", " : ").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "tens": respelled(lambda card: card.replace("T", "10")).encode(),
    "filled symbols": symbols("♣♠♥♦").encode(),
    "hollow symbols": symbols("♧♤♡♢").encode("utf-16"),
    "emoji symbols": symbols([glyph + "\ufe0f" for glyph in "♣♠♥♦"]).encode(),
    "comments": TEXT.replace("\n", ' # a "good move\n# game: 55\n').encode(),
    "curled quotes": TEXT.replace('"Jürgen"', "„Jürgen“").encode("cp1252"),
    "title": ("Oma's best match: Sunday\n" + TEXT).encode(),
    "title like a header": ("Stichfest 358\nplayed on Sunday\n\n" + TEXT).encode(),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_record_reads_the_same_however_it_was_saved(how):
    assert write_record(read_record(decode(AS_SAVED[how]))) == TEXT


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case_changes_nothing_but_the_name(case):
    assert write_record(read_record(case(TEXT))) == TEXT.replace("Jürgen", case("Jürgen"))


@pytest.mark.parametrize(
    ("name", "actions", "scores", "winners"),
    [
        ("358-finished", 168, (0, 2, 1), (1,)),
        ("358-in-progress", 60, (0, -3, 3), ()),
        ("358-position", 3, (0, 0, 0), ()),
        ("55-finished", 32, (79, 14, 21, 6), (0,)),
        ("55-given-up", 40, (84, 49), (1,)),
    ],
)
def test_every_sample_of_format_1_opens_for_ever(name, actions, scores, winners):
    history = read_record(decode((SAMPLES / f"{name}.stichfest").read_bytes()))
    assert (len(history.actions), history.state.board.scores, history.state.board.winners) == (actions, scores, winners)


POSITION = (SAMPLES / "358-position.stichfest").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("stichfest 1", "", 1, "not a Stichfest record"),
        ("game: 358", "game: skat", 2, 'no game "skat"'),
        ("players: 3", "players: 4", 3, "not 4"),
        ("ending: 1 round", "ending: never", 4, "not a choice"),
        ("seed: 1", "seed: 1\nseed: 2", 7, "given twice"),
        ("seed: 1", "seed: 1.234", 6, "not a whole number"),
        ("seed: 1", "seed: 1\ndate: 01/02/2024", 7, "not a date"),
        ("seed: 1", "seed: 1\nid: ../x", 7, "an id is"),
        ("seed: 1", "seed: 1\ncolour: red", 7, "does not belong"),
        (": position", "", 8, "the deal lacks"),
        ("KH TS", "KH AH", 10, "AH is dealt twice"),
        ("QH 3C", "XH 3C", 11, '"XH" is not a card'),
        ("1: play KH", "1: play TS", 17, "must follow suit"),
        ("1: play KH", "1: play 9H", 17, "does not hold"),
        ("1: play KH", "2: play QH", 17, "seat 1 is to move"),
        ("1: play KH", "1: {0} %s", 17, '"{0} %s" is not an action'),
        ("2: play QH", "stop\n2: play QH", 19, "the match is over"),
    ],
)
def test_what_is_wrong_is_refused_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{re.escape(cause)}") as refusal:
        read_record(POSITION.replace(old, new))
    assert language("de").error_text(refusal.value)


def test_a_newer_format_is_refused_by_its_number():
    with pytest.raises(NewerRecord, match="format 3"):
        read_record("stichfest 3\nwhatever is to come")


@pytest.mark.parametrize("filler", ['\\"', "“", "#", " ", ":"])
def test_a_megabyte_on_one_line_is_refused_without_a_hang(filler):
    with pytest.raises(RecordError):
        read_record('stichfest 1\n"' + filler * 490_000 + "#")


@pytest.mark.parametrize(
    "name", ["../x", "CON", "{0}", "%s", "🦊👨‍👩‍👧", 'a"#b', "a\nstop", " a  b ", "\\", "\ud800", "“#”", "\u2028", ""]
)
def test_any_name_survives(name):
    history = new_match(1)
    history = replace(history, metadata=replace(history.metadata, seats=(Person(name), *history.metadata.seats[1:])))
    assert read_record(decode(write_record(history).encode())).metadata == history.metadata


@pytest.mark.parametrize("seed", range(12))
def test_a_record_round_trips_and_its_head_tells_whether_it_is_over(seed):
    history = played(any_match(seed), 150).with_aid(Aid.KNOWN_DEAL)
    text = write_record(history)
    again = read_record(text)
    assert (again.actions, again.metadata, again.state.board) == (
        history.actions,
        history.metadata,
        history.state.board,
    )
    assert peek(text)[1:] == (history.metadata, history.is_over)


def test_a_record_writer_follows_undo_and_a_change_of_match():
    writer = RecordWriter()
    for seed in (1, 2):
        history = new_match(seed, rules="series")
        while not history.is_over:
            history = one_more(history)
            for version in (history, history.rewound(len(history.actions) // 2)):
                assert writer.write(version) == write_record(version)


def test_mutated_records_raise_only_record_errors():
    assert {fuzz_once("record", 0, case) for case in range(300)} == {True, False}


def test_the_example_in_the_manual_is_what_the_game_writes():
    manual = (SAMPLES.parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    example = re.search(r"```text\n(stichfest 1\n.*?)```", manual, re.DOTALL)[1]
    assert write_record(read_record(example)) == example
