"""Measures the taught skills.

python -m tools.skills worth [--game 55 --players 2]    what each skill is worth
python -m tools.skills gaps  [--game 55 --players 2]    where the skills and Master disagree, the costliest first
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace

from tqdm import tqdm

from game import ai
from game.ai.skills import SKILLS, Situation, casual, textbook
from game.engine.actions import Debt
from game.engine.games import GAMES
from game.engine.setup import Setup
from game.engine.state import State, opening
from game.thinking import finish
from tools.arena import with_interval
from tools.skills.worth import losses

GIFTS = 2  # cards in the exchange of every other deal
LISTED = 30


def deals(game: str, players: int, seeds: range) -> Iterator[tuple[int, State]]:
    rules = GAMES[game]
    for seed in tqdm(seeds, unit="deal", leave=False, disable=None):
        setup = Setup(rules, rules.presets(players)["standard"], players, seed, 0)
        if rules.talon_size and seed % 2:
            giver, receiver = random.Random(seed).sample(range(players), 2)
            setup = replace(setup, stacked=(replace(setup.position(1), debts=(Debt(giver, receiver, GIFTS),)),))
        yield seed, opening(setup)[-1]


def print_worth(game: str, players: int, seeds: range) -> None:
    rows = []
    for seed, start in deals(game, players, seeds):
        book = textbook(start.board)
        rivals = {skill.key: replace(book, guesses=True).without(skill.key) for skill in book.skills}
        rivals |= {"casual": casual(start.board)}
        rows.append(losses(start, rivals, seed))
    figures = {name: with_interval([row[name] for row in rows]) for name in rows[0]}
    for name, (loss, interval) in sorted(figures.items(), key=lambda item: -item[1][0]):
        print(f"{loss:6.2f} ± {interval:.2f}  " + (f"without {name}" if name in SKILLS else "Casual's skills alone"))


def print_gaps(game: str, players: int, seeds: range) -> None:
    gaps = []
    for seed, state in deals(game, players, seeds):
        while state.decision and not state.board.results:
            view = state.view(state.decision.seat)
            situation, book = Situation.of(view), textbook(view.board)
            action = book.choose(situation, random.Random(seed))
            if len(view.legal) > 1 and (master := ai.new_bot("master").choose(view)) != action:
                # Master chose on other sampled deals, so its luck there does not count as a gain.
                expected = {each.action: each.expected for each in finish(ai.evaluate(view, seed=1))}
                key = next((skill.key for skill, _ in book.tips(situation)), "no skill")
                gaps.append((expected[master] - expected[action], key, str(action), str(master), _spelled(situation)))
            state = state.apply(action)[-1]
    for cost, key, action_text, master_text, position in sorted(gaps, reverse=True)[:LISTED]:
        print(f"{cost:5.2f}  {key}: {action_text}, Master: {master_text}\n       {position}")
    for key in sorted({gap[1] for gap in gaps}):
        print(f"{sum(gap[0] for gap in gaps if gap[1] == key) / len(seeds) / players:6.2f} a round with {key}")


def _spelled(situation: Situation) -> str:
    trick = [played.card for played in situation.board.trick]
    return f"trump {situation.order.trump}, trick {trick}, hand {situation.hand}, out {situation.out}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["worth", "gaps"])
    parser.add_argument("--game", choices=list(GAMES), default="358")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--deals", type=int, help="by default 500 for worth and 10 for gaps")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    count = (500 if options.what == "worth" else 10) if options.deals is None else options.deals
    if count < 2 or options.players not in GAMES[options.game].table_sizes:
        parser.error("it takes at least two deals, and a number of players that the game allows")
    show = print_worth if options.what == "worth" else print_gaps
    show(options.game, options.players, range(options.seed, options.seed + count))


if __name__ == "__main__":
    main()
