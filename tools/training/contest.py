"""Two sets of networks against each other on the batch simulator: the fast measure for tuning."""

import numpy as np

from game.ai.batch.bits import FULL_PACK, SKAT_PACK, Array
from game.ai.batch.dealing import deal_fifty_five, deal_three_five_eight, shuffled
from game.ai.batch.decisions import Candidates, Chooser, advance_opening, choose_cards
from game.ai.batch.network import Networks


def _one_against_the_rest(one: Networks, rest: Networks, seats: Array) -> Chooser:
    def choose(candidates: Candidates) -> Array:
        own = candidates.seats == seats[candidates.deals]
        scores = np.empty(len(own), np.float32)
        for networks, columns in ((one, own), (rest, ~own)):
            scores[columns] = networks[candidates.kind](candidates.features[:, columns])[0]
        return candidates.best(scores)

    return choose


def contest(one: Networks, rest: Networks, game: str, players: int, deals: int, seed: int, rounds: int = 1) -> Array:
    """The margin of `one` in each deal, played from every seat. Later rounds of 3-5-8 begin with the exchange."""
    rng = np.random.default_rng(seed)
    seats = np.repeat(np.arange(players), deals)
    margins, total = np.zeros((players, len(seats)), np.int64), np.zeros(len(seats))
    for _ in range(rounds):
        chooser = _one_against_the_rest(one, rest, seats)
        if game == "358":
            packs = np.tile(shuffled(FULL_PACK, deals, rng), players)
            opening = deal_three_five_eight(packs, np.array([[8], [5], [3]]), margins)
            while not opening.over:
                advance_opening(opening, chooser)
            table = opening.table
        else:
            table = deal_fifty_five(np.tile(shuffled(SKAT_PACK, deals, rng), players), players)
        table.for_target[:] = 1
        while not table.over:
            table.play(choose_cards(table, chooser))
        total += (table.taken - (table.targets if game == "358" else 120 / players))[seats, table.deals]
        margins, seats = np.roll(table.taken - table.targets, -1, axis=0), (seats - 1) % players
    by_deal: Array = total.reshape(players, deals).mean(axis=0) / rounds
    return by_deal
