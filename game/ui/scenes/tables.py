"""The ways to a table. Each starts a session and returns the scene that shows it."""

from collections.abc import Callable, Sequence

from game.coach.journey import GameStop, Stop
from game.engine.history import History
from game.session.journey_sessions import session_for, unfinished_match
from game.session.match import MatchSession
from game.session.model import Outcome
from game.session.practice import PracticeSession
from game.session.puzzle import PuzzleSession
from game.session.retry import RetrySession
from game.session.review import OwnMove
from game.session.table import TableSession
from game.session.together import TogetherSession
from game.session.turn import Choice
from game.session.user import User
from game.ui.kit.scene import Scene, SceneManager


def match(scenes: SceneManager, user: User, history: History) -> Scene:
    is_together = len(history.metadata.people) > 1 or history.metadata.names_profiles
    return _scene_of(scenes, (TogetherSession if is_together else MatchSession)(user, history))


def stop(scenes: SceneManager, user: User, stop: Stop, has_met: bool = False) -> Scene:
    """A new game begins with a look at the opponents."""
    if isinstance(stop, GameStop) and not has_met and not unfinished_match(user, stop):
        return scenes.create("opponents", stop=stop)
    return _scene_of(scenes, session_for(user, stop))


def puzzle(scenes: SceneManager, user: User, place: int) -> Scene:
    return _scene_of(scenes, PuzzleSession(user, place))


def practice(
    scenes: SceneManager, user: User, skills: Sequence[str], done: Callable[[Outcome], object] | None = None
) -> Scene:
    return _scene_of(scenes, PracticeSession(user, skills, done))


def retry(scenes: SceneManager, user: User, history: History, move: OwnMove, about: Choice | None = None) -> Scene:
    return _scene_of(scenes, RetrySession(user, history, move, about))


def _scene_of(scenes: SceneManager, session: TableSession) -> Scene:
    return scenes.create(session.model.phase, session=session)
