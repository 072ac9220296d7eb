"""Trains the bots' networks: python -m tools.train [NAME ...]

An interrupted run goes on from its checkpoint. Delete the checkpoints to start afresh.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from game.ai.batch.network import load_networks
from game.ai.weights import FOLDER, TABLES, file_of
from tools.training.belief import train_belief
from tools.training.files import save_networks
from tools.training.match import train_match
from tools.training.recipes import BELIEF_DEALS, MATCHES, RECIPES
from tools.training.run import train_policies


def train(name: str, share: float, seed: int, checkpoints: Path, out: Path, source: Path | None) -> None:
    full = RECIPES[name]
    recipe = replace(full, deals=int(full.deals * share))
    start = load_networks(file_of(name, source)) if source else None
    checkpoint = checkpoints / f"{name}-{recipe.deals}-{'more-' if start else ''}deals-seed-{seed}.npz"
    networks = train_policies(name, recipe, seed, checkpoint, start)
    if name == "358":
        networks["belief"] = train_belief(recipe, networks, int(BELIEF_DEALS * share), seed)
        networks["match"] = train_match(networks, int(MATCHES * share), seed)
    save_networks(file_of(name, out), networks)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(TABLES)}; by default all")
    parser.add_argument("--share", type=float, default=1.0, help="of the deals that the shipped weights had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("build", "checkpoints"))
    parser.add_argument("--out", type=Path, default=FOLDER, help="by default the shipped weights are replaced")
    parser.add_argument("--from", dest="source", type=Path, metavar="FOLDER", help="weights to go on from")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in TABLES]:
        parser.error(f"there are no networks called {', '.join(unknown)}; there are {', '.join(TABLES)}")
    if not 0 < options.share < 1e6 or options.seed < 0:
        parser.error("--share must be above 0, and --seed may not be negative")
    for name in options.names or TABLES:
        if options.source and not file_of(name, options.source).is_file():
            parser.error(f"{file_of(name, options.source)} is missing")
        train(name, options.share, options.seed, options.checkpoints, options.out, options.source)


if __name__ == "__main__":
    main()
