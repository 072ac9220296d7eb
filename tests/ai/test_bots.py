"""What the window and the coach rely on."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game import ai
from game.ai.weights import FOLDER
from game.engine.actions import Debt, Kind
from game.engine.cards import Suit, parse_card, parse_cards
from game.engine.options import Options
from game.engine.setup import Setup
from game.engine.state import opening
from game.messages import UserError
from game.thinking import finish
from tests.ai.tables import TABLES, mover, position, random_states, start
from tests.toy_game import Duck

SMALL_POSITIONS = {
    "no trump": lambda: position("358", "AH 2C", "KH 3C", "4H 5C", leader=0),
    "one card": lambda: position("358", "AH", "KH", "4H", leader=1, trump=Suit.CLUBS),
    "uneven": lambda: position("358", "AH 2C 3D", "KH", "4H 5C", leader=0, trump=Suit.CLUBS),
    "empty hand": lambda: position("358", "AH 2C", "", "4H 5C", leader=1),
    "no talon": lambda: position("358", "AH 2C 9H", "KH 3C 3S", "4H 5C 8S", targets=(2, 1, 0)),
    "talon": lambda: position("358", "AH 2C", "KH 3C", "4H 5C", talon=parse_cards("AS 2D"), trump=Suit.HEARTS),
    "gifts": lambda: position(
        "358", "AH 2C 2S", "KH 3C 3S", "4H 5C AS", debts=(Debt(1, 0, 1), Debt(1, 2, 1)), talon=parse_cards("AC")
    ),
    "discards": lambda: position("358", "AH 2C", "KH 3C", "4H 5C", discards=parse_cards("AC 9D"), leader=2),
    "55 ending": lambda: position("55", "AH 7C JS", "TH 8C 9D", leader=0, points=(40, 30)),
    "55 uneven": lambda: position("55", "AH 7C JS", "TH 8C", leader=0, trump=Suit.CLUBS),
    "55 stock": lambda: position("55", "AH 7C", "TH 8C", "KD JD", turn_up=parse_card("9C"), stock=parse_cards("AS")),
    "55 no turn-up": lambda: position("55", "AH 7C", "TH 8C", stock=parse_cards("AS TS 7D")),
}


def some_views(table, every):
    states = [state for state, _ in random_states(*table, seed=3)]
    firsts = {(state.decision.kind, state.board.round): state for state in reversed(states)}
    return [mover(state) for state in (*firsts.values(), *states[every::every])]


@pytest.mark.parametrize("level", ai.LEVELS)
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_level_plays_legally_and_whatever_was_asked_before_the_same(level, table):
    bot, views = ai.new_bot(level, 5), some_views(table, 23)
    actions = [bot.choose(view) for view in views]
    assert all(action in view.legal for action, view in zip(actions, views, strict=True))
    assert [bot.choose(replace(view)) for view in views[::-2]] == actions[::-2]


@pytest.mark.parametrize("level", ai.LEVELS)
def test_a_plan_is_the_actions_that_would_be_chosen_one_by_one(level):
    bot, kinds = ai.new_bot(level, 1), set()
    rules = start("358", 3).board.rules
    state = start(
        "358",
        3,
        stacked=(
            replace(
                rules.deal(rules.pack[::3] + rules.pack[1::3] + rules.pack[2::3], 3),
                debts=(Debt(2, 0, 2), Debt(2, 1, 1)),
            ),
        ),
    )
    while state.decision.kind != Kind.PLAY:
        plan = finish(bot.plan(mover(state)))
        assert len(plan) == state.decision.remaining
        for action in plan:
            view = mover(state)
            assert bot.choose(view) == action
            state = state.apply(action)[-1]
            kinds.add(action.kind)
            assert view.decision.remaining == 1 or ai.supposing(view, action) == mover(state)
    assert kinds == {Kind.GIVE, Kind.TRUMP, Kind.DISCARD}


def test_thoughts_that_take_turns_do_not_disturb_each_other():
    views = some_views(("55", 2, "standard"), 9)
    thoughts, results = dict(enumerate(map(ai.evaluate, views))), {}
    while len(results) < len(views):
        for number in thoughts.keys() - results.keys():
            try:
                next(thoughts[number])
            except StopIteration as done:
                results[number] = done.value
    assert results == {number: finish(ai.evaluate(view)) for number, view in enumerate(views)}


def assert_sound(view):
    values = finish(ai.evaluate(view))
    assert sorted(str(value.action) for value in values) == sorted(map(str, view.legal))
    board = view.board
    so_far = board.objective.amounts(board)[view.seat]
    most = 120 + sum(board.points) if board.objective.counts_points else 16
    assert all(0 <= value.win_chance <= 1 and value.value_error >= 0 < value.trick_value for value in values)
    assert not values[0].dominated
    assert all(0 <= value.chance <= 1 and so_far <= value.expected <= most and value.error >= 0 for value in values)
    return values


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_legal_action_gets_a_value(table):
    for view in some_views(table, 29):
        assert assert_sound(view)[0].error == 0


@pytest.mark.parametrize("name", SMALL_POSITIONS)
@pytest.mark.parametrize("level", ai.LEVELS)
def test_a_lesson_position_is_played_to_its_end(name, level):
    state = SMALL_POSITIONS[name]()
    while not state.board.results:
        if level == "master":
            assert_sound(mover(state))
        state = state.apply(ai.new_bot(level).choose(mover(state)))[-1]
    assert sum(state.board.results[0].taken) > 0


def test_values_are_exact_when_every_card_is_known():
    state = position("55", "JC AH", "JS 7D", leader=0, points=(40, 45))
    values = [(str(v.action), v.expected, v.chance, v.error) for v in finish(ai.evaluate(mover(state)))]
    assert values == [("play JC", 55, 1, 0), ("play AH", 42, 0, 0)]


@pytest.mark.parametrize("level", ai.LEVELS)
def test_a_game_without_networks_is_played_at_every_level(level):
    state = opening(Setup(Duck(), Options(), 3, 1, 0))[-1]
    while state.decision:
        assert_sound(mover(state))
        state = state.apply(ai.new_bot(level).choose(mover(state)))[-1]
    assert sum(state.board.taken) == Duck.hand_size


def test_asking_out_of_turn_or_for_an_unknown_level_is_refused():
    waiting = start("358", 3).view(1)
    for ask in (ai.new_bot("master").think, ai.new_bot("casual").plan, ai.evaluate):
        with pytest.raises(UserError, match="seat 1 is not to move"):
            finish(ask(waiting))
    with pytest.raises(UserError, match="no level"):
        ai.new_bot("grandmaster")


def test_numpy_waits_for_the_warm_up_and_the_gentle_levels_never_need_it():
    script = """
import sys, game, game.ai
match = game.new_match("358", seed=1)
for level in ("beginner", "casual"):
    game.new_bot(level).choose(match.view(match.to_move))
assert "numpy" not in sys.modules
game.ai.warm_up()
loaded = set(sys.modules)
game.new_bot("master").choose(match.view(match.to_move))
assert "numpy" in loaded and not set(sys.modules) - loaded, set(sys.modules) - loaded
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) < 3_000_000
