"""A tiny training run, and the arena."""

import re
import shutil
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest

from game.ai.batch.match import Matches
from game.ai.batch.network import load_networks
from game.ai.weights import FOLDER, networks_for
from game.engine.games.three_five_eight import HouseRules
from tools import arena, train
from tools.training import run
from tools.training.batch_duel import batch_duel
from tools.training.learner import Learner
from tools.training.recipes import RECIPES


def train_policies(name, deals, seed, checkpoint, batch):
    return run.train_policies(name, replace(RECIPES[name], deals=deals, batch=batch), seed, checkpoint)


def test_a_tiny_training_improves_the_policy(tmp_path):
    untrained = train_policies("55-two", 32, 1, tmp_path / "untrained.npz", batch=32)
    trained = train_policies("55-two", 3200, 1, tmp_path / "trained.npz", batch=64)
    margin, interval = arena.with_interval(batch_duel(trained, untrained, "55", 2, 300, seed=0)[0].tolist())
    assert margin > interval


def test_an_interrupted_run_ends_where_an_unbroken_one_does(tmp_path, monkeypatch):
    unbroken = train_policies("358", 48, 7, tmp_path / "unbroken.npz", batch=16)
    save = run.save_checkpoint

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run, "STEPS_BETWEEN_CHECKPOINTS", 2)
        patch.setattr(run, "save_checkpoint", save_and_stop)
        train_policies("358", 48, 7, tmp_path / "broken.npz", batch=16)
    resumed = train_policies("358", 48, 7, tmp_path / "broken.npz", batch=16)
    assert set(resumed) == {"give", "trump", "discard", "play", "critic"}
    for kind, network in unbroken.items():
        assert all(map(np.array_equal, network.layers, resumed[kind].layers))


def test_the_command_writes_weights_that_the_arena_can_play(tmp_path, capsys):
    train.main(["55-many", "--share", "0.0001", "--checkpoints", str(tmp_path / "steps"), "--out", str(tmp_path)])
    assert set(load_networks(tmp_path / "55-many.npz")) == {"play", "critic", "luck"}
    arena.main([f"strong@{tmp_path}", "random", "--game", "55", "--players", "6", "--deals", "2"])
    assert re.search(r"[+-]\d+\.\d\d ± \d+\.\d\d card points, win share", capsys.readouterr().out)


def test_a_bot_against_itself_scores_exactly_par(capsys):
    arena.main(["casual", "casual", "--deals", "2", "--rules", "quick", "--whole-match"])
    assert re.search(r"[+-]0\.00 ± 0\.00 tricks a round, win share 33\.3% ± 0\.0%", capsys.readouterr().out)


@pytest.mark.skipif(not shutil.which("cc"), reason="the baseline needs a C compiler")
@pytest.mark.parametrize("table", [["--rules", "2-3-5"], ["--game", "55", "--players", "2"]])
def test_the_baseline_beats_random_play(table, capsys):
    arena.main(["baseline", "random", "--deals", "3", *table])
    assert re.search(r"against random: \+", capsys.readouterr().out)


def test_a_wider_network_begins_where_the_old_one_ended():
    rng = np.random.default_rng(0)
    inputs = rng.normal(3, 2, (5, 40))
    old = Learner.fresh(inputs, (4, 3, 2), rng).network
    assert np.allclose(
        Learner.fresh(inputs[:, :9], (7, 5, 2), rng).continuing(old).network(inputs), old(inputs), atol=1e-5
    )


def test_a_tiny_training_of_3_5_8_has_every_network_and_learns_that_a_lead_is_good(tmp_path):
    places = ["--from", str(FOLDER), "--checkpoints", str(tmp_path / "steps"), "--out", str(tmp_path)]
    with patch.object(train, "MATCHES", 100_000_000):
        train.main(["358", "--share", "0.0002", *places])
    networks, scores = load_networks(tmp_path / "358.npz"), 3 * np.eye(3, dtype=int) + 1
    assert set(networks) == set(networks_for("358", 3, FOLDER))
    chances = Matches(HouseRules(), 4, scores, 0 * scores, 0 * scores).win_chances(networks["match"])
    assert chances.diagonal().mean() > 0.36


@pytest.mark.parametrize("game", ["358", "55"])
def test_on_the_batch_simulator_too(game, capsys):
    arena.main(["policy", "policy", "--batch", "--game", game, "--deals", "5"])
    margin, interval = re.search(r"([+-][\d.]+) ± ([\d.]+) .+, 5 deals", capsys.readouterr().out).groups()
    # The odds in 55 are rounded floats, so on some processors the copies of a deal part ways at a near tie.
    assert abs(float(margin)) <= float(interval) <= (1 if game == "55" else 0)


@pytest.mark.parametrize(
    ("command", "arguments", "cause"),
    [
        (arena.main, ["master", "wizard"], 'no bot "wizard"'),
        (arena.main, ["casual", "casual", "--players", "4"], "not 4"),
        (arena.main, ["casual", "casual", "--deals", "1"], "two deals"),
        (arena.main, ["policy@nowhere", "casual"], "nowhere"),
        (arena.main, ["master", "policy", "--batch"], "two policies"),
        (arena.main, ["policy", "policy", "--batch", "--whole-match"], "first rounds"),
        (train.main, ["skat"], "no networks called skat"),
        (train.main, ["358", "--from", "nowhere"], "is missing"),
        (train.main, ["--share", "0"], "above 0"),
    ],
)
def test_bad_arguments_are_named(command, arguments, cause, capsys):
    with pytest.raises(SystemExit):
        command(arguments)
    assert cause in capsys.readouterr().err
