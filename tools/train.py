"""Trains the bots' networks from nothing: python -m tools.train [NAME ...]

An interrupted run goes on from its checkpoint. Delete the checkpoints to start afresh.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from game.ai.weights import FOLDER, TABLES, file_of
from tools.training.belief import train_belief
from tools.training.files import save_networks
from tools.training.recipes import RECIPES
from tools.training.run import train_policies


def train(name: str, share: float, seed: int, checkpoints: Path, out: Path) -> None:
    full = RECIPES[name]
    recipe = replace(full, deals=int(full.deals * share), belief_deals=int(full.belief_deals * share))
    networks = train_policies(name, recipe, seed, checkpoints / f"{name}-{recipe.deals}-deals-seed-{seed}.npz")
    networks["belief"] = train_belief(name, recipe, networks, seed)
    save_networks(file_of(name, out), networks)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(TABLES)}; by default all")
    parser.add_argument("--share", type=float, default=1.0, help="of the deals that the shipped weights had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("build", "checkpoints"))
    parser.add_argument("--out", type=Path, default=FOLDER, help="by default the shipped weights are replaced")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in TABLES]:
        parser.error(f"there are no networks called {', '.join(unknown)}; there are {', '.join(TABLES)}")
    if not 0 < options.share < 1e6 or options.seed < 0:
        parser.error("--share must be above 0, and --seed may not be negative")
    for name in options.names or TABLES:
        train(name, options.share, options.seed, options.checkpoints, options.out)


if __name__ == "__main__":
    main()
