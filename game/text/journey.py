"""The words of the journey."""

from game.ai.opponents import Opponent
from game.ai.skills import SKILLS, Skill
from game.coach.journey import Chapter, GameStop, LessonStop, PracticeStop, Stop
from game.coach.lessons.library import lesson
from game.engine.board import Board
from game.text.words import Words


def stop_name(stop: Stop, words: Words) -> str:
    match stop:
        case LessonStop():
            return words.say("Lesson: {title}", title=words.say(lesson(stop.lesson).title))
        case PracticeStop() if stop.skill:
            return words.say("Practice: {skill}", skill=words.say(SKILLS[stop.skill].name))
        case PracticeStop():
            return words.say("Mixed practice")
        case GameStop():
            return words.say("{game} against {names}", game=stop.setup(0).rules.title, names=_names(stop, words))
    return words.say("Puzzles")


def invitation(stop: Stop, words: Words) -> str:
    """Says what the large button does."""
    match stop:
        case LessonStop():
            return words.say("Next, I will show you something: {title}.", title=words.say(lesson(stop.lesson).title))
        case PracticeStop() if stop.skill:
            return words.say("Next, we practise: {skill}.", skill=words.say(SKILLS[stop.skill].name))
        case PracticeStop():
            return words.say("Next, let us see what you remember.")
        case GameStop():
            return words.say("Next, you play against {names}!", names=_names(stop, words))
    return words.say("Next comes a puzzle.")


def _names(stop: GameStop, words: Words) -> str:
    return words.listing([opponent.name for opponent in stop.opponents])


def habit(opponent: Opponent, words: Words) -> str:
    return words.say(opponent.habit, name=opponent.name)


def won(is_unaided: bool, is_last: bool, words: Words) -> str:
    if is_last and is_unaided:
        return words.say("You beat the Masters, all by yourself!")
    if is_last:
        return words.say("You beat the Masters! The crown is yours when you do it without my help.")
    return words.say("You won, all by yourself!") if is_unaided else words.say("You won! We did it together.")


def lost(board: Board, seat: int, used: tuple[Skill, int] | None, words: Words) -> str:
    """Kindly, and with one true thing that went well."""
    rounds = sum(board.objective.is_met(result, seat) for result in board.results)
    tricks = sum(result.taken[seat] for result in board.results)
    if rounds and board.objective.has_targets:
        well = words.count("But you filled your row once.", "But you filled your row in {n} rounds.", rounds)
    elif used:
        well = words.say("But you used a skill well: {skill}.", skill=words.say(used[0].name))
    elif tricks:
        well = words.count("But you won a trick.", "But you won {n} tricks.", tricks)
    else:
        well = words.say("Everybody loses sometimes, even owls.")
    return words.say("No win this time.") + " " + well


def prize_name(prize: Chapter | Opponent | Skill, words: Words) -> str:
    if isinstance(prize, Opponent):
        return prize.name
    return words.say(prize.souvenir if isinstance(prize, Chapter) else prize.name)


def prize_note(prize: Chapter | Opponent | Skill, is_earned: bool, words: Words) -> str:
    """What it stands for, or how to earn it."""
    if isinstance(prize, Chapter):
        place = words.say(prize.title)
        if is_earned:
            return words.say("A souvenir from this place: {place}.", place=place)
        return words.say("{place}: it waits where the path ends.", place=place)
    if isinstance(prize, Opponent):
        if is_earned:
            return f"{habit(prize, words)} {words.say(prize.answer)}"
        return words.say("Win a game against {name}.", name=prize.name)
    return words.say(prize.rule) if is_earned else words.say("Get it right without help, in practice and in games.")
