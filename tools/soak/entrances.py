"""A way from the menu into every scene, as random presses alone would seldom get to some."""

import random
from collections.abc import Callable

import pygame

from game.coach.journey import GameStop, LessonStop, Stop, games, stops
from game.engine.actions import Kind
from game.engine.history import GUEST, Aid, History
from game.session import journey
from tools.driver import Driver
from tools.soak.matches import any_match, new_match, one_more, played, together
from tools.soak.months import with_months_of_play

Entrance = Callable[[Driver, random.Random], object]


class StagedError(Exception):
    """Brings up the apology."""


class NotOffered(LookupError):
    """An entrance lacks a control that it would press."""


def _pressing(*prefixes: str, after: Entrance | None = None) -> Entrance:
    """Presses, for each prefix in turn, one of the controls whose ids start with it."""

    def enter(game: Driver, dice: random.Random) -> None:
        if after:
            after(game, dice)
        for prefix in prefixes:
            game.draw()
            if not (keys := [key for key in game.offered if key.startswith(prefix)]):
                raise NotOffered(f"{game.scene.name} has no {prefix!r}, but offers {game.offered}")
            game.app.controls.offered[dice.choice(keys)].press()

    return enter


def _resuming(kind: Kind) -> Entrance:
    """A match in which the player has such a decision to make."""

    def enter(game: Driver, dice: random.Random) -> None:
        history = _some_match(dice, kind)
        while not (decision := history.state.decision) or (decision.seat, decision.kind) != (0, kind):
            history = one_more(history) if decision else _some_match(dice, kind)
        if len(history.metadata.people) > 1:  # with no hand-over, the table is in sight at once
            history = history.with_aid(Aid.CARDS_ON_TABLE)
        game.app.scenes.show("match", history=history)

    return enter


def _some_match(dice: random.Random, kind: Kind = Kind.PLAY) -> History:
    seed = dice.getrandbits(40)
    return played(any_match(seed) if kind == Kind.PLAY else new_match(seed, "358"), dice.randrange(110))


def _results(game: Driver, dice: random.Random) -> None:
    """Of a round or of a whole match."""
    history = _some_match(dice)
    while not history.is_over and (following := one_more(history)).state.board.results == history.state.board.results:
        history = following
    game.app.scenes.show("match", history=history)
    _play_until(game, "results")


def _play_until(game: Driver, name: str) -> None:
    for _ in range(400):
        game.tick(seconds=0.5)
        for key in (pygame.K_h, pygame.K_RETURN):
            # The scene can come up between the two keys, and the Enter would leave it.
            if game.scene.name == name:
                return
            game.key(key)
    raise TimeoutError(f"H and Enter do not lead to {name}, but stay in {game.scene.name}")


def _parents(game: Driver, _: random.Random) -> None:
    with_months_of_play(game.app.store, game.app.user.profile, game.app.user.today())
    game.app.scenes.push("parents")
    game.tick()


def _in_company(game: Driver, dice: random.Random) -> None:
    history = _some_match(dice)
    while history.is_over:
        history = _some_match(dice)
    game.app.scenes.show("match", history=together(history, game.app.user.profile.id, GUEST))


def _results_in_company(game: Driver, dice: random.Random) -> None:
    history = played(new_match(dice.getrandbits(40), "358", rules="1-1-2"), 11)
    game.app.scenes.show("match", history=together(history, game.app.user.profile.id, GUEST, GUEST))
    _play_until(game, "results")
    game.scene.hurry()  # during the count, a press only ends the count


def _stop(kind: type[Stop]) -> Entrance:
    def enter(game: Driver, dice: random.Random) -> None:
        game.app.scenes.show("journey")
        game.app.scenes.push("stop", stop=dice.choice([stop for stop in stops().values() if isinstance(stop, kind)]))

    return enter


def _done(game: Driver, _: random.Random) -> None:
    game.app.scenes.push("practice", skills=("play-low",))
    _play_until(game, "done")


