"""A search for a game with no trained networks. It asks only the rules and their objective."""

import random
import statistics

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


def evaluate(view: View, seed: int) -> Thinking[tuple[Evaluation, ...]]:
    """Takes each action in the same sampled deals and plays on at random. The best for the objective comes first."""
    rng, objective, seat = random.Random(seed), view.board.objective, view.seat
    results: dict[Action, list[RoundResult]] = {action: [] for action in view.legal}
    deals = MOVES // (len(view.legal) * (sum(view.hand_sizes) + view.stock_size))
    for _ in range(min(max(deals, FEWEST_DEALS), MOST_DEALS)):
        state, playout_seed = _sampled_state(view, rng), rng.random()
        for action, found in results.items():
            found.append((yield from _play_out(state, action, random.Random(playout_seed))))
    ranked = sorted(results, key=lambda action: -sum(objective.value(result, seat) for result in results[action]))
    amounts = {action: [objective.amounts(result)[seat] for result in results[action]] for action in ranked}
    gaps = {action: [a - b for a, b in zip(amounts[action], amounts[ranked[0]], strict=True)] for action in ranked}
    return tuple(
        Evaluation(
            action,
            chance=statistics.fmean(objective.is_met(result, seat) for result in results[action]),
            expected=statistics.fmean(amounts[action]),
            error=statistics.stdev(gaps[action]) / len(gaps[action]) ** 0.5,
        )
        for action in ranked
    )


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
