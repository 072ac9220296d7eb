"""Asking the owl "why not my card?": a mark on every choice of the turn, and a sentence on the one asked about."""

from dataclasses import replace

from game.coach.grades import Graded
from game.coach.verdict import Grade
from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card, Suit
from game.engine.view import View
from game.session.intents import AskAbout, ChooseTrump, Command, Intent, Pick
from game.session.model import Bubble, Mark, Marks, Offer
from game.session.turn import Choice, Question, Turn
from game.session.user import User
from game.text import question as wording

TOPIC = "asking"  # in `User.told` once the profile has asked
_MOODS = {Grade.BEST: "winning", Grade.FINE: "calm", Grade.COSTLY: "thinking"}


def after(turn: Turn, intent: Intent, view: View) -> Turn | None:
    """The turn after an intent that asks or stops asking; None for any other.

    While the question is open, the first press on a choice asks about it and the second takes it. A drag plays at once.
    """
    question = turn.question
    match intent:
        case Command.ASK if question:
            return replace(turn, question=None, lifted=None, refused=None)
        case Command.ASK:
            return _asking(turn, turn.in_mind, view)
        case AskAbout(choice):
            return _asking(turn, choice, view)
        case ChooseTrump(choice) | Pick(choice, "mouse" | "touch" | "key") if question and choice != question.about:
            return _asking(turn, choice, view)
    return None


def _asking(turn: Turn, choice: Choice | None, view: View) -> Turn:
    about = choice if choice and _action_for(turn, choice) in view.legal else None
    card = choice if isinstance(choice, Card) and choice in view.hand and turn.decision.kind == Kind.PLAY else None
    return replace(
        turn,
        question=(turn.question or Question())._replace(about=about),
        lifted=card if about else None,
        refused=None if about else card,
        advice=None,
        warning=None,
    )


def bubble(view: View, turn: Turn, user: User) -> Bubble | None:
    if turn.question is None:
        return None
    words, about, grades = user.words, turn.question.about, _grades(view, turn)
    if about is None and user.settings.show_numbers:
        return Bubble(wording.legend(view.board.objective, words), "pointing" if grades else "thinking")
    if about is None:
        return Bubble(wording.invitation(turn.decision.kind, words), "pointing" if grades else "thinking")
    cards = (about,) if isinstance(about, Card) else ()
    if about not in grades:
        return Bubble(words.say("Let me think …"), "thinking", cards)
    text, grade = wording.answer(grades[about], words), grades[about].grade
    if not _is_on_offer(turn, grade):
        return Bubble(text, _MOODS[grade], cards)
    label, how = wording.way_on(turn.decision.kind, words)
    return Bubble(text, _MOODS[grade], cards, offers=(Offer(Command.TAKE, label, "play"),), aloud=f"{text} {how}")


def _is_on_offer(turn: Turn, grade: Grade) -> bool:
    """Whether the choice that was asked about gets a button, without which a child would go on asking for ever."""
    is_selected = isinstance(turn.asked_about, Card) and turn.selection_of(turn.asked_about)
    return grade != Grade.COSTLY and not is_selected and turn.left > 0


def taking(choice: Choice) -> Intent:
    return ChooseTrump(choice) if isinstance(choice, Suit) else Pick(choice)


def with_grades(marks: Marks, view: View, turn: Turn | None, user: User) -> Marks:
    if not (turn and turn.question):
        return marks
    grades = {
        choice: Mark(graded.grade, wording.numbers(graded, user.words) if user.settings.show_numbers else ())
        for choice, graded in _grades(view, turn).items()
    }
    asked = grades.get(turn.asked_about) if turn.asked_about else None
    best = [card for card in view.hand if card in grades and grades[card].grade == Grade.BEST]
    pointed = () if not turn.left or (asked and _is_on_offer(turn, asked.grade)) else best
    return marks._replace(
        new=(), grades=grades, pointed=tuple(card for card in pointed if not turn.selection_of(card))[:1]
    )


def _grades(view: View, turn: Turn) -> dict[Choice, Graded]:
    by_action = {graded.action: graded for graded in turn.question.grades} if turn.question else {}
    choices: tuple[Choice, ...] = view.board.rules.suits if turn.decision.kind == Kind.TRUMP else view.hand
    return {choice: by_action[action] for choice in choices if (action := _action_for(turn, choice)) in by_action}


def _action_for(turn: Turn, choice: Choice) -> Action:
    if isinstance(choice, Suit):
        return NameTrump(choice)
    if turn.decision.kind == Kind.GIVE:
        receiver = turn.decision.debts[0].receiver if turn.receiver is None else turn.receiver
        return turn.selection_of(choice) or Give(choice, receiver)
    return Discard(choice) if turn.decision.kind == Kind.DISCARD else Play(choice)
