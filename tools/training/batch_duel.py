"""Two sets of networks against each other on the batch simulator: the fast measure for tuning."""

import numpy as np

from game.ai.batch.bits import PACKS, Array
from game.ai.batch.decisions import Candidates, Chooser, advance_opening
from game.ai.batch.network import Networks
from tools.training.dealing import STANDARD, deal_fifty_five, deal_three_five_eight, shuffled
from tools.training.playing import choose_cards


def _one_against_the_rest(one: Networks, rest: Networks, seats: Array) -> Chooser:
    def choose(candidates: Candidates) -> Array:
        own = candidates.seats == seats[candidates.deals]
        scores = np.empty(len(own), np.float32)
        for networks, columns in ((one, own), (rest, ~own)):
            scores[columns] = networks[candidates.kind](candidates.features[:, columns])[0]
        return candidates.best(scores)

    return choose


def batch_duel(one: Networks, rest: Networks, game: str, players: int, deals: int, seed: int) -> Array:
    """By deal, played from every seat: the margin of `one` in the first round, and how often it succeeded."""
    rng = np.random.default_rng(seed)
    seats = np.repeat(np.arange(players), deals)
    chooser = _one_against_the_rest(one, rest, seats)
    packs = np.tile(shuffled(PACKS[game].cards, deals, rng), players)
    if game == "358":
        opening = deal_three_five_eight(packs, STANDARD, np.zeros((players, 1), np.int64))
        while not opening.over:
            advance_opening(opening, chooser)
        table = opening.table
    else:
        table = deal_fifty_five(packs, players)
    table.for_target[:] = 1
    while not table.over:
        table.play(choose_cards(table, chooser))
    margins = table.taken - (table.targets if game == "358" else table.taken.mean(axis=0))
    own = np.stack([margins, table.successes()])[:, seats, table.deals]
    by_deal: Array = own.reshape(2, players, deals).mean(axis=1)
    return by_deal
