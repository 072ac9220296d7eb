"""A match as the controller runs it, without a window."""

import pytest

from game import ai
from game.controller.seating import adopted, seated
from game.controller.sitting import Sitting
from game.engine.actions import Discard, IllegalAction, Kind
from game.engine.events import Dealt, RoundScored, TrickWon
from game.engine.games import GAMES
from game.engine.history import Aid, BotSeat, Person
from game.engine.setup import Setup
from game.thinking import finish


class Disk:
    busy = False

    def __init__(self):
        self.saved = []

    def save_match(self, history):
        self.saved.append(history)


def sit(key="358", seat=0, first=0, saver=None, preset="standard"):
    setup = Setup(GAMES[key], GAMES[key].presets(3)[preset], 3, seed=4, first=first)
    return Sitting(seated(setup, "beginner", "Ada", seat), seat, saver=saver)


def run(sitting):
    """Up to the player's next decision. Returns the events that were shown."""
    shown = []
    while sitting.work() or sitting.upcoming:
        if sitting.upcoming:
            sitting.advance()
            shown.append(sitting.step.event)
    return shown


def decide(sitting):
    run(sitting)
    sitting.act(finish(ai.new_bot("casual").plan(sitting.view)))
    return run(sitting)


@pytest.mark.parametrize("seat", range(3))
def test_the_player_can_sit_anywhere_and_the_match_is_saved_after_every_action(seat):
    disk = Disk()
    sitting = sit("55", seat, saver=disk)
    while not sitting.history.is_over:
        decide(sitting)
    assert [len(history.actions) for history in disk.saved] == list(range(33))
    assert sitting.view.seat == seat


def test_the_last_card_of_a_round_yields_trick_score_and_deal_as_steps():
    sitting, shown = sit(), []
    while sitting.view.board.round == 1:
        shown = decide(sitting)
    kinds = [type(event) for event in shown]
    assert kinds[kinds.index(RoundScored) - 1 :][:3] == [TrickWon, RoundScored, Dealt]
    assert not sitting.can_undo


def test_the_next_action_waits_for_the_previous_write():
    disk = Disk()
    sitting = sit(saver=disk)
    disk.busy = True
    decide(sitting)
    assert (sitting.history.actions, sitting.decision) == ((), None)
    disk.busy = False
    run(sitting)
    assert len(sitting.history.actions) == 1


def test_undo_goes_back_a_whole_decision_at_a_time_and_redo_forward_again():
    sitting, views = sit(), []
    for _ in range(6):
        views.append(sitting.view)
        decide(sitting)
    latest = sitting.view
    assert [view.decision.kind for view in views[:3]] == [Kind.TRUMP, Kind.DISCARD, Kind.PLAY]
    for view in reversed(views):
        sitting.undo()
        assert sitting.view == view
    assert not sitting.can_undo
    for view in [*views[1:], latest]:
        sitting.redo()
        assert sitting.view == view
    assert not sitting.can_redo
    assert sitting.history.metadata.aids == {Aid.UNDO}


def test_a_new_decision_ends_redo():
    sitting = sit()
    decide(sitting)
    sitting.undo()
    decide(sitting)
    assert not sitting.can_redo


def test_thinking_for_an_undone_position_is_dropped():
    sitting, asked = sit("55"), []

    class Slow:
        def think(self, view):
            asked.append(view)
            yield
            yield
            return view.legal[0]

    sitting.movers = {1: Slow(), 2: Slow()}
    run(sitting)
    first, second = sitting.view.legal[:2]
    sitting.act([first])
    sitting.work()
    sitting.undo()
    sitting.act([second])
    run(sitting)
    assert [view.board.trick[0].card for view in asked[:2]] == [first.card, second.card]
    assert sitting.history.actions[1] == asked[1].legal[0]


def test_a_partly_illegal_decision_changes_nothing():
    sitting = sit()
    decide(sitting)
    card, before = sitting.view.hand[0], sitting.history
    with pytest.raises(IllegalAction):
        sitting.act([Discard(card), Discard(card)])
    run(sitting)
    assert sitting.history is before


def test_confirmed_discards_are_saved_together():
    disk = Disk()
    sitting = sit(saver=disk)
    decide(sitting)
    sitting.act([Discard(card) for card in sitting.view.hand[:4]])
    assert len(disk.saved[-1].actions) == 5


def test_a_hint_is_noted():
    sitting = sit()
    sitting.ask_advice()
    run(sitting)
    assert sitting.advice.actions[0] in sitting.view.legal
    assert sitting.history.metadata.aids == {Aid.HINT}


def test_whoever_gives_up_does_not_win():
    sitting = sit()
    sitting.close(give_up=True)
    assert sitting.view.board.winners == (1, 2)


def test_an_opened_record_gets_its_own_id_and_keeps_its_bots():
    history = sit(seat=1).history
    copy = adopted(history, "Ben", "master")
    assert copy.metadata.id != history.metadata.id
    assert copy.metadata.aids == {Aid.OPENED}
    assert copy.metadata.seats == (history.metadata.seats[0], Person("Ben"), history.metadata.seats[2])
    assert isinstance(copy.metadata.seats[0], BotSeat)