def _prizes(game: Driver, dice: random.Random) -> None:
    game.app.store.update(journey.with_stars(game.app.user.profile, dice.choice(games()), journey.UNAIDED_WIN))
    game.app.scenes.show("journey")
    game.tick()


def _deal(game: Driver, dice: random.Random) -> None:
    game.app.user.change(speed="slow")
    game.app.scenes.show("match", history=any_match(dice.getrandbits(40)))


def _history(game: Driver, dice: random.Random) -> None:
    for _ in range(4):
        history = _some_match(dice)
        game.app.store.save_match(history if history.is_over else history.closed(dice.choice((0, None))))
    game.app.scenes.push("history")


def _several_unfinished(game: Driver, dice: random.Random) -> None:
    for _ in range(dice.randint(2, 8)):
        game.app.store.save_match(played(new_match(dice.getrandbits(40), game.app.user.settings.game), 3))
    game.app.scenes.show("menu")


def _review(game: Driver, dice: random.Random) -> None:
    history = played(any_match(dice.getrandbits(40)), 120)
    game.app.open_record(history if history.is_over else history.closed(None))


def _practice(game: Driver, dice: random.Random) -> None:
    """Of skills whose positions are found quickly."""
    skills = dice.sample(("win-cheaply", "long-trumps", "give-low", "give-nothing"), dice.randint(1, 2))
    game.app.scenes.push("practice", skills=skills)


def _turn(game: Driver, dice: random.Random) -> None:
    _play(game, dice)
    # A last card may be played for the player, and end the round.
    game.until(lambda: game.model.turn or game.scene.name == "results")


_play = _resuming(Kind.PLAY)
# By the name of the scene, except that a lesson and a puzzle are played in the table's scenes.
ENTRANCES: dict[str, Entrance] = {
    "menu": _pressing(),
    "which-match": _pressing("continue", after=_several_unfinished),
    "settings": _pressing("settings"),
    "house-rules": _pressing("preset:house"),
    "rules": _pressing("rules"),
    "apology": lambda game, _: game.app.recover(StagedError()),
    "unsaved": lambda game, _: game.app.scenes.push("unsaved"),
    "deal": _deal,
    "exchange": _resuming(Kind.GIVE),
    "talon": _resuming(Kind.TRUMP),
    "play": _play,
    "results": _results,
    "hand-over": _in_company,
    "whose-review": _pressing("review", after=_results_in_company),
    "together": _pressing("together"),
    "seat": _pressing("together", "seat:"),
    "seat-help": _pressing("together", "help:"),
    "guest": _pressing("together", "seat:1", "guest", "seat:1", "name"),
    "pause": _pressing("pause", after=_play),
    "question": _pressing("pause", "give-up", after=_play),
    "sheet": _pressing("sheet", after=_play),
    "look-back": _pressing("last-trick", after=_play),
    "review": _review,
    "a practice": _practice,
    "a question": _pressing("ask", "card:", after=_turn),
    "welcome": lambda game, _: game.app.scenes.show("welcome"),
    "journey": _pressing("teach"),
    "album": _pressing("teach", "album"),
    "prizes": _prizes,
    "opponents": _stop(GameStop),
    "a game of the journey": _pressing("play", after=_stop(GameStop)),
    "a lesson": _stop(LessonStop),
    "done": _done,
    "puzzles": _pressing("puzzles"),
    "a puzzle": _pressing("puzzles", "puzzle:"),
    "profiles": _pressing("profiles"),
    "profile": _pressing("profiles", "edit:"),
    "delete-profile": _pressing("profiles", "edit:", "delete"),
    "parents": _pressing("parents"),
    "skill-evidence": _pressing("tab:skills", "skill:", after=_parents),
    "talking-point": _pressing("talk", after=_parents),
    "saved-to-print": _pressing("parents", "tab:print", "sheet:"),
    "statistics": _pressing("chart"),
    "history": _history,
    "past-match": _pressing("match:", after=_history),
    "saved-for-sharing": _pressing("match:", "share", after=_history),
}
