from dataclasses import replace

import pytest

from game.engine.cards import Rank
from game.engine.history import Aid
from game.storage.badges import BADGES
from game.storage.results import CACHE_NAME, Outcome, Result, append_results, result_of
from game.storage.statistics import Tally, earned_badges, rated, suggest_level, tally, trend
from game.text.badges import badge_name
from game.text.words import language
from game.thinking import finish
from tools.soak.matches import new_match, played


def results(spelled, level="casual", players=3):
    """W is a win, w a win with a hint, L a loss."""
    return [
        Result(
            f"{at:04}",
            str(at),
            "55",
            level,
            Outcome.LOST if letter == "L" else Outcome.WON,
            0,
            (0,) * players,
            ("hint",) * (letter == "w"),
            ("first-win",) * (letter != "L"),
        )
        for at, letter in enumerate(spelled)
    ]


def test_matches_with_help_are_told_apart():
    mixed = results("WwLww") + results("W", "master")
    assert tally(rated(mixed, "55", "casual"), helped=False) == Tally(played=2, won=1)
    assert tally(rated(mixed, "55"), helped=True) == Tally(played=3, won=3)
    assert rated(mixed, "358") == []


@pytest.mark.parametrize(
    ("spelled", "level", "players", "suggestion"),
    [
        ("WWWW", "casual", 3, None),
        ("WWLWW", "casual", 3, "textbook"),
        ("wwwww", "casual", 3, None),
        ("WLLWLL", "casual", 3, None),
        ("WLWLWL", "casual", 2, None),
        ("LLLLL", "casual", 3, "beginner"),
        ("LLLLL", "casual", 6, None),
        ("WWWWWWWWLLLLLLLL", "casual", 3, "beginner"),
        ("LLLLL", "beginner", 3, None),
        ("WWWWW", "master", 3, None),
    ],
)
def test_a_level_is_suggested_only_when_the_results_call_for_it(spelled, level, players, suggestion):
    assert suggest_level(results(spelled, level, players), "55", level) == suggestion


def test_coming_back_from_a_higher_level_starts_afresh():
    assert suggest_level(results("WWWWW") + results("LL", "strong"), "55", "casual") is None


def test_the_trend_follows_the_last_ten_matches():
    shares = [share for _, share in trend(results("L" * 10 + "W" * 10), 40)]
    assert shares == [wins / 10 for wins in range(11)]
    assert [share for _, share in trend(results("WL"), 40)] == [1, 0.5]
    assert len(trend(results("WL" * 500), 40)) == 40
    assert trend([], 40) == []


@pytest.mark.parametrize(("spelled", "earned"), [("WWW", True), ("WWLW", False), ("WwWW", False)])
def test_a_hat_trick_is_three_wins_in_a_row_without_help(spelled, earned):
    assert ("hat-trick" in earned_badges(results(spelled))) == earned


def test_the_badges_of_55_are_given_exactly_when_earned():
    seen = set()
    for seed in range(150):
        history = played(new_match(seed, players=(2, 2, 6)[seed % 3], level=("casual", "master")[seed % 2]))
        board, badges = history.state.board, set(result_of(history).badges)
        caught = [card for trick in board.tricks if trick.winner == 0 for _, card in trick.plays]
        assert ("four-jacks" in badges) == (sum(card.rank == Rank.JACK for card in caught) == 4)
        assert ("high-count" in badges) == (board.scores[0] >= 80)
        assert ("full-table" in badges) == (0 in board.winners and board.players == 6)
        assert ("beat-master" in badges) == (0 in board.winners and seed % 2 == 1)
        assert set(result_of(history.with_aid(Aid.UNDO)).badges) == badges & {"first-win"}
        seen |= badges
    assert seen == {"first-win", "four-jacks", "high-count", "full-table", "beat-strong", "beat-master", "comeback"}


def test_the_badges_of_358_are_given_exactly_when_earned():
    seen = set()
    for seed in range(40):
        history = played(new_match(seed, "358", rules="quick"))
        rounds = [(result.taken[0], result.targets[0]) for result in history.state.board.results]
        badges = set(result_of(history).badges)
        assert ("on-target" in badges) == any(taken == target for taken, target in rounds)
        assert ("big-declarer" in badges) == any(taken >= 10 and target == 8 for taken, target in rounds)
        assert ("clean-sheet" in badges) == all(taken >= target for taken, target in rounds)
        assert ("twelve-tricks" in badges) == any(taken >= 12 for taken, _ in rounds)
        seen |= badges
    assert seen >= {"on-target", "big-declarer", "clean-sheet", "twelve-tricks"}


def test_stopping_at_once_while_ahead_is_no_win():
    history = new_match(1, "358")
    assert result_of(played(history, 20).closed(None)).outcome == Outcome.UNRATED
    assert result_of(played(history, 200).closed(None)).outcome != Outcome.UNRATED


@pytest.mark.parametrize(("game", "actions"), [("55", 15), ("358", 70)])
def test_stopping_protects_no_run_of_wins_and_is_a_loss_when_behind(game, actions):
    outcomes = set()
    for seed in range(12):
        history = played(new_match(seed, game), actions).closed(None)
        stopped, scores = result_of(history), history.state.board.scores
        assert (stopped.outcome == Outcome.LOST) == (scores[0] < max(scores))
        assert "hat-trick" not in earned_badges([*results("WW"), stopped, *results("W")])
        outcomes.add(stopped.outcome)
    assert outcomes == {Outcome.LOST, Outcome.UNRATED}


def test_a_match_played_on_from_an_opened_record_is_not_counted():
    result = result_of(played(new_match(1)).with_aid(Aid.OPENED))
    assert (result.outcome, result.badges) == (Outcome.UNRATED, ())


def test_a_badge_from_long_ago_is_not_new_again(launch, folder):
    won = next(history for history in map(played, map(new_match, range(20))) if 0 in history.state.board.winners)
    launch().save_match(replace(won, metadata=replace(won.metadata, id="long-ago")))
    store = launch()
    append_results(folder / "profiles" / "0" / CACHE_NAME, results("L" * 600))
    assert finish(store.new_badges(won)) == ()


def test_a_long_history_is_searched_for_a_badge_in_slices(launch, folder):
    won = next(history for history in map(played, map(new_match, range(20))) if 0 in history.state.board.winners)
    store = launch()
    store.save_match(won)
    store.close()
    append_results(folder / "profiles" / "0" / CACHE_NAME, results("L" * 4000))
    assert len(list(store.new_badges(won))) >= 20
    assert "first-win" in finish(store.new_badges(won))


def test_a_badge_is_new_only_once_also_before_the_write_is_done(launch):
    won = next(history for history in map(played, map(new_match, range(20))) if 0 in history.state.board.winners)
    store = launch()
    store.save_match(won)
    assert "first-win" in finish(store.new_badges(won))
    again = replace(won, metadata=replace(won.metadata, id="again"))
    store = launch()
    store.save_match(again)
    assert finish(store.new_badges(again)) == ()


def test_every_badge_has_a_name_of_its_own():
    assert len({badge_name(badge, language("de")) for badge in BADGES}) == 12
