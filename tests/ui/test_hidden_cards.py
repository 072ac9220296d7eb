"""Several people at one screen: what each of them gets to see and hear, at every step of whole matches."""

import random
from dataclasses import replace

import pygame
import pytest

from game.ai import learned
from game.engine.events import Returned, Shown
from game.engine.history import History
from game.engine.record import read_record, write_record
from game.session.moments import FinishedTrick, MustReturn, WasShown
from game.text.cards import card_subject
from game.text.table import NO_SEAT
from game.ui.kit.canvas import Canvas
from game.ui.kit.narrator import Narrator
from game.ui.table import cards, sprites
from tests.ui.tables import decide, is_over
from tests.ui.together import NAMES, seat_family, start
from tools.soak.matches import new_match, played


class Room:
    """Knows who is looking only from whom the screen has called, and checks each frame against the true match."""

    def __init__(self, game, monkeypatch):
        self.game, self.looking, self.faces, self.said = game, NO_SEAT, set(), []
        self.moments = {seat: set() for seat in (0, 1, 2, NO_SEAT)}
        self.tricks = {seat: set() for seat in (0, 1, 2, NO_SEAT)}
        self._known = {}
        blank = pygame.Surface((1, 1))

        def picture(_canvas, face, *_):
            self.faces.add(face)
            return blank

        for name in ("felt", "panel", "outline", "art", "veil", "place", "glow"):  # they only take time
            monkeypatch.setattr(Canvas, name, lambda *_, **__: None)
        monkeypatch.setattr(cards, "resting_card", picture)
        monkeypatch.setattr(sprites, "moving_card", picture)
        monkeypatch.setattr(Narrator, "say", lambda _, text, *more, **options: self.said.append(text))
        monkeypatch.setattr(game.app, "draw", self._checked(game.app.draw))

    def _checked(self, draw):
        def checked():
            canvas = self.game.app.display.canvas
            canvas.written = []
            draw()
            self._check([written.text for written in canvas.written])

        return checked

    def known_to(self, seat):
        """Every card that the seat has been shown in the round on the screen."""
        history, number = self.game.table.session.history, self.game.model.board.round
        key = (history.actions, number, seat)
        if key not in self._known:
            self._known[key] = self._seen_in_round(history, number, seat)
        return self._known[key]

    def _seen_in_round(self, history, number, seat):
        index = max(index for index, state in enumerate(history.states) if state.board.round == number)
        last_steps = [history.states[index].apply(action) for action in history.actions[index : index + 1]]
        states = [history.states[index], *(state for steps in last_steps for state in steps)]
        events = [state for state in states if state.board.round == number][-1].view(seat).events
        shown = {card for event in events if isinstance(event, Shown) for card in event.cards}
        return shown | {move.card for event in events for move in event.moves} | {None}

    def _check(self, texts):
        game, model = self.game, self.game.model
        if game.table.name == "hand-over":
            self.looking = NO_SEAT
        known, public, words = self.known_to(self.looking), self.known_to(NO_SEAT), game.app.user.words
        assert self.faces <= known, f"seat {self.looking} sees {self.faces - known} in {game.scene.name}"
        assert model.view.seat == self.looking  # the tracker and the hint work from this view
        # A hint may name a card that is still out, but it cannot know who holds it.
        hint = model.bubble.text if model.turn and (model.turn.advice or model.turn.question) else None
        # Whatever the pointer may come to rest on counts as heard.
        controls, scene = game.app.controls, game.scene
        labels = [controls.label_of(control) for control in controls.offered.values() if scene.may_name(control)]
        heard = " ".join([*self.said, scene.spoken, *labels, *texts * scene.may_name(None)]).lower()
        read = " ".join(text for text in texts if text != hint).lower()
        for card in set(model.board.pack) - public:
            name = card_subject(card, words).lower()
            assert name not in heard and (card in known or name not in read)
        self.moments[self.looking].add(type(model.moment))
        if isinstance(model.moment, FinishedTrick):
            self.tricks[self.looking].add((model.board.round, len(model.board.tricks)))
        self.faces, self.said = set(), []

    def answer_the_call(self):
        self.game.tick(seconds=0.1)
        self.game.tick(seconds=0.7)
        called = [seat for seat, name in enumerate(NAMES) if name in self.game.scene.spoken]
        self.game.app.controls.offered["take-over"].press()
        self.looking = called[0] if called else NO_SEAT
        self.game.app.display.invalidate()
        self.game.tick()


