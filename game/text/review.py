"""What the owl says in the review, and when a moment is tried again."""

from typing import NamedTuple

from game.coach.review import NOTABLE, Account, Analysis, HandQuality, KeyMove
from game.coach.verdict import Verdict
from game.engine.actions import Kind
from game.engine.board import Board, RoundResult
from game.engine.objective import Objective
from game.messages import mark
from game.text.reasons import decimal, with_reason
from game.text.words import Words

_BETTER = {
    Kind.PLAY: mark("Here I would play {card}."),
    Kind.TRUMP: mark("Here I would choose {suit}."),
    Kind.DISCARD: mark("Here I would discard {cards}."),
    Kind.GIVE: mark("Here I would give {cards}."),
}
_CARDS = {
    HandQuality.POOR: mark("Your cards were weak."),
    HandQuality.FAIR: mark("Your cards were middling."),
    HandQuality.GOOD: mark("Your cards were strong."),
}
_PRAISE = mark("Good, you played {card}!")
_OPENINGS = {
    Kind.GIVE: mark("These are the cards as they were dealt, and what was exchanged."),
    Kind.TRUMP: mark("With these cards trump was named, before anybody saw the talon."),
    Kind.DISCARD: mark("The talon is picked up and the discards are out of play."),
    Kind.PLAY: mark("The match ended before this trick was finished."),
    None: mark("The match ended before anything was played in this round."),
}


def step_name(kind: Kind | None, trick_number: int, words: Words) -> str:
    names = {
        Kind.GIVE: words.say_as("review", "Exchange"),
        Kind.TRUMP: words.say_as("review", "Trump"),
        Kind.DISCARD: words.say_as("review", "Discard"),
        Kind.PLAY: words.say("Trick {number}", number=trick_number),
    }
    return names[kind] if kind else words.say_as("review", "Deal")


def step_note(kind: Kind | None, board: Board, words: Words) -> str:
    """For a step with no finished trick to explain."""
    if kind == Kind.TRUMP and not board.rules.talon_size:
        return words.say("With these cards trump was named.")
    return words.say(_OPENINGS[kind])


def chance_name(board: Board, words: Words) -> str:
    return (
        words.say("Your chance of reaching your target")
        if board.objective.has_targets
        else words.say("Your chance of winning")
    )


def summary(analysis: Analysis, objective: Objective, others_took: int, words: Words) -> str:
    """Tells play from luck. What went well comes before what did not."""
    if not analysis.done:
        return words.say("Let me look at how you played …")
    account, good = analysis.account, sum(key_move.is_good for key_move in analysis.key_moves)
    bad = len(analysis.key_moves) - good
    found = [words.say(_CARDS[account.cards])] if account else []
    if account and account.is_well_played and not bad:
        return " ".join((*found, _praise(account, objective, words)))
    if account and account.is_well_played:
        found.append(words.say("You played well."))
    elif good:
        found.append(words.count("{n} move was really good.", "{n} moves were really good.", good))
    elif account and account.is_met:
        found.append(words.say("You reached your target!") if objective.has_targets else words.say("You won the deal!"))
    # The loss is an average over many deals. In this one, luck may have made up for it.
    if account and not account.is_well_played and account.lost <= others_took:
        more = _amount(account.lost, objective, words)
        found.append(words.say("Other moves could have won about {amount} more.", amount=more))
    elif bad:
        found.append(words.count("{n} move could have been better.", "{n} moves could have been better.", bad))
    elif not account:
        found.append(words.say("I found no clear mistake in this round."))
    return " ".join(found)


def _praise(account: Account, objective: Objective, words: Words) -> str:
    if not account.is_met:
        return words.say("It was not enough this time, but you played really well!")
    if account.gained >= NOTABLE * account.trick_size:
        gain = _amount(account.gained, objective, words)
        return words.say("You played really well: your choices gained about {amount}!", amount=gain)
    return words.say("You played really well!")


def _amount(amount: float, objective: Objective, words: Words) -> str:
    whole = max(round(amount), 1)
    if objective.counts_points:
        return words.count("{n} point", "{n} points", whole)
    return words.count("{n} trick", "{n} tricks", whole)


class Share(NamedTuple):
    """What cards, play or luck did for a round."""

    name: str
    level: int  # from 1, against the player, to 3
    word: str
    number: str  # in tricks or card points; the three add up to what was taken


def shares(account: Account, words: Words) -> tuple[Share, Share, Share]:
    trick = account.trick_size
    cards = list(HandQuality).index(account.cards)
    play = 2 if account.is_well_played else int(account.lost < 3 * NOTABLE * trick)
    luck = 1 + (account.luck >= trick) - (account.luck <= -trick)
    card_words = words.say_as("cards", "weak"), words.say_as("cards", "middling"), words.say_as("cards", "strong")
    play_words = words.say("more to learn"), words.say_as("play", "good"), words.say_as("play", "very good")
    luck_words = words.say("against you"), words.say_as("luck", "even"), words.say("with you")
    return (
        Share(words.say("Your cards"), cards + 1, card_words[cards], decimal(account.promised, words)),
        Share(words.say("Your play"), play + 1, play_words[play], _signed(-account.lost, words)),
        Share(words.say("Luck"), luck + 1, luck_words[luck], _signed(account.luck, words)),
    )


def _signed(amount: float, words: Words) -> str:
    size = decimal(abs(amount), words)
    return size if size == "0" else ("+" if amount > 0 else "−") + size


def taken(account: Account, objective: Objective, words: Words) -> str:
    if objective.counts_points:
        return words.count("You took {n} point.", "You took {n} points.", account.taken)
    return words.count("You took {n} trick.", "You took {n} tricks.", account.taken)


def word_key_move(key_move: KeyMove, words: Words) -> str:
    return with_reason(_PRAISE if key_move.is_good else _BETTER[key_move.played[0].kind], key_move.advice, words)


def invitation(was_best: bool, words: Words) -> str:
    if was_best:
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
