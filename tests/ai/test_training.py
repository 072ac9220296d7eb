"""A tiny training run, and the arena."""

import re
from dataclasses import replace

import numpy as np
import pytest

from game.ai.batch.network import load_networks
from tools import arena, train
from tools.training import run
from tools.training.batch_duel import batch_duel
from tools.training.recipes import RECIPES


def train_policies(name, deals, seed, checkpoint, batch):
    return run.train_policies(name, replace(RECIPES[name], deals=deals, batch=batch), seed, checkpoint)


def test_a_tiny_training_improves_the_policy(tmp_path):
    untrained = train_policies("55-two", 32, 1, tmp_path / "untrained.npz", batch=32)
    trained = train_policies("55-two", 3200, 1, tmp_path / "trained.npz", batch=64)
    margin, interval = arena.with_interval(batch_duel(trained, untrained, "55", 2, 300, seed=0).tolist())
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
    assert set(load_networks(tmp_path / "55-many.npz")) == {"play", "critic", "belief", "luck"}
    arena.main([f"strong@{tmp_path}", "random", "--game", "55", "--players", "6", "--deals", "2"])
    assert re.search(r"[+-]\d+\.\d\d ± \d+\.\d\d card points, win share", capsys.readouterr().out)


def test_a_bot_against_itself_scores_exactly_par(capsys):
    arena.main(["casual", "casual", "--deals", "2", "--rules", "quick", "--whole-match"])
    assert re.search(r"[+-]0\.00 ± 0\.00 tricks a round, win share 33\.3% ± 0\.0%", capsys.readouterr().out)


@pytest.mark.parametrize("game", ["358", "55"])
def test_on_the_batch_simulator_too(game, capsys):
    arena.main(["policy", "policy", "--batch", "--game", game, "--deals", "5"])
    assert re.search(r"[+-]0\.00 ± 0\.00 [a-z ]+, 5 deals", capsys.readouterr().out)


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
        (train.main, ["--share", "0"], "above 0"),
    ],
)
def test_bad_arguments_are_named(command, arguments, cause, capsys):
    with pytest.raises(SystemExit):
        command(arguments)
    assert cause in capsys.readouterr().err
