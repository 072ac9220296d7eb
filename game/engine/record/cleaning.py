"""Undoes what mail programs, chats and word processors do to a record, or names it where it cannot be undone."""

import re

from game.messages import mark

JOINED = mark("line breaks are missing here, as a mail or a chat may remove them; ask for the record as a file")
_WEB_PAGE = mark("this is a web page; save the record as plain text")
_DOCUMENT = mark("this is a word processor's document, a PDF or an archive; save the record as plain text")

_CARD = r"(?:10|[2-9TJQKABD])[CSHD♣♠♥♦♧♤♡♢]"
_MOVE = re.compile(rf"\d\s*:\s*(?:(?:play|discard|give)\s+{_CARD}|trump\s+\S|give\s+up)", re.IGNORECASE)
_CARDS = re.compile(rf"(?:{_CARD}[\s,\ufe0e\ufe0f]*+)++", re.IGNORECASE)
_PILE = re.compile(r"(?:hand\s+\d|talon|turn-up|stock|discards)\s*:", re.IGNORECASE)
_TRICK = re.compile(r"#?\s*trick\s+\d+((?:\s+\d\s*:\s*play\s+[^\s#]+)*+)\s*", re.IGNORECASE)
_LOOKS_LIKE_A_LINE = re.compile(
    rf"(?i:\d|stop|round|hand|talon|turn|stock|discard|trump|leader|needs|trick|points|gifts)|.*(?::|\b{_CARD})"
)
_LOOKS_LIKE_PLAY = re.compile(rf"(?i:\b(?:play|discard|give)\s+{_CARD}(?!\w)|give\s+up$|^stop$|^round\s+\d|^hand\s+\d)")
# A # between quotes belongs to a name. Nothing here backtracks, so a long line of quotes takes no time.
_UP_TO_COMMENT = re.compile(r'(?:"(?:[^"\\]|\\.)*+"?|[“„][^“„”]*+[“”]|[^#])*+')
_NAME = re.compile('["“„].*["“”]')
_LONGEST_SEAT = 400  # characters, with a name of nothing but escapes
_QUOTING = " \t\xa0>|•*`\\"
_INVISIBLE = (
    "\xad\u034f\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_PLAIN = str.maketrans("‐‑‒–—−：", "------:", _INVISIBLE)

_OTHER_FORMATS = {
    r"\A\s*\{\\rtf": mark("this is rich text; save the record as plain text"),
    r"\A\s*<(?:!doctype|html|\?xml|meta)\b": _WEB_PAGE,
    r"^content-transfer-encoding: *(?:quoted-printable|base64)": mark(
        "this is a whole mail; save its attachment, or copy the record into a plain text file"
    ),
}
_CAUSES_OF_FAILURE = {r"</(?:pre|p|div|span|code)>|<br ?/?>|&nbsp;": _WEB_PAGE, r"stichfest \d+[ \t]*game ?:": JOINED}


def document_kind(data: bytes) -> str | None:
    """The message for a file that a word processor saved in its own format."""
    return _DOCUMENT if data.startswith((b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0")) else None


def other_format(text: str, *, has_failed: bool = False) -> str | None:
    """The message for a text that is wrapped in another format. Weaker signs count once reading has failed."""
    signs = _CAUSES_OF_FAILURE if has_failed else _OTHER_FORMATS
    return next((cause for sign, cause in signs.items() if re.search(sign, text, re.IGNORECASE | re.MULTILINE)), None)


def split_comment(raw: str) -> tuple[str, str]:
    """A line's content and its comment, without quoting marks, invisible characters and typographic dashes."""
    raw = raw.lstrip(_QUOTING + _INVISIBLE)
    content = kept.group() if "#" in raw and (kept := _UP_TO_COMMENT.match(raw)) else raw
    comment = raw[len(content) :].translate(_PLAIN)
    start, end = name.span() if (name := _NAME.search(content[:_LONGEST_SEAT])) else (0, 0)
    content = content[:start].translate(_PLAIN) + content[start:end] + content[end:].translate(_PLAIN)
    return content.strip().rstrip("`"), comment


def plays_in_trick_heading(text: str) -> list[str] | None:
    """The plays that were joined to a "# trick 1", from which a chat may have taken the #. None for any other text."""
    found = _TRICK.fullmatch(text)
    return found and re.findall(r"\d\s*:\s*\S+\s+\S+", found[1])


def swallows_moves(comment: str, *, is_at_the_end: bool) -> bool:
    """Whether lines were joined to the comment. A move that is only commented out is not a sign of that."""
    moves = [found.start() for found in _MOVE.finditer(comment)]
    is_after_words = bool(moves and comment[: moves[0]].strip("# \t"))
    return len(moves) > 1 or (is_after_words and (is_at_the_end or bool(_TRICK.match(comment))))


def holds_another_line(value: str) -> bool:
    return bool(re.search(r"\s(?:\d|players|first|seed|hand \d|talon|stock) ?: ", _NAME.sub("", value[:_LONGEST_SEAT])))


def continues_pile(content: str, above: str) -> bool:
    """Whether the line is the rest of a list of cards that was wrapped."""
    return bool(_PILE.match(above) and _CARDS.fullmatch(content))


def signature_start(contents: list[str]) -> int:
    """The index at which greetings or a signature begin below the record. No move stands at or after it."""
    start = len(contents)
    for index in reversed(range(len(contents))):
        if _LOOKS_LIKE_PLAY.search(contents[index]) or _MOVE.match(contents[index]):
            break
        if not _LOOKS_LIKE_A_LINE.match(contents[index]):
            start = index
        elif re.match(r"(?i:trump|leader|needs|tricks|points|gifts|discards|talon|stock)\b.*:", contents[index]):
            break
    return start
