"""A match as the runner plays it, without a window."""

import pytest

from game import ai
from game.engine.actions import Discard, IllegalAction, Kind
from game.engine.events import Dealt, RoundScored, TrickWon
from game.engine.games import GAMES
from game.engine.history import Aid, BotSeat, Person
from game.engine.setup import Setup
from game.session.agents import bots_of
from game.session.runner import MatchRunner
from game.session.seating import adopted, seated
from game.thinking import finish


class Disk:
    busy = False

    def __init__(self):
        self.saved = []

    def save_match(self, history):
        self.saved.append(history)


def sit(key="358", seat=0, first=0, saver=None, preset="standard"):
    setup = Setup(GAMES[key], GAMES[key].presets(3)[preset], 3, seed=4, first=first)
    history = seated(setup, "beginner", "Ada", seat)
    return MatchRunner(history, seat, bots_of(history), saver)


def run(runner):
    """Up to the player's next decision. Returns the events that were shown."""
    shown = []
    while runner.work() or runner.upcoming:
        if runner.upcoming:
            runner.advance()
            shown.append(runner.view.events[-1])
    return shown


def decide(runner):
    run(runner)
    runner.act(finish(ai.new_bot("casual").plan(runner.view)))
    return run(runner)


@pytest.mark.parametrize("seat", range(3))
def test_the_player_can_sit_anywhere_and_the_match_is_saved_after_every_action(seat):
    disk = Disk()
    runner = sit("55", seat, saver=disk)
    while not runner.history.is_over:
        decide(runner)
    assert [len(history.actions) for history in disk.saved] == list(range(33))
    assert runner.view.seat == seat


def test_the_last_card_of_a_round_yields_trick_score_and_deal_as_steps():
    runner, shown = sit(), []
    while runner.view.board.round == 1:
        shown = decide(runner)
    kinds = [type(event) for event in shown]
    assert kinds[kinds.index(RoundScored) - 1 :][:3] == [TrickWon, RoundScored, Dealt]
    assert not runner.can_undo


def test_the_next_action_waits_for_the_previous_write():
    disk = Disk()
    runner = sit(saver=disk)
    disk.busy = True
    decide(runner)
    assert (runner.history.actions, runner.decision) == ((), None)
    disk.busy = False
    run(runner)
    assert len(runner.history.actions) == 1


def test_undo_goes_back_a_whole_decision_at_a_time_and_redo_forward_again():
    runner, views = sit(), []
    for _ in range(6):
        views.append(runner.view)
        decide(runner)
    latest = runner.view
    assert [view.decision.kind for view in views[:3]] == [Kind.TRUMP, Kind.DISCARD, Kind.PLAY]
    for view in reversed(views):
        runner.undo()
        assert runner.view == view
    assert not runner.can_undo
    for view in [*views[1:], latest]:
        runner.redo()
        assert runner.view == view
    assert not runner.can_redo
    assert runner.history.metadata.aids == {Aid.UNDO}


def test_a_new_decision_ends_redo():
    runner = sit()
    decide(runner)
    runner.undo()
    decide(runner)
    assert not runner.can_redo


def test_thinking_for_an_undone_position_is_dropped():
    runner, asked = sit("55"), []

    class Slow:
        def think(self, view):
            asked.append(view)
            yield
            yield
            return view.legal[0]

    runner.agents = {1: Slow(), 2: Slow()}
    run(runner)
    first, second = runner.view.legal[:2]
    runner.act([first])
    runner.work()
    runner.undo()
    runner.act([second])
    run(runner)
    assert [view.board.trick[0].card for view in asked[:2]] == [first.card, second.card]
    assert runner.history.actions[1] == asked[1].legal[0]


def test_a_partly_illegal_decision_changes_nothing():
    runner = sit()
    decide(runner)
    card, before = runner.view.hand[0], runner.history
    with pytest.raises(IllegalAction):
        runner.act([Discard(card), Discard(card)])
    run(runner)
    assert runner.history is before


def test_confirmed_discards_are_saved_together():
    disk = Disk()
    runner = sit(saver=disk)
    decide(runner)
    runner.act([Discard(card) for card in runner.view.hand[:4]])
    assert len(disk.saved[-1].actions) == 5


def test_whoever_gives_up_does_not_win():
    runner = sit()
    runner.close(give_up=True)
    assert runner.view.board.winners == (1, 2)


def test_an_opened_record_gets_its_own_id_and_keeps_its_bots():
    history = sit(seat=1).history
    copy = adopted(history, "Ben", "master")
    assert copy.metadata.id != history.metadata.id
    assert copy.metadata.aids == {Aid.OPENED}
    assert copy.metadata.seats == (history.metadata.seats[0], Person("Ben"), history.metadata.seats[2])
    assert isinstance(copy.metadata.seats[0], BotSeat)
