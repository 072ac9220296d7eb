"""The ways from scene to scene. Each scene is imported on first use, which keeps the launch short."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.game_info import GameInfo
from game.engine.history import History
from game.engine.options import Options
from game.messages import UserError, excerpt

if TYPE_CHECKING:
    from game.controller.sitting import Sitting
    from game.ui.app import App
    from game.ui.scene import Scene
    from game.ui.table.guide import Guide
    from game.ui.table.table import Table


def menu(app: App) -> None:
    from game.ui.scenes.menu import Menu

    app.match = None
    app.read_out_once("")
    app.scenes.show(Menu(app))


def play(app: App, history: History) -> None:
    """Starts or resumes a real match, which is saved as it goes."""
    from game.controller.movers import bots_of, unfailing
    from game.controller.sitting import Sitting
    from game.ui.scenes.learn.entry import match_guide

    if app.settings.game != history.setup.rules.key:
        app.change(game=history.setup.rules.key)  # the menu then leads with this match
    movers = unfailing(bots_of(history)) if app.has_failed else None
    app.scenes.show(table(app, Sitting(history, history.metadata.own_seat, movers, app.store), match_guide(app)))


def table(app: App, sitting: Sitting, guide: Guide) -> Scene:
    """The table for any sitting. Show it, or push it over the scene to come back to."""
    from game.ui.table.table import Table

    return table_scene(Table(app, sitting, guide))


def table_scene(table: Table) -> Scene:
    """Chosen by the kind of step or decision, never by the game."""
    from game.ui.scenes.deal import Deal
    from game.ui.scenes.exchange import Exchange
    from game.ui.scenes.play import Play
    from game.ui.scenes.results import Results
    from game.ui.scenes.talon import Talon

    phase = table.playback.phase
    if phase == Results.name and (scene := table.guide.results(table)):
        return scene
    return next(scene for scene in (Deal, Exchange, Talon, Play, Results) if scene.name == phase)(table)


def pause(table: Table) -> None:
    from game.ui.scenes.pause import Pause

    table.app.scenes.push(Pause(table))


def look_back(table: Table) -> None:
    from game.ui.scenes.look_back import LookBack

    table.app.scenes.push(LookBack(table))


def score_sheet(table: Table) -> None:
    from game.ui.scenes.sheet import ScoreSheet

    table.app.scenes.push(ScoreSheet(table))


def open_record(app: App, history: History) -> None:
    """A finished match opens in the review; an unfinished one is played on, as a match of its own."""
    from game.controller.seating import adopted

    if history.is_over:
        menu(app)
        review(app, history, history.metadata.own_seat)
    else:
        play(app, adopted(history, app.store.profile.name, app.settings.level))


def open_file(app: App, path: Path) -> None:
    from game.storage.files import read_record_file
    from game.text.errors import word_error

    try:
        history = read_record_file(path)
    except UserError as error:
        app.notices.add(f"{excerpt(path.name)}: {word_error(error, app.words)}")
    else:
        open_record(app, history)


def report_error(app: App, error: Exception) -> None:
    from game.ui.scenes.dialogs import Apology

    log = app.store.log_error(error, app.match)
    app.has_failed = True
    menu(app)
    app.scenes.push(Apology(app, log))


def settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsPage

    app.scenes.push(SettingsPage(app))


def house_rules(app: App) -> None:
    from game.ui.scenes.house_rules import HouseRulesPage

    app.scenes.push(HouseRulesPage(app))


def rules(app: App, game: GameInfo, options: Options) -> None:
    from game.ui.scenes.rules.page import RulesPage

    app.scenes.push(RulesPage(app, game, options))


def teach_me(app: App) -> None:
    from game.ui.scenes.learn.entry import teach_me

    teach_me(app)


def puzzles(app: App) -> None:
    from game.ui.scenes.puzzles.shelf import PuzzleShelf

    app.scenes.push(PuzzleShelf(app))


def review(app: App, history: History, seat: int, round_number: int | None = None) -> None:
    from game.ui.scenes.review.page import ReviewPage

    app.match = history
    app.scenes.push(ReviewPage(app, history, seat, round_number))


def profiles(app: App) -> None:
    from game.ui.scenes.family.profiles import ProfilesPage

    app.scenes.push(ProfilesPage(app))


def statistics(app: App) -> None:
    from game.ui.scenes.family.statistics import StatisticsPage

    app.scenes.push(StatisticsPage(app))


def past_matches(app: App) -> None:
    from game.ui.scenes.family.history import HistoryPage

    app.scenes.push(HistoryPage(app))
