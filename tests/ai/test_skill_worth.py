"""The tool that measures the skills."""

import random

import pytest

from game.ai.skills import Playbook, Situation, textbook
from game.engine.actions import Kind, Play
from game.engine.cards import Suit
from tests.ai.tables import mover, position, start
from tools.skills import __main__ as command
from tools.skills.playout import Playout
from tools.skills.worth import losses


@pytest.mark.parametrize("table", [("358", 3), ("55", 2), ("55", 3), ("55", 6)], ids=str)
def test_the_quick_playout_makes_the_same_choices_as_the_engine(table):
    state = start(*table, seed=4)
    book = textbook(state.board)
    while state.decision.kind != Kind.PLAY:
        state = state.apply(book.choose(Situation.of(mover(state)), random.Random(0)))[-1]
    playout = Playout.of(state)
    while not state.board.results:
        seat, action = state.decision.seat, book.choose(Situation.of(mover(state)), random.Random(0))
        assert (playout.to_move, Play(playout.choose(seat, book, random.Random(0)))) == (seat, action)
        playout.play(seat, action.card)
        state = state.apply(action)[-1]
    assert (playout.board.taken, playout.board.points) == state.board.results[0][:2]


def test_the_whole_book_loses_nothing_and_no_book_at_all_loses_tricks():
    book = textbook(start("358", 3).board)
    rivals = {"whole": book, "none": Playbook((), guesses=True)}
    lost = [losses(start("358", 3, seed=seed), rivals, seed) for seed in range(4)]
    assert not any(each["whole"] for each in lost) and sum(each["none"] for each in lost) > 4


def test_the_command_prints_each_skills_worth(capsys):
    command.main(["worth", "--game", "55", "--players", "2", "--deals", "2"])
    assert "without give-nothing" in capsys.readouterr().out


def test_the_command_finds_where_master_does_better(capsys, monkeypatch):
    ending = position("55", "JH 9H 8D TS", "JS QC AD QD", trump=Suit.HEARTS, leader=0, points=(40, 39))
    monkeypatch.setattr(command, "deals", lambda *_: [(0, ending)])
    command.main(["gaps", "--game", "55", "--players", "2"])
    assert float(capsys.readouterr().out.split()[0]) > 0
