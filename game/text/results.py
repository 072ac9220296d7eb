"""The results of a round and of a match in words."""

from game.engine.actions import Debt
from game.engine.board import Board
from game.engine.events import Closed
from game.engine.options import Options, Until
from game.text.table import NO_SEAT, Names, index_of, round_name
from game.text.words import Words


def goal(options: Options, words: Words) -> str:
    until, limit = options.ending
    if until == Until.POINTS:
        return words.count("The first to reach {n} point wins.", "The first to reach {n} points wins.", limit)
    if until == Until.TRICKS:
        return words.say("Whoever takes {n} tricks in one round wins.", n=limit)
    return words.count("Whoever has the most points wins.", "Whoever has the most points after {n} rounds wins.", limit)


def verdict(margin: int, words: Words) -> str:
    if margin > 0:
        return words.count("Up by {n} trick", "Up by {n} tricks", margin)
    if margin < 0:
        return words.count("Down by {n} trick", "Down by {n} tricks", -margin)
    return words.say("Exactly on target")


def gain(points: int, words: Words) -> str:
    if points > 0:
        return words.count("{n} point won", "{n} points won", points)
    if points < 0:
        return words.count("{n} point lost", "{n} points lost", -points)
    return words.say("No point")


def tie_break(board: Board) -> dict[int, int]:
    """If the tricks in all have decided the match, those of each seat with the most points."""
    level = [seat for seat, score in enumerate(board.scores) if score == max(board.scores)]
    if board.options.ending.until == Until.ROUNDS and 0 < len(board.winners) < len(level):
        return {seat: _tricks_in_all(board, seat) for seat in level}
    return {}


def _tricks_in_all(board: Board, seat: int) -> int:
    return sum(result.taken[seat] for result in board.results)


def headline(board: Board, closing: Closed | None, names: Names, words: Words) -> tuple[str, str]:
    """A title, and a line under it."""
    if not board.winners:
        return round_name(board, words), goal(board.options, words)
    if closing and closing.quitter == names.you:
        return _winners(board, names, words), words.say("You gave up this match.")
    if closing and closing.quitter is not None:
        return _winners(board, names, words), words.say("{name} gave up this match.", name=names[closing.quitter])
    if closing:
        return _winners(board, names, words), words.say("The highest score wins.")
    if tricks := tie_break(board):
        most, beaten = sorted(set(tricks.values()), reverse=True)[:2]
        why = words.say(
            "Same points, but more tricks in the whole game: {most} against {beaten}.", most=most, beaten=beaten
        )
        return _winners(board, names, words), why
    return _winners(board, names, words), goal(board.options, words)


def spoken(board: Board, closing: Closed | None, names: Names, words: Words) -> str:
    """For those who cannot read the results: who has won, or how their own round went."""
    if board.winners:
        title, line = headline(board, closing, names, words)
        return title if line == goal(board.options, words) else f"{title.rstrip('!')}. {line}"
    result = board.results[-1]

    def round_of(seat: int) -> str:
        won = gain(result.gains[seat], words)
        return f"{verdict(result.margins[seat], words)}. {won}." if board.objective.has_targets else f"{won}."

    if names.you == NO_SEAT:
        return " ".join(f"{name}: {round_of(seat)}" for seat, name in enumerate(names.by_seat))
    if board.objective.has_targets and board.options.stars:
        if result.margins[names.you] >= 0:
            return words.say("Your row is full! You get a point.")
        return words.count(
            "One more trick would have filled your row.",
            "{n} more tricks would have filled your row.",
            -result.margins[names.you],
        )
    return round_of(names.you)


def _winners(board: Board, names: Names, words: Words) -> str:
    others = [names[seat] for seat in board.winners if seat != names.you]
    if names.you not in board.winners:
        return words.count("{names} wins", "{names} share the win", len(others), names=words.listing(others))
    if others:
        return words.say("You share the win with {names}!", names=words.listing(others))
    return words.say("You win!")


def outlook(board: Board, names: Names, words: Words) -> list[str]:
    """What each card is worth, where they have points; or else the next exchange, or at the end the tricks in all."""
    result = board.results[-1]
    if board.objective.counts_points:
        values = (f"{index_of(rank, words)} = {worth}" for rank, worth in board.rules.card_points.items())
        return [words.say("Card points: {values}", values=",   ".join(values))]
    if tie_break(board):
        return []  # the rows show the tricks
    if board.winners:
        by_seat = [f"{name} {_tricks_in_all(board, seat)}" for seat, name in enumerate(names.by_seat)]
        counts = ",   ".join(by_seat[seat] for seat in board.clockwise(0 if names.you == NO_SEAT else names.you))
        return [words.say("Tricks in all: {counts}", counts=counts)]
    if board.options.spelled().get("exchange") != "on":
        return []
    if not result.debts:
        return [words.say("No cards are exchanged in the next round.")]
    return [_debt(debt, names, words) for debt in result.debts]


def _debt(debt: Debt, names: Names, words: Words) -> str:
    giver, receiver = names[debt.giver], names[debt.receiver]
    if debt.giver == names.you:
        return words.count(
            "Next round you give {name} {n} card, and get the best of that suit back.",
            "Next round you give {name} {n} cards, and get the best of those suits back.",
            debt.cards,
            name=receiver,
        )
    if debt.receiver == names.you:
        return words.count(
            "Next round {name} gives you {n} card, and gets your best of that suit.",
            "Next round {name} gives you {n} cards, and gets your best of those suits.",
            debt.cards,
            name=giver,
        )
    return words.count(
        "Next round {giver} gives {n} card to {receiver}.",
        "Next round {giver} gives {n} cards to {receiver}.",
        debt.cards,
        giver=giver,
        receiver=receiver,
    )
