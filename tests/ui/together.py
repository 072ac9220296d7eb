"""Seats a family at a table."""

from dataclasses import replace

from game.engine.history import Person

NAMES = ("Ida", "Papa", "Oma")


def seat_family(game, history, people, **settings):
    """The match with new profiles in the first seats."""
    store, seats = game.app.store, list(history.metadata.seats)
    for seat, name in enumerate(NAMES[:people]):
        profile = store.create(name, "pig")
        store.update(replace(profile, settings=replace(profile.settings, **settings)))
        seats[seat] = Person(name, profile.id, profile.portrait)
    seats[people:] = [replace(bot, level="beginner") for bot in seats[people:]]
    store.switch(store.find(seats[0].profile))
    return replace(history, metadata=replace(history.metadata, seats=tuple(seats)))


def start(game, history):
    game.app.scenes.show("match", history=history)
    game.tick()
    return game.table.session


def take_over(game):
    game.settle(0.8)
    game.click("take-over")


def wait(game):
    game.until(lambda: not game.table.session.is_busy and (game.model.turn or game.scene.name != "play"))
    game.tick(seconds=0.5)
