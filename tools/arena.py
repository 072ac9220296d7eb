"""Plays one bot against copies of another, every deal once from each seat: python -m tools.arena master strong

A bot is a level, or "baseline" (an independent tree search, which needs the C compiler cc), or "novice" (a stand-in
for a child), or "random", or "policy" (the networks with no search).
Add @FOLDER to strong, master or policy for other weights. Intervals are 95%, with a deal as one observation.
Two policies can meet a hundred times as fast on the batch simulator: add --batch.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tqdm import tqdm

from game.ai import LEVELS, heuristics, learned, new_bot
from game.ai.weights import FOLDER, networks_for
from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.games import GAMES
from game.engine.setup import Setup, preset, stable_hash
from game.engine.state import opening
from game.engine.view import View
from game.messages import UserError
from game.thinking import finish
from tools.baseline import baseline
from tools.training.batch_duel import batch_duel

Player = Callable[[View, int], Action]  # from a view and a seed
BATCH = 300
STYLES = learned.STYLES | {"policy": learned.Style(work=0, max_gap=0)}


def novice(view: View, _seed: int) -> Action:
    """Longest suit as trump, lowest cards given and discarded, the highest card if it wins so far, else the lowest."""
    decision, strength = view.decision, view.board.order.strength
    assert decision is not None
    match decision.kind:
        case Kind.GIVE:
            return Give(min(view.hand, key=strength), decision.debts[0].receiver)
        case Kind.TRUMP:
            return NameTrump(max(view.board.rules.suits, key=lambda suit: sum(card.suit == suit for card in view.hand)))
        case Kind.DISCARD:
            return Discard(min(view.hand, key=lambda card: heuristics.cost(view, card)))
        case Kind.PLAY:
            cards = heuristics.playable(view)
            return Play(cards[-1] if not view.board.trick or heuristics.winning(view, cards[-1:]) else cards[0])


def at_random(view: View, seed: int) -> Action:
    return random.Random(stable_hash(seed, len(view.events), *view.hand)).choice(view.legal)


OTHERS: dict[str, Player] = {"baseline": baseline, "novice": novice, "random": at_random}


def player(name: str) -> Player:
    kind, _, folder = name.partition("@")
    if name in LEVELS:
        return lambda view, seed: new_bot(name, seed).choose(view)
    if kind in STYLES:
        style = replace(STYLES[kind], weights=Path(folder) if folder else FOLDER)
        return lambda view, seed: finish(learned.decide(view, style, stable_hash(seed, len(view.events), *view.hand)))
    if name in OTHERS:
        return OTHERS[name]
    raise ValueError(f'there is no bot "{name}"; there are {", ".join([*LEVELS, "policy", *OTHERS])}')


@dataclass
class Result:
    margins: list[float] = field(default_factory=list)  # by deal: tricks a round above target, or points above par
    shares: list[float] = field(default_factory=list)  # by deal: of the wins
    seconds: list[float] = field(default_factory=list)  # CPU time of each decision with a choice


def play_deal(one: Player, rest: Player, setup: Setup, whole_match: bool, result: Result) -> None:
    margins, shares = [], []
    for seat in range(setup.players):
        state = opening(setup)[-1]
        while state.decision and (whole_match or not state.board.results):
            view = state.view(state.decision.seat)
            action, began = view.legal[0], time.process_time()
            if len(view.legal) > 1:
                action = (one if view.seat == seat else rest)(view, setup.seed)
                if view.seat == seat:
                    result.seconds.append(time.process_time() - began)
            state = state.apply(action)[-1]
        rounds, value = state.board.results, state.board.objective.value
        margins.append(
            statistics.mean(
                value(r, seat) - statistics.mean(value(r, other) for other in range(setup.players)) for r in rounds
            )
        )
        shares.append(state.board.win_share(seat))
    result.margins.append(statistics.mean(margins))
    result.shares.append(statistics.mean(shares))


def duel(one: Player, rest: Player, table: Setup, deals: int, whole_match: bool = False) -> Result:
    """The deals come from the seeds that follow the table's."""
    result = Result()
    for deal in tqdm(range(deals), unit="deal", leave=False, disable=None):
        play_deal(one, rest, replace(table, seed=table.seed + deal), whole_match, result)
    return result


def batch_result(one: str, rest: str, table: Setup, deals: int) -> Result:
    """First rounds under the standard rules."""
    names = [name.partition("@") for name in (one, rest)]
    if any(kind != "policy" for kind, _, _ in names):
        raise ValueError("--batch is for two policies")
    game, players = table.rules.key, table.players
    first, second = (networks_for(game, players, Path(folder) if folder else FOLDER) for _, _, folder in names)
    sizes = [min(BATCH, deals - done) for done in range(0, deals, BATCH)]
    parts = (
        batch_duel(first, second, game, players, size, stable_hash(table.seed, part)) for part, size in enumerate(sizes)
    )
    margins, successes = zip(*(deal for part in parts for deal in part.T.tolist()), strict=True)
    return Result(list(margins), list(successes) if table.rules.objective.counts_points else [])


def with_interval(values: Sequence[float]) -> tuple[float, float]:
    return statistics.mean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("one")
    parser.add_argument("rest")
    parser.add_argument("--game", choices=list(GAMES), default="358")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--whole-match", action="store_true", help="by default only the first round is played")
    parser.add_argument("--batch", action="store_true", help="first rounds of two policies, on the batch simulator")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.deals < 2:
        parser.error("an interval needs at least two deals")
    if options.batch and (options.whole_match or options.rules != "standard"):
        parser.error("--batch plays first rounds under the standard rules")
    rules = GAMES[options.game]
    try:
        table = Setup(rules, preset(rules, options.players, options.rules), options.players, options.seed, 0)
        if options.batch:
            result = batch_result(options.one, options.rest, table, options.deals)
        else:
            result = duel(player(options.one), player(options.rest), table, options.deals, options.whole_match)
    except (ValueError, UserError, FileNotFoundError) as error:
        parser.error(str(error))
    unit = "card points" if rules.objective.counts_points else "tricks a round"
    figures = ["{:+.2f} ± {:.2f} ".format(*with_interval(result.margins)) + unit]
    if any(result.shares):
        figures.append("win share {:.1%} ± {:.1%}".format(*with_interval(result.shares)))
    if seconds := result.seconds:
        figures.append(f"decisions {statistics.mean(seconds):.3f} s on average and {max(seconds):.3f} s at most")
    title = f"{rules.title}, {options.players} players, {options.one} against {options.rest}"
    print(f"{title}: {', '.join(figures)}, {options.deals} deals")


if __name__ == "__main__":
    main()
