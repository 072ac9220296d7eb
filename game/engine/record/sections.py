"""Reads the parts of a record that are fields: its head, and how each round's cards lie."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from game.engine.actions import Debt
from game.engine.cards import Card, Cards, parse_card, parse_cards, parse_suit
from game.engine.games import rules_of
from game.engine.history import GUEST, LEVELS, LONGEST_NAME, Aid, BotSeat, MatchMetadata, Person
from game.engine.objective import BySeat
from game.engine.position import Position, check_cards, check_seat
from game.engine.record.lines import ID, Line, RecordError, normalised, number
from game.engine.setup import Setup, check_pack, check_players
from game.messages import UserError, excerpt, mark

T = TypeVar("T")


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Turns a UserError raised inside into a RecordError at that line."""
    try:
        yield
    except RecordError:
        raise
    except UserError as cause:
        raise RecordError.at(line, cause) from None


def unexpected(line: Line) -> RecordError:
    cause = UserError(mark('"{text}" does not belong here'), text=excerpt(line.key or line.value or ":"))
    return RecordError.at(line.number, cause)


class Fields:
    """Lines by key. Each is read once, and none may be left over."""

    def __init__(self, heading: int, lines: Iterable[Line]) -> None:
        self.heading = heading
        self.lines: dict[str, Line] = {}
        for line in lines:
            if self.lines.setdefault(line.key, line) is not line:
                raise RecordError.at(line.number, UserError(mark('"{key}" is given twice'), key=excerpt(line.key)))

    def need(self, key: str, read: Callable[[str], T]) -> T:
        if key not in self.lines:
            raise RecordError.at(self.heading, UserError(mark('the line "{key}:" is missing below'), key=key))
        line = self.lines.pop(key)
        with at_line(line.number):
            return read(line.value)

    def get(self, key: str, read: Callable[[str], T], default: T) -> T:
        return self.need(key, read) if key in self.lines else default

    def close(self) -> None:
        for line in self.lines.values():
            raise unexpected(line)


def read_head(fields: Fields) -> tuple[Setup, MatchMetadata]:
    rules = fields.need("game", lambda text: rules_of(normalised(text)))

    def read_players(text: str) -> int:
        check_players(rules, number(text))
        return number(text)

    players = fields.need("players", read_players)
    options = rules.presets(players)["standard"]
    for name in options.CHOICES:
        # An earlier choice may have taken this one away.
        if name in options.CHOICES and (line := fields.lines.pop(name, None)):
            with at_line(line.number):
                options = options.choosing(name, normalised(line.value))
    first = fields.need("first", lambda text: _seat(text, players))
    setup = Setup(rules, options, players, fields.need("seed", number), first)
    setup = fields.get("head start", lambda text: replace(setup, head_start=_counts(text)), setup)
    seated = any(f"seat {seat}" in fields.lines for seat in range(players))
    metadata = MatchMetadata(
        fields.get("id", _id, ""),
        fields.get("date", _date, None),
        tuple(_read_seat(fields, seat) for seat in range(players) if seated),
        fields.get("aids", _aids, frozenset[Aid]()),
        fields.get("journey", _id, ""),
    )
    fields.close()
    profiles = [person.profile for person in metadata.people.values() if person.profile not in ("", GUEST)]
    if len(set(profiles)) < len(profiles):
        raise RecordError.at(fields.heading, UserError(mark("one profile cannot sit in two seats")))
    return setup, metadata


def _read_seat(fields: Fields, seat: int) -> Person | BotSeat:
    who = fields.need(f"seat {seat}", _occupant)
    if isinstance(who, BotSeat):
        return replace(who, character=fields.get(f"character {seat}", _id, ""))
    return Person(
        who.name,
        fields.get(f"profile {seat}", _id, ""),
        fields.get(f"portrait {seat}", _id, ""),
        fields.get(f"aids {seat}", _aids, frozenset[Aid]()),
    )


def read_position(fields: Fields, setup: Setup, whole_deal: bool) -> Position:
    seats, dealt = range(setup.players), list[Card]()

    def cards(text: str) -> Cards:
        pile = parse_cards(text.replace(",", " "))
        dealt.extend(pile)
        check_cards(dealt, setup.rules.pack)
        return pile

    def card(text: str) -> Card:
        cards(text)
        return parse_card(text)

    pairs = [(giver, receiver) for giver in seats for receiver in seats]
    written = list(fields.lines)
    owing = sorted((written.index(key), pair) for pair in pairs if (key := "gifts {} {}".format(*pair)) in written)
    position = Position(
        hands=tuple(fields.need(f"hand {seat}", cards) for seat in seats),
        talon=fields.get("talon", cards, ()),
        turn_up=fields.get("turn-up", card, None),
        stock=fields.get("stock", cards, ()),
        discards=fields.get("discards", cards, ()),
        trump=fields.get("trump", parse_suit, None),
        leader=fields.get("leader", lambda text: _seat(text, setup.players), None),
        targets=fields.get("needs", _counts, ()),
        taken=fields.get("tricks", _counts, ()),
        points=fields.get("points", _counts, ()),
        debts=tuple(Debt(*pair, fields.need(written[at], number)) for at, pair in owing),
    )
    fields.close()
    with at_line(fields.heading):
        setup.check_position(position)
        # Without a mark of its own, a short hand is far more likely a slip than a position.
        if whole_deal:
            check_pack(setup.rules, position.cards)
            if not setup.is_whole_deal(position):
                raise UserError(mark("this is not how {game} is dealt"), game=setup.rules.title)
    return position


def _seat(text: str, players: int) -> int:
    check_seat(number(text), players)
    return number(text)


def _counts(text: str) -> BySeat:
    counts = tuple(map(number, text.split()))
    if not all(0 <= count < 1000 for count in counts):
        raise UserError(mark("these numbers must lie between 0 and 999"))
    return counts


def _id(text: str) -> str:
    if not ID.fullmatch(text.lower()):
        raise UserError(mark("an id is up to 64 letters, digits and hyphens"))
    return text.lower()


def _date(text: str) -> datetime:
    try:
        return datetime.fromisoformat(normalised(text).upper()).replace(tzinfo=None, microsecond=0)
    except ValueError:
        raise UserError(mark('"{text}" is not a date like 2030-12-31 18:30'), text=excerpt(text)) from None


def _aids(text: str) -> frozenset[Aid]:
    try:
        return frozenset(map(Aid, normalised(text.replace(",", " ")).split()))
    except ValueError:
        raise UserError(mark("the aids are {aids}"), aids=", ".join(Aid)) from None


def _occupant(text: str) -> Person | BotSeat:
    match normalised(text).split():
        case ["bot", level, seed] if level in LEVELS:
            return BotSeat(level, number(seed))
        case ["person"]:
            return Person()
        case ["person", *_]:
            return Person(_name(text.split(maxsplit=1)[1]))
    raise UserError(
        mark('a seat is person "Name", or bot with a level ({levels}) and a seed'), levels=", ".join(LEVELS)
    )


def _name(text: str) -> str:
    # Word processors curl the quotes.
    if len(text) > 1 and text[0] in '"“„' and text[-1] in '"”“':
        try:
            name: str = json.loads(f'"{text[1:-1]}"', strict=False)
        except ValueError:
            pass
        else:
            if len(name) <= LONGEST_NAME:
                return name
    raise UserError(mark("a name stands in quotes and has at most {length} characters"), length=LONGEST_NAME)
