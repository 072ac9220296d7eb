"""A search for a game with no trained networks. It asks only the rules and their objective."""

import math
import random
import statistics
from collections.abc import Callable

from game.ai.batch.bits import FULL_PACK
from game.ai.evaluation import Evaluation
from game.ai.knowledge import hidden_slots
from game.ai.sampling import one_fitting_deal
from game.engine.actions import Action
from game.engine.board import RoundResult
from game.engine.cards import parse_card
from game.engine.piles import Piles
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.view import View
from game.thinking import Thinking

MOVES, FEWEST_DEALS, MOST_DEALS = 1500, 4, 24  # spent on one decision
PLAYOUT_TRICK = 1  # far more than a tie-break, because so few random playouts say little about a chance


def evaluate(view: View, seed: int) -> Thinking[tuple[Evaluation, ...]]:
    """Takes each action in the same sampled deals and plays on at random. The best for the objective comes first."""
    rng = random.Random(seed)
    results: dict[Action, list[RoundResult]] = {action: [] for action in view.legal}
    deals = MOVES // (len(view.legal) * (sum(view.hand_sizes) + view.stock_size))
    for _ in range(min(max(deals, FEWEST_DEALS), MOST_DEALS)):
        state, playout_seed = _sampled_state(view, rng), rng.random()
        for action, found in results.items():
            found.append((yield from _play_out(state, action, random.Random(playout_seed))))
    return _evaluations(view, results)


def _evaluations(view: View, results: dict[Action, list[RoundResult]]) -> tuple[Evaluation, ...]:
    """Nothing is known about the rounds to come, so success in this one stands in for winning the match."""
    objective, seat = view.board.objective, view.seat

    def amount(result: RoundResult) -> float:
        return objective.amounts(result)[seat]

    def value(result: RoundResult) -> float:
        return objective.is_met(result, seat) + PLAYOUT_TRICK * objective.value(result, seat) / objective.trick_size

    def error(measure: Callable[[RoundResult], float], action: Action) -> float:
        gaps = [measure(own) - measure(best) for own, best in zip(results[action], results[ranked[0]], strict=True)]
        return statistics.stdev(gaps) / math.sqrt(len(gaps))

    def evaluation(action: Action) -> Evaluation:
        chance = statistics.fmean(objective.is_met(result, seat) for result in results[action])
        expected, worth = (statistics.fmean(map(measure, results[action])) for measure in (amount, value))
        errors = error(amount, action), error(value, action)
        return Evaluation(action, chance, chance, expected, errors[0], worth, errors[1], PLAYOUT_TRICK)

    ranked = sorted(results, key=lambda action: -sum(map(value, results[action])))
    return tuple(map(evaluation, ranked))


def _sampled_state(view: View, rng: random.Random) -> State:
    """A state with the hidden cards laid out in a way that fits the view."""
    board, (slots, _) = view.board, hidden_slots(view, FULL_PACK)
    piles = {place: view.piles.cards(place) for place, _ in view.piles}
    for slot, bit in zip(slots, one_fitting_deal(slots, rng) or (), strict=True):
        piles[slot.place] += (parse_card(FULL_PACK.names[bit]),)
    assert isinstance(board.rules, Rules)
    setup = Setup(board.rules, board.options, board.players, seed=0, first=0)
    return State(board, Piles(dict(piles)), view.events, setup, view.decision)


def _play_out(state: State, action: Action, rng: random.Random) -> Thinking[RoundResult]:
    rounds_done = len(state.board.results)
    while len((state := state.apply(action)[-1]).board.results) == rounds_done:
        action = rng.choice(state.legal_actions())
        yield
    return state.board.results[-1]
