"""What the owl says in a puzzle."""

from game.coach.puzzles import Puzzle
from game.coach.puzzles.book import missing
from game.engine.board import Board
from game.engine.cards import Card
from game.text.cards import card_subject
from game.text.words import Words, capitalised


def task(puzzle: Puzzle, words: Words) -> str:
    need, tricks = missing(puzzle.board), puzzle.tricks
    if not puzzle.board.targets:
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
    if board.targets:
        return words.count("You still need {n} trick.", "You still need {n} tricks.", missing(board))
    return words.count("You still need {n} point.", "You still need {n} points.", missing(board))


def success(stars: int, words: Words) -> str:
    if stars == 1:
        return words.say("Solved! Can you do it without a hint, too?")
    return words.say("Solved! You found the way.") if stars == 2 else words.say("Solved at the first try. Well done!")


def failure(slip: Card, words: Words) -> str:
    card = capitalised(card_subject(slip, words))
    return words.say("The goal is out of reach now. {card} was not the right card at that point.", card=card)


def band_names(words: Words) -> tuple[str, ...]:
    return words.say("Easy"), words.say("Medium"), words.say("Hard"), words.say("Very hard")
