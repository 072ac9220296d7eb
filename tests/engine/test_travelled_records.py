"""A record that went through another program gives the same match or names the cause, and never another match."""

import html
import quopri
import random
import re
import textwrap
from pathlib import Path

import pytest

from game.engine.record import RecordError, decode, read_record, write_record
from game.engine.record.lines import LONGEST_LINE, MOST_LINES, MOST_MOVES, MOST_ROUNDS
from game.storage.files import read_record_file
from tools.soak.matches import any_match, played

SAMPLES = Path(__file__).parent.parent / "samples"
RECORDS = [write_record(read_record_file(path)) for path in sorted((SAMPLES / "records-1").iterdir())]
RECORDS += [write_record(played(any_match(seed), actions)) for seed, actions in enumerate((0, 1, 2, 9, 14, 40))]


def quoted(text, mark="> "):
    return textwrap.indent(text, mark, lambda _: True)


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))


SAME_MATCH = {
    "reply": lambda text: f"Look!\n\nOn Sunday, Oma wrote:\n{quoted(text)}\nWell played\nOpa\n",
    "quoted twice and wrapped": lambda text: quoted(wrapped(text, 66), ">> "),
    "signature": lambda text: text + "-- \nDr. A. Müller\nTel: 030 123\n10115 Berlin\n",
    "greeting": lambda text: text + "Von meinem iPhone gesendet",
    "chat": lambda text: "[27.12.30, 10:04:11] Oma: \u200e" + text,
    "code block": lambda text: f"```\n{text}```\n",
    "headings without their mark": lambda text: text.replace("# ", ""),
    "escaped headings": lambda text: text.replace("#", "\\#"),
    "bullets": lambda text: textwrap.indent(text, "•\t"),
    "dashes": lambda text: text.replace("-", "–"),
    "invisible": lambda text: text.replace("\n", "\u200b\n\ufeff").replace("play", "pl\xaday"),
    "manual line breaks": lambda text: text.replace("\n", "\v"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "tricks joined": lambda text: re.sub(r"\n(?=\d: play)", " ", text),
}
REFUSED = {
    "one line": (lambda text: text.replace("\n", " "), "line breaks are missing"),
    "no breaks at all": (lambda text: text.replace("\n", ""), "line breaks are missing"),
    "paragraphs joined": (lambda text: re.sub(r"(?<!\n)\n(?!\n)", " ", text), "line breaks are missing"),
    "web page": (lambda text: f"<!DOCTYPE html><pre>\n{html.escape(text)}</pre>", "web page"),
    "part of a web page": (lambda text: text.replace("\n", "<br>\n"), "web page"),
    "saved mail": (
        lambda text: "Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(text.encode()).decode(),
        "whole mail",
    ),
    "word": (lambda text: "PK\x03\x04" + text, "word processor"),
    "thread": (lambda text: f"{text}\n{quoted(text)}", "second record"),
}


@pytest.mark.parametrize(
    "name", ["mail-quoted", "mail-signature", "invisible-character", "german-indices", "lines-joined"]
)
def test_the_reported_records_give_the_clean_match(name):
    clean, travelled = (
        read_record_file(SAMPLES / "travelled" / f"record-{each}.stichfest") for each in ("clean", name)
    )
    assert write_record(travelled) == write_record(clean) and len(clean.actions) == 32


def test_rich_text_is_named():
    with pytest.raises(RecordError, match="rich text; save the record as plain text"):
        read_record_file(SAMPLES / "travelled" / "record-rich-text.stichfest")


@pytest.mark.parametrize("trip", SAME_MATCH)
def test_what_can_be_undone_gives_the_same_match(trip):
    for text in RECORDS:
        assert write_record(read_record(SAME_MATCH[trip](text))) == text


@pytest.mark.parametrize("trip", REFUSED)
def test_what_cannot_is_named(trip):
    change, cause = REFUSED[trip]
    for text in RECORDS:
        with pytest.raises(RecordError, match=cause):
            read_record(decode(change(text).encode()))


def test_no_joined_or_wrapped_line_gives_another_match():
    rng, opened = random.Random(1), 0
    for text in RECORDS[1:]:
        breaks = [found.start() for found in re.finditer("\n", text)]
        joins = [text[:at] + gap + text[at + 1 :] for at in breaks[-9:] + rng.sample(breaks, 4) for gap in (" ", "")]
        refills = [wrapped(SAME_MATCH["tricks joined"](text), width) for width in (12, 20, 30, 40)]
        for changed in joins + refills:
            try:
                history = read_record(changed)
            except RecordError:
                continue
            assert write_record(history) == text, changed
            opened += 1
    assert opened > 50


@pytest.mark.parametrize(
    "ending", ["O: play 9S", "0 play 9S", "plai 9S", "--\n0: play 9S", "leeder: 0", "# ok 0: play 9S"]
)
def test_a_garbled_last_line_is_not_taken_for_a_signature(ending):
    with pytest.raises(RecordError):
        read_record(RECORDS[-1] + ending)


def test_a_move_that_is_commented_out_stays_a_comment():
    assert write_record(read_record(RECORDS[-1] + "# 0: play 9S")) == RECORDS[-1]


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("\n" * MOST_LINES, "50000 lines"),
        ("#" * (LONGEST_LINE + 1), "10000 characters"),
        ("0: play 7H\n" * MOST_MOVES, "20000 moves"),
        ("".join(f"round {number}\n" for number in range(2, MOST_ROUNDS + 2)), "300 rounds"),
    ],
    ids=["lines", "line length", "moves", "rounds"],
)
def test_every_dimension_has_a_limit(addition, cause):
    with pytest.raises(RecordError, match=f"at most {cause}"):
        read_record(RECORDS[3] + addition)
