"""What the owl says in a puzzle."""

from game.coach.puzzles import Puzzle
from game.coach.puzzles.book import missing
from game.engine.board import Board
from game.engine.cards import Card
from game.engine.order import Trick
from game.text.cards import card_object, card_subject
from game.text.words import Words


def task(puzzle: Puzzle, words: Words) -> str:
    need, tricks = missing(puzzle.board), puzzle.tricks
    if puzzle.board.objective.counts_points:
        goal = words.say("Take at least {need} more points, and the game is yours.", need=need)
    elif need == tricks == 2:
        goal = words.say("Take both of the last two tricks.")
    elif need == tricks:
        goal = words.say("Take all of the last {tricks} tricks.", tricks=tricks)
    else:
        goal = words.say("Take {need} of the last {tricks} tricks.", need=need, tricks=tricks)
    if puzzle.is_open:
        return " ".join((goal, words.say("Look closely at all the cards.")))
    return " ".join((goal, words.say("Your plan must work whoever holds which card.")))


def progress(board: Board, words: Words) -> str:
    if not board.objective.counts_points:
        return words.count("You still need {n} trick.", "You still need {n} tricks.", missing(board))
    return words.count("You still need {n} point.", "You still need {n} points.", missing(board))


def success(stars: int, words: Words) -> str:
    if stars == 1:
        return words.say("Solved! Can you do it without a hint, too?")
    return words.say("Solved! You found the way.") if stars == 2 else words.say("Solved at the first try. Well done!")


def failure(slip: Card, trick: Trick, words: Words) -> str:
    card, best = card_object(slip, words), dict(trick.plays)[trick.winner]
    if best == slip:
        return words.say(
            "It went wrong here, when you played {card}. That won this trick, but left you too little for the rest.",
            card=card,
        )
    return words.say(
        "It went wrong here, when you played {card}. Then {best} took this trick, and the rest was not enough.",
        card=card,
        best=card_subject(best, words),
    )


def band_names(words: Words) -> tuple[str, ...]:
    return words.say("Easy"), words.say("Medium"), words.say("Hard"), words.say("Very hard")