def play_on(game, room, dice):
    """One thing that a person might do."""
    game.until(lambda: not game.table.session.is_busy, seconds=0.5)
    if game.scene.name == "results":
        game.tick(seconds=2)
    chance, model = dice.random(), game.model
    if chance < 0.04 and not is_over(game):  # quits, and comes back
        start(game, read_record(write_record(game.table.session.history)))
    elif chance < 0.12:
        game.key(pygame.K_u)
    elif chance < 0.16:
        game.key(pygame.K_l, pygame.K_ESCAPE)
    elif game.scene.name == "hand-over":
        room.answer_the_call()
    elif chance < 0.18 and model.turn:
        game.key(pygame.K_w)
        game.app.controls.offered[next(each for each in game.offered if each.startswith(("card", "trump")))].press()
        game.settle(0.2)
        game.key(pygame.K_w)
    elif chance < 0.22 and model.turn:
        game.key(pygame.K_h)
        game.until(lambda: game.model.turn.advice)
        game.key(pygame.K_RETURN)
    elif chance < 0.34 and model.marks.dimmed:
        game.click(f"card:{model.marks.dimmed[0]}")
    elif not is_over(game) and (model.turn or game.app.controls.focused):
        decide(game, lambda control: (game.app.controls.offered[control].press(), game.tick()))
    else:
        game.tick(seconds=0.3)


@pytest.mark.parametrize(
    ("key", "rules", "players", "people", "seed"),
    [
        ("358", "standard", 3, 2, 5),
        ("358", "2-3-5", 3, 3, 1),
        ("358", "2-3-5", 3, 2, 2),
        ("55", "standard", 2, 2, 3),
        ("55", "standard", 5, 3, 4),
    ],
)
def test_no_hidden_card_reaches_the_wrong_person(open_game, monkeypatch, key, rules, players, people, seed):
    monkeypatch.setattr(learned, "EVALUATION_WORK", 200)  # a hasty hint gives away as much as a good one
    game, dice = open_game(speed="normal"), random.Random(seed)
    history = new_match(seed, key, players, rules)
    if key == "358":  # the second round has the exchange
        setup = replace(history.setup, options=history.setup.options.choosing("ending", "2 rounds"))
        history = History.begin(setup, history.metadata)
    history = seat_family(game, history, people, read_aloud=True, tracker=True)
    game.app.scenes.show("match", history=history)
    room = Room(game, monkeypatch)
    for _ in range(1500):
        if is_over(game):
            break
        play_on(game, room, dice)
    history = game.table.session.history
    assert history.is_over and not history.closing
    assert key != "358" or any(any(state.happened(Returned)) for state in history.states)
    tricks = {
        (n, trick) for n, result in enumerate(history.state.board.results, 1) for trick in range(sum(result.taken))
    }
    for seat in range(people):
        assert room.tricks[seat] | room.tricks[NO_SEAT] == tricks
        has_returned = any(event.receiver == seat for state in history.states for event in state.happened(Returned))
        assert (MustReturn in room.moments[seat]) == has_returned


def test_a_card_that_a_bot_shows_waits_for_its_witness(open_game, monkeypatch):
    def shows(history):
        events = history.state.events
        return history.state.decision and any(isinstance(e, Shown) and (e.seat, e.witness) == (2, 1) for e in events)

    game = open_game(speed="normal")
    matches = (played(new_match(seed, "358", rules="2-3-5"), moves) for seed in range(200) for moves in range(35, 39))
    game.app.scenes.show("match", history=seat_family(game, next(filter(shows, matches)), 2))
    room, dice = Room(game, monkeypatch), random.Random(0)
    dice.random = lambda: 1
    while len(game.model.board.tricks) < 2:
        play_on(game, room, dice)
    assert WasShown in room.moments[1] and WasShown not in room.moments[0]
