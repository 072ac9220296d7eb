"""A score sheet to fill in with a pencil, for playing with real cards."""

from collections.abc import Iterator

from game.engine.board import Board
from game.engine.history import History
from game.engine.options import Options, Until
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.text.results import goal
from game.text.table import index_of
from game.text.words import Words
from game.ui.printed.page import Html, Printed, header, page, picture, tag

_LINES = 24  # on a sheet
_BESIDES_ROUNDS = 2  # lines of each table: the names and the total
_LONGEST_MATCH = 18  # rounds


def score_sheet(rules: Rules, options: Options, words: Words) -> Printed:
    """Holds as many matches as fit."""
    board = History.begin(Setup(rules, options, rules.table_sizes[-1], seed=0, first=0)).state.board
    until, limit = options.ending
    if board.objective.has_targets:
        rounds, note = min(limit, _LONGEST_MATCH) if until == Until.ROUNDS else _LONGEST_MATCH, goal(options, words)
    else:
        rounds = board.players  # enough for a series
        values = ",  ".join(f"{index_of(rank, words)} = {worth}" for rank, worth in rules.card_points.items())
        note = words.say("Card points: {values}", values=values)
    tables = [tag("table.scores", *_rows(board, rounds, words))] * max(_LINES // (rounds + _BESIDES_ROUNDS), 1)
    title = words.say("Score sheet for {game}", game=rules.title)
    return page(title, title, tag("main", header(title, note), *tables), words)


def _rows(board: Board, rounds: int, words: Words) -> Iterator[Html]:
    seats, has_trumps = range(board.players), board.awaits_trump
    columns = [words.say("Target"), words.say("Tricks"), words.say("Points")] if board.targets else [""]
    heads = (
        tag(
            "th.player",
            tag("div.name", words.say("Name")),
            tag("div.parts", *(tag("span", c) for c in columns)),
            colspan=str(len(columns)),
        )
        for _ in seats
    )
    yield tag(
        "tr.head", tag("th.round", words.say("Round")), *[tag("th.trump", words.say("Trump"))] * has_trumps, *heads
    )
    suits = tag("td.suits", *(picture(f"art/suits/{suit}") for suit in board.rules.suits))
    for number in range(rounds):
        cells = [tag("th", str(number + 1)), *[suits] * has_trumps]
        for seat in seats:
            if board.targets:
                target = board.targets[(seat - number) % board.players]
                cells += [tag("td.first.highest" if target == max(board.targets) else "td.first", str(target))]
            cells += [tag("td"), tag("td")] if board.targets else [tag("td.first")]
        yield tag("tr", *cells)
    totals = (tag("td.first", colspan=str(len(columns))) for _ in seats)
    yield tag("tr.total", tag("th", words.say("Total"), colspan=str(1 + has_trumps)), *totals)
