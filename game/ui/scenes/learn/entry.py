"""The ways into teaching."""

from game.coach.lessons.library import first_steps
from game.controller import lesson_progress
from game.ui.app import App
from game.ui.scenes.learn.first_match import ExchangeGuide
from game.ui.scenes.learn.path import LessonPath
from game.ui.table.guide import Guide


def teach_me(app: App) -> None:
    """A newcomer goes straight into the first lesson, and finds the path on leaving it."""
    is_newcomer, path = app.store.is_newcomer, LessonPath(app)
    app.scenes.push(path)
    if is_newcomer:
        app.store.update(lesson_progress.as_learner(app.store.profile))
        path.start(first_steps()[0])


def match_guide(app: App) -> Guide:
    return ExchangeGuide(app.store.profile)
