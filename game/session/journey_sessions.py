"""Starts the session for a stop of the journey."""

from dataclasses import replace

from game.coach.journey import GameStop, LessonStop, PracticeStop, PuzzleStop, Stop
from game.coach.lessons.library import lesson
from game.coach.puzzles import all_puzzles
from game.engine.history import BotSeat, History
from game.session import journey
from game.session.journey_match import JourneyMatchSession
from game.session.lesson import LessonSession
from game.session.model import Outcome
from game.session.practice import PracticeSession
from game.session.puzzle import PuzzleSession
from game.session.seating import fresh_seed, seated
from game.session.table import TableSession
from game.session.user import User
from game.storage.store import SavedMatch


def session_for(user: User, stop: Stop) -> TableSession:
    """An extra step is offered once, so it is used up when any step begins."""
    refreshed = user.today() if stop.key == journey.REFRESHER else user.profile.progress.refreshed
    user.store.update(user.profile.with_progress(extra="", refreshed=refreshed))
    session: TableSession
    match stop:
        case LessonStop():
            session = LessonSession(user, lesson(stop.lesson))
        case PracticeStop():
            session = _practice(user, stop)
        case PuzzleStop():
            place = min(stop.places, key=lambda place: user.profile.stars.get(all_puzzles()[place].key, 0))
            session = PuzzleSession(user, place)
        case GameStop():
            history = user.store.load(saved) if (saved := unfinished_match(user, stop)) else None
            session = JourneyMatchSession(user, history or _new_match(user, stop), stop)
    session.stop = stop
    return session


def unfinished_match(user: User, stop: GameStop) -> SavedMatch | None:
    return next((saved for saved in user.store.unfinished() if saved.journey == stop.key), None)


def _practice(user: User, stop: PracticeStop) -> PracticeSession:
    def done(outcome: Outcome) -> None:
        if stop.key != journey.REFRESHER:
            user.store.update(journey.with_stars(user.profile, stop, outcome.stars))

    skills = (stop.skill,) if stop.skill else journey.skills_to_mix(user.profile, stop, user.today())
    return PracticeSession(user, skills, done)


def _new_match(user: User, stop: GameStop) -> History:
    is_kind = stop.is_first_of_its_size and user.tell_once(f"kind-deal-{stop.key}")
    setup = stop.kind_setup(fresh_seed()) if is_kind else stop.setup(fresh_seed())
    history = seated(setup, stop.opponents[0].level, user.profile.name)
    person, *bots = history.metadata.seats
    named = (
        BotSeat(who.level, bot.seed, who.key)
        for who, bot in zip(stop.opponents, bots, strict=True)
        if isinstance(bot, BotSeat)
    )
    return replace(history, metadata=replace(history.metadata, seats=(person, *named), journey=stop.key))
