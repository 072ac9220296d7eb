"""What the owl says in the review, and when a moment is tried again."""

from game.coach.review import Analysis, KeyMove
from game.coach.verdict import Verdict
from game.engine.actions import Kind
from game.engine.board import Board, RoundResult
from game.messages import mark
from game.text.reasons import with_reason
from game.text.words import Words

_BETTER = {
    Kind.PLAY: mark("Here I would play {card}."),
    Kind.TRUMP: mark("Here I would choose {suit}."),
    Kind.DISCARD: mark("Here I would discard {cards}."),
    Kind.GIVE: mark("Here I would give {cards}."),
}
_PRAISE = mark("Good, you played {card}!")
_OPENINGS = {
    Kind.GIVE: mark("These are the cards as they were dealt, and what was exchanged."),
    Kind.TRUMP: mark("With these cards trump was named, before anybody saw the talon."),
    Kind.DISCARD: mark("The talon is picked up and the discards are out of play."),
    Kind.PLAY: mark("The match ended before this trick was finished."),
    None: mark("The match ended before anything was played in this round."),
}


def stop_name(kind: Kind | None, trick_number: int, words: Words) -> str:
    names = {
        Kind.GIVE: words.say_as("review", "Exchange"),
        Kind.TRUMP: words.say_as("review", "Trump"),
        Kind.DISCARD: words.say_as("review", "Discard"),
        Kind.PLAY: words.say("Trick {number}", number=trick_number),
    }
    return names[kind] if kind else words.say_as("review", "Deal")


def stop_note(kind: Kind | None, words: Words) -> str:
    """For a stop with no finished trick to explain."""
    return words.say(_OPENINGS[kind])


def chance_name(board: Board, words: Words) -> str:
    return (
        words.say("Your chance of reaching your target")
        if board.objective.has_targets
        else words.say("Your chance of winning")
    )


def summary(analysis: Analysis, words: Words) -> str:
    if not analysis.done:
        return words.say("Let me look at how you played …")
    good = sum(key_move.is_good for key_move in analysis.key_moves)
    bad = len(analysis.key_moves) - good
    found = [words.count("{n} move was really good.", "{n} moves were really good.", good)] if good else []
    if bad:
        found.append(words.count("{n} move could have been better.", "{n} moves could have been better.", bad))
    else:
        found.insert(0, words.say("I found no clear mistake in this round."))
    closing = words.say("Pick one below to see it.") if analysis.key_moves else words.say("Step through the tricks.")
    return " ".join((*found, closing))


def word_key_move(key_move: KeyMove, words: Words) -> str:
    return with_reason(_PRAISE if key_move.is_good else _BETTER[key_move.played[0].kind], key_move.advice, words)


def invitation(key_move: KeyMove, words: Words) -> str:
    if key_move.is_good:
        return words.say("Here is that moment again. Can you find your good move once more?")
    return words.say("Here is that moment again. Can you find a better move?")


def word_verdict(verdict: Verdict | None, words: Words) -> str:
    if verdict is None:
        return words.say("Let me think …")
    if verdict.better:
        return with_reason(_BETTER[verdict.better.actions[0].kind], verdict.better, words)
    if verdict.loss.is_real:
        return words.say("That is fine, though there is a slightly better move.")
    return words.say("Yes! That is a good move.")


def comparison(board: Board, seat: int, first_time: RoundResult | None, words: Words) -> str:
    if not board.objective.counts_points:
        now = words.count("This time you took {n} trick.", "This time you took {n} tricks.", board.taken[seat])
    else:
        now = words.count("This time you took {n} point.", "This time you took {n} points.", board.points[seat])
    if first_time is None:
        return now
    before = board.objective.amounts(first_time)[seat]
    return " ".join((now, words.say("In the match you had {number}.", number=before)))
