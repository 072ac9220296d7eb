"""Several people at one screen: what each of them gets to see and hear, at every step of whole matches."""

import random
from dataclasses import replace

import pygame
import pytest

from game.ai import learned
from game.engine.actions import Kind
from game.engine.events import Returned, Shown
from game.engine.history import GUEST, Aid, BotSeat, History, Person
from game.engine.record import read_record, write_record
from game.session.moments import FinishedTrick, MustReturn, WasShown
from game.text.cards import card_subject
from game.text.table import NO_SEAT
from game.ui.kit.canvas import Canvas
from game.ui.kit.narrator import Narrator
from game.ui.table import cards, sprites
from tests.ui.tables import decide, is_over
from tests.ui.voice import with_voice
from tools.soak.matches import new_match, played, together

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
    [("358", "2-3-5", 3, 3, 1), ("358", "2-3-5", 3, 2, 2), ("55", "standard", 2, 2, 3), ("55", "standard", 5, 3, 4)],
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
    room, dice = Room(game, monkeypatch), random.Random()
    dice.random = lambda: 1
    while len(game.model.board.tricks) < 2:
        play_on(game, room, dice)
    assert WasShown in room.moments[1] and WasShown not in room.moments[0]


def test_the_name_is_called_with_reading_aloud_off_and_a_card_under_the_pointer_is_not_named(open_game):
    game = open_game()
    voice = with_voice(game)
    start(game, seat_family(game, new_match(1, players=2), 2))
    take_over(game)
    assert voice.said == [f"{NAMES[game.model.seat]}, it is your turn!"]
    game.app.user.change(read_aloud=True)
    wait(game)
    for control in (f"card:{game.model.hand[0]}", "hint"):
        game.tick(game.mouse(pygame.MOUSEMOTION, control))
        game.settle(1)
    assert voice.said[1:] == ["Your turn: lead any card", "Hint"]


def test_a_match_left_at_the_end_of_a_round_shows_its_results_when_resumed(open_game):
    game = open_game()
    start(game, seat_family(game, played(new_match(1, "358", rules="1-1-2"), 12), 2))
    assert game.scene.spoken == "Everybody, look!"
    take_over(game)
    game.until(lambda: game.scene.name == "results")
    assert game.model.board.round == 1


def test_neither_a_double_click_nor_a_second_enter_passes_the_hand_over(open_game):
    game = open_game()
    start(game, seat_family(game, new_match(1, players=2), 2))
    game.settle(1)
    game.click("take-over", times=2)
    wait(game)
    assert not game.table.session.history.actions
    game.key(pygame.K_TAB, pygame.K_RETURN)
    game.until(lambda: game.scene.name == "hand-over", seconds=0.01)
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    game.click("take-over", times=2)
    assert game.scene.name == "hand-over"
    game.settle(1)
    game.key(pygame.K_RETURN)
    assert game.scene.name != "hand-over"


@pytest.mark.parametrize("is_open", [False, True])
def test_h_and_enter_play_a_whole_match_that_counts_once_for_each(open_game, is_open):
    game = open_game()
    history = seat_family(game, new_match(5, "358", rules="1-1-2"), 2)
    start(game, history.with_aid(Aid.CARDS_ON_TABLE) if is_open else history)
    scenes = set()
    for _ in range(150):
        game.key(pygame.K_h)
        scenes.add(game.scene.name)
        if is_over(game):
            break
        game.key(pygame.K_RETURN)
        game.tick(seconds=0.1)
    game.settle(2)
    assert is_over(game) and ("hand-over" in scenes) != is_open
    assert {"Ida", "Papa", "Fina"} <= set(game.texts()) and not any("You" in text for text in game.texts())
    for person in history.metadata.people.values():
        assert len(game.app.store.matches_of(person.profile).results()[0]) == 1


def test_with_cards_on_the_table_only_the_peoples_hands_lie_open(open_game):
    game = open_game()
    session = start(game, seat_family(game, new_match(2), 2).with_aid(Aid.CARDS_ON_TABLE))
    for _ in range(6):
        wait(game)
        state, model = session.history.state, game.model
        assert model.seat == state.decision.seat and model.prompt.startswith(NAMES[model.seat])
        assert {card for card, _ in game.open_cards()} <= set(state.hand(1 - model.seat))
        game.settle(1)
        assert {card for card, _ in game.open_cards()} == set(state.hand(1 - model.seat))
        decide(game, game.click)


