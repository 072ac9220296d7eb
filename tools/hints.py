"""Asks for a hint at every decision of real matches, and counts the reasons.

    python -m tools.hints [--matches N] [--seed N] [--read N] [--warnings N]

One seat follows its hints against Casual bots. With --read, that many hints are printed with their cards, to be read.
--warnings counts how often the coach objects to the moves of Master and of Beginner, in that many rounds.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game import ai
from game.coach.hints import Advice, advise
from game.coach.reasons import FORCED, GENERAL, PROBABLE, Why
from game.coach.warnings import costly
from game.engine.actions import Play
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.setup import Setup
from game.engine.state import State
from game.text.reasons import word_advice
from game.text.words import LANGUAGES, language
from game.thinking import finish

# For each game the tables that take turns: the players, and the preset.
TABLES = {
    "358": ((3, "quick"), (3, "standard"), (3, "9-5-2"), (3, "sergeant-major")),
    "55": ((2, "series"), (3, "series"), (2, "series"), (4, "series"), (5, "series"), (6, "series")),
}
MOST_ROUNDS = 3


@dataclass(frozen=True)
class Sample:
    state: State
    advice: Advice
    seconds: float

    @property
    def why(self) -> Why:
        assert self.advice.reason is not None
        return self.advice.reason.why

    @property
    def cannot_be_beaten(self) -> bool:
        """In the real deal, by anybody still to play."""
        (action,), state = self.advice.actions, self.state
        assert isinstance(action, Play)
        board = next(after.board for after in state.apply(action))
        done = [played.seat for played in board.trick]
        later = (state.hand(seat) for seat in range(board.players) if seat not in done)
        return not any(
            board.order.beats(card, action.card) for hand in later for card in board.order.playable(hand, board.trick)
        )


def first_state(game: str, seed: int) -> State:
    rules, (players, preset) = GAMES[game], TABLES[game][seed % len(TABLES[game])]
    return History.begin(Setup.by_lot(rules, rules.presets(players)[preset], players, seed)).state


def warnings_in_a_round(game: str, seed: int, level: str) -> Iterator[bool]:
    """For each real choice of a bot at that level, whether the coach calls it costly."""
    state = first_state(game, seed)
    while state.decision and state.board.round == 1:
        view = state.view(state.decision.seat)
        actions = finish(ai.new_bot("casual" if view.seat else level, seed + 1).plan(view))
        if not view.seat and len(view.legal) > 1:
            yield finish(costly(view, actions)) is not None
        for action in actions:
            state = state.apply(action)[-1]


def hints_of_match(game: str, seed: int) -> Iterator[Sample]:
    state, bot = first_state(game, seed), ai.new_bot("casual", seed)
    while state.decision and state.board.round <= MOST_ROUNDS:
        view = state.view(state.decision.seat)
        if view.seat:
            state = state.apply(bot.choose(view))[-1]
            continue
        began = time.process_time()
        advice = finish(advise(view))
        yield Sample(state, advice, time.process_time() - began)
        for action in advice.actions:
            state = state.apply(action)[-1]


def report(title: str, samples: Sequence[Sample]) -> None:
    real = [sample for sample in samples if sample.why not in FORCED]
    counts = Counter(sample.why for sample in real)
    likely = [sample.cannot_be_beaten for sample in real if sample.why in PROBABLE]
    seconds = sorted(sample.seconds for sample in samples)
    longest = max(len(word_advice(sample.advice, language(code)).split()) for sample in samples for code in LANGUAGES)
    print(f"\n{title}: {len(samples)} hints, {len(real)} with a real choice")
    print(f"  different reasons   {len(counts.keys() - GENERAL)}")
    print(f"  general phrases     {sum(counts[why] for why in GENERAL) / len(real):.1%}")
    print("  most frequent       " + ", ".join(f"{why.name} {n / len(real):.1%}" for why, n in counts.most_common(4)))
    print(f'  "probably" held     {sum(likely)} of {len(likely)}')
    print(f"  most words          {longest}")
    print(f"  CPU seconds         mean {sum(seconds) / len(seconds):.2f}, slowest {seconds[-1]:.2f}")


def show(sample: Sample) -> None:
    state, board = sample.state, sample.state.board
    hands = " | ".join(" ".join(map(str, board.order.arrange(state.hand(seat)))) for seat in range(board.players))
    trick = " ".join(f"{seat}:{card}" for seat, card in board.trick) or "-"
    print(f"\n{board.rules.title}, trump {board.order.trump}, trick {trick}, {sample.why.name}\n  {hands}")
    for code in LANGUAGES:
        print(f"  {word_advice(sample.advice, language(code))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=24, help="of each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", type=int, default=0)
    parser.add_argument("--warnings", type=int, default=0, help="rounds of each game")
    arguments = parser.parse_args()
    ai.warm_up()
    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    by_game = {game: [sample for seed in seeds for sample in hints_of_match(game, seed)] for game in TABLES}
    everything = [sample for samples in by_game.values() for sample in samples]
    real = [sample for sample in everything if sample.why not in FORCED]
    for sample in random.Random(arguments.seed).sample(real, min(arguments.read, len(real))):
        show(sample)
    for game, samples in by_game.items():
        report(GAMES[game].title, samples)
    report("Both", everything)
    rounds = [(game, arguments.seed + number) for game in TABLES for number in range(arguments.warnings)]
    for level in ("master", "beginner") if rounds else ():
        warned = [objects for game, seed in rounds for objects in warnings_in_a_round(game, seed, level)]
        print(f"  warnings to {level:8}{sum(warned):3} of {len(warned)} choices")


if __name__ == "__main__":
    main()
