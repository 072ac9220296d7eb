"""Plays the rest of a round many times and tells every trick, so that the coach can see what a card leads to."""

import numpy as np

from game.ai.batch.bits import Array
from game.ai.batch.decisions import play_by_policy
from game.ai.batch.network import Networks
from game.ai.batch.table import Table
from game.ai.sampling import sample_deals
from game.ai.search import PLAY_BATCH, batches
from game.ai.search_root import SearchRoot
from game.ai.weights import FOLDER, networks_for
from game.engine.cards import Card, Cards, parse_card
from game.engine.order import Played, Trick
from game.engine.view import View
from game.thinking import Thinking

Round = tuple[Trick, ...]  # from the trick on the table to the last

MOVES, FEWEST_DEALS, MOST_DEALS = 6000, 32, 80  # the moves are for all cards together, the deals for each


def play_out(view: View, cards: Cards, seed: int) -> Thinking[dict[Card, list[Round]]]:
    """Each card is played in the same sampled deals, and the policy plays on for everybody."""
    networks, root = networks_for(view.board.rules.key, view.board.players, FOLDER), SearchRoot(view)
    yield
    size = min(max(MOVES // (root.plays_left * len(cards)), FEWEST_DEALS), MOST_DEALS)
    hidden = yield from sample_deals(root.slots, root.beliefs(networks), size, np.random.default_rng(seed))
    which, deals = np.divmod(np.arange(len(cards) * size), size)
    first_bits = np.array([root.pack.index[str(card)] for card in cards])[which]
    rounds: list[Round] = []
    for batch in batches(len(deals), PLAY_BATCH):
        table, _ = root.with_cards(hidden[:, deals[batch]])
        rounds += yield from _rounds(view, table, first_bits[batch], networks)
    return {card: rounds[place * size : (place + 1) * size] for place, card in enumerate(cards)}


def _rounds(view: View, table: Table, bits: Array, networks: Networks) -> Thinking[list[Round]]:
    """Plays these cards, one in each deal, and then all the others."""
    cards = {bit: parse_card(name) for bit, name in table.pack.names.items()}
    played = [{bit: Played(seat, card) for bit, card in cards.items()} for seat in range(table.seats)]
    plays = [[Played(view.seat, cards[bit]) for bit in bits.tolist()]]
    plays[:0] = ([each] * len(table) for each in view.board.trick)
    points, tricks = table.pot + table.pack.points[bits], []
    table.play(bits)
    while True:
        if table.between_tricks:
            tricks.append(list(map(Trick, zip(*plays, strict=True), table.winner.tolist(), points.tolist())))
            plays, points = [], table.pot.copy()
        if table.over:
            return list(zip(*tricks, strict=True))
        seats = table.to_move.tolist()
        bits = yield from play_by_policy(table, networks)
        plays.append([played[seat][bit] for seat, bit in zip(seats, bits.tolist(), strict=True)])
        points += table.pack.points[bits]
