"""Asks for a hint at every decision of real matches, and counts the skills that they name.

    python -m tools.hints [--matches N] [--seed N] [--read N] [--warnings N]

One seat follows its hints against Textbook bots. With --read, that many hints are printed with the deal open.
--warnings counts how often the coach objects to the moves of Master and of Beginner, in that many rounds.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game import ai
from game.ai.skills import Situation
from game.ai.tracker import cards_out
from game.coach.hints import Advice, advise
from game.coach.warnings import costly
from game.engine.actions import Kind
from game.engine.events import Returned, Shown
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.piles import STOCK, TALON, Place, Zone
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.view import View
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

    @cached_property
    def situation(self) -> Situation:
        return Situation.of(self.state.view(0))

    @property
    def is_card(self) -> bool:
        return self.advice.actions[0].kind == Kind.PLAY

    @property
    def is_real_choice(self) -> bool:
        legal = self.situation.legal
        return not self.is_card or not all(self.situation.are_equal(card, legal[0]) for card in legal)

    @property
    def is_lost_trick(self) -> bool:
        return self.is_card and not self.situation.beating

    @property
    def overspends(self) -> bool:
        """Whether a lower card of the suit with no more points was at hand, or a plain card with fewer points."""
        situation, (card,) = self.situation, self.advice.cards
        worth, beats = situation.worth, situation.order.beats
        lower = (other for other in situation.mine(situation.group(card)) if beats(card, other))
        plain = (other for other in situation.legal if not situation.is_trump(other))
        return any(worth(other) <= worth(card) for other in lower) or any(worth(other) < worth(card) for other in plain)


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
    state, bot = first_state(game, seed), ai.new_bot("textbook", seed)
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
    cards = [sample for sample in samples if sample.is_card and sample.is_real_choice]
    counts = Counter(sample.advice.skill.key for sample in cards if sample.advice.skill)
    lost = [sample for sample in cards if sample.is_lost_trick]
    solved = [finish(ai.evaluate(sample.state.view(0)))[0].exact for sample in lost if sample.overspends]
    seconds = sorted(sample.seconds for sample in samples)
    longest = max(len(word_advice(sample.advice, language(code)).split()) for sample in samples for code in LANGUAGES)
    print(f"\n{title}: {len(samples)} hints, {len(cards)} for a card with a real choice")
    print(f"  name a skill        {counts.total() / len(cards):.1%}")
    print("  most frequent       " + ", ".join(f"{key} {n / len(cards):.1%}" for key, n in counts.most_common(4)))
    print(f"  overspent           {len(solved)} of {len(lost)} lost tricks, {sum(solved)} of them in solved endings")
    print(f"  most words          {longest}")
    print(f"  CPU seconds         mean {sum(seconds) / len(seconds):.2f}, slowest {seconds[-1]:.2f}")


def spelled(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards)) or "-"


def _also_known(view: View) -> Iterator[str]:
    """What the player knows, and a reader could not tell from the open hands and the tricks."""
    board = view.board
    rules = ", ".join(f"{name} {choice}" for name, choice in board.options.spelled().items())
    yield f"round {board.round}, match scores {spelled(board.scores)}; {rules}"
    for event in view.seen(Returned):
        if event.card:
            yield f"exchange: seat {event.giver} gave {event.given} to seat {event.receiver}, and got {event.card}"
    for shown in view.seen(Shown):
        yield f"seat {shown.seat} showed {spelled(shown.cards)} from the talon"
    if discards := view.piles.cards(Place(Zone.DISCARDS, view.seat)):
        yield f"seat 0 discarded {spelled(discards)}"
    if board.tricks:
        yield f"not yet seen to go, and not with seat 0: {spelled(cards_out(view))}"


def show(number: int, sample: Sample) -> None:
    state, board = sample.state, sample.state.board
    trump = "not named" if board.awaits_trump else board.order.trump or "no suit"
    print(f"\n{number}. {board.rules.title}, trump {trump}, taken {spelled(board.objective.amounts(board))}", end="")
    print(f", targets {spelled(board.targets)}, talon {spelled(state.piles[TALON])}" if board.targets else "", end="")
    print(f", stock {spelled(state.piles[STOCK])}, turn-up {board.turn_up}" if board.turn_up else "")
    for seat in range(board.players):
        print(f"  seat {seat}: {spelled(board.order.arrange(state.hand(seat)))}")
    for line in _also_known(state.view(0)):
        print(f"  {line}")
    tricks = [*(trick.plays for trick in board.tricks), board.trick]
    *earlier, now = (spelled(f"{seat}:{card}" for seat, card in plays) for plays in tricks)
    print(f"  earlier tricks: {' / '.join(earlier) or '-'}\n  this trick: {now}")
    if not sample.is_card:
        print(f"  whole decision: {', '.join(map(str, sample.advice.actions))}")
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
    to_read: list[Sample] = []
    for samples in by_game.values():
        real = [sample for sample in samples if sample.is_real_choice]
        to_read += random.Random(arguments.seed).sample(real, min(arguments.read // len(by_game), len(real)))
    for number, sample in enumerate(to_read, 1):
        show(number, sample)
    for game, samples in by_game.items():
        report(GAMES[game].title, samples)
    report("Both", everything)
    rounds = [(game, arguments.seed + number) for game in TABLES for number in range(arguments.warnings)]
    for level in ("master", "beginner") if rounds else ():
        warned = [objects for game, seed in rounds for objects in warnings_in_a_round(game, seed, level)]
        print(f"  warnings to {level:8}{sum(warned):3} of {len(warned)} choices")


if __name__ == "__main__":
    main()