def test_aids_belong_to_the_person(open_game):
    game = open_game()
    user, history = game.app.user, seat_family(game, new_match(1, players=2), 2)
    user.change_for(history.metadata.people[0], tracker=True, open_cards=True)
    user.change_for(history.metadata.people[1], hints_together=False)
    session = start(game, history)
    for _ in range(2):
        take_over(game)
        wait(game)
        game.key(pygame.K_h)
        game.settle(0.5)
        model = game.model
        is_child = model.seat == 0
        assert ("hint" in game.offered, model.tracker is not None, bool(model.turn.advice)) == (is_child,) * 3
        assert not list(game.open_cards())
        user.change(four_colours=not is_child)
        game.app.controls.offered[f"card:{model.turn.lifted or model.view.legal[0].card}"].press()
        game.until(lambda: game.scene.name == "hand-over" or (game.model.turn and game.model.board.tricks))
    assert [session.history.metadata.aids_of(seat) for seat in (0, 1)] == [{Aid.HINT}, set()]
    assert [user.settings_of(person).four_colours for person in history.metadata.people.values()] == [False, True]
    game.app.scenes.show("menu")
    game.tick()
    assert user.settings == user.profile.settings


def test_undo_at_a_hand_over_goes_back_to_the_one_who_played_but_never_past_an_exchange(open_game):
    game = open_game()
    session = start(game, seat_family(game, new_match(1, "358", rules="1-1-2"), 3))
    take_over(game)
    wait(game)
    call, first = NAMES[game.model.seat], game.model.seat
    decide(game, game.click)
    game.until(lambda: game.scene.name == "hand-over")
    game.click("take-back")
    assert game.scene.name == "hand-over" and call in game.scene.spoken and not session.history.actions
    assert [seat for seat in range(3) if session.history.metadata.aids_of(seat)] == [first]

    matches = (played(new_match(seed, "358", rules="2-3-5"), 33) for seed in range(9))
    giving = next(each for each in matches if each.state.decision.kind == Kind.GIVE)
    session = start(game, together(giving, GUEST, GUEST, GUEST))
    take_over(game)
    game.until(lambda: game.scene.name == "results")
    game.click("go-on")
    take_over(game)
    wait(game)
    decide(game, game.click)
    game.until(lambda: any(session.history.state.happened(Returned)))
    actions = session.history.actions
    game.key(pygame.K_u)
    assert session.history.actions == actions


def test_a_record_with_several_persons_is_played_on_by_that_many(open_game):
    game, history = open_game(), played(new_match(1, players=4), 5)
    papa = game.app.store.create("Papa", "lion")
    seats = (Person("Ada", "17-ab"), BotSeat("beginner", 1), Person("Papa"), Person())
    game.app.open_record(read_record(write_record(replace(history, metadata=replace(history.metadata, seats=seats)))))
    game.tick()
    people = game.table.session.history.metadata.people
    assert {seat: who.profile for seat, who in people.items()} == {0: game.app.user.profile.id, 2: papa.id, 3: GUEST}
    assert game.scene.name == "hand-over" and game.model.names.by_seat == ("Ada", "Fina", "Papa", "Dog")


def test_a_table_is_chosen_by_faces_remembered_and_resumed(open_game):
    game = open_game()
    ida = game.app.store.create("Ida", "pig")
    presses = [
        "together",
        "game:55",
        "add",
        "guest",
        "add",
        "level:strong",
        "help:1",
        "head-start:more",
        "done",
        "play",
    ]
    for control in presses:
        game.click(control)
    history = game.table.session.history
    assert [getattr(who, "profile", None) for who in history.metadata.seats][1:] == [ida.id, None, GUEST, None]
    assert (history.metadata.seats[4].level, history.setup.head_start) == ("strong", (0, 10, 0, 0, 0))
    assert "Ida has a head start of 10 points." in game.scene.spoken
    game.app.store.close()

    game = open_game()
    game.click("play")  # a match alone leaves the family's as it is
    game.app.scenes.show("menu")
    game.tick()
    game.click("together")
    game.click("continue")
    assert game.scene.name == "hand-over" and game.table.session.history.metadata == history.metadata


def test_whoever_gives_up_is_named_and_the_same_table_plays_again(open_game):
    game = open_game()
    session = start(game, seat_family(game, new_match(1), 2))
    game.click("pause")
    assert "give-up" not in game.offered
    game.click("resume")
    take_over(game)
    wait(game)
    name = NAMES[game.model.seat]
    for control in ("pause", "give-up", "yes"):
        game.click(control)
    game.until(lambda: is_over(game))
    assert f"{name} gave up this match." in game.texts()
    game.click("again")
    assert game.table.session.history.metadata.people == session.history.metadata.people
