"""Builds the simulator's `Table` from a view, with the other hands left empty."""

import numpy as np

from game.ai.batch import likelihood
from game.ai.batch.bits import TRUMPS, Pack
from game.ai.batch.table import NOTHING_LED, Table
from game.ai.knowledge import Exchange
from game.engine.events import CardPlayed, Drew, TrickWon
from game.engine.piles import TURN_UP, Place, Zone
from game.engine.view import View


def public_table(view: View, pack: Pack) -> Table:
    board, me = view.board, view.seat
    table = Table(pack, np.zeros((board.players, 1), np.int64))
    table.hands[me] = pack.mask(view.hand)
    table.discards[me] = pack.mask(view.piles.cards(Place(Zone.DISCARDS, me)))
    table.taken[:, 0] = board.objective.amounts(board)
    table.targets[:, 0] = board.targets or 0
    table.for_target[0] = _success_counts(view)
    table.name_trumps(
        np.array([pack.top_trumps | pack.mask(c for c in board.rules.pack if c.suit == board.order.trump)])
    )
    for giver, receiver, cards in board.debts:
        table.exchanged[giver] += cards
        table.exchanged[receiver] -= cards
    exchange = Exchange(view, pack)
    for known, masks in ((table.holds, exchange.holds), (table.lacks, exchange.lacks)):
        for pair, mask in masks.items():
            known[pair] = mask
    if board.rules.turns_up:
        table.stock = np.zeros((view.stock_size, 1), np.int64)
        table.turn_up[0] = pack.mask(filter(None, [board.turn_up]))
        for card in view.piles.cards(TURN_UP):
            table.stock[-1] = pack.index[str(card)]
    _record_play(view, table)
    if board.leader is not None:
        done = [each.seat for each in board.trick]
        table.waiting[0] = sum(1 << seat for seat, size in enumerate(view.hand_sizes) if size and seat not in done)
        table.to_move[0] = me
    return table


def _success_counts(view: View) -> bool:
    """Whether the match turns on reaching the target or winning the deal, and not on the amount taken."""
    options = view.board.options
    return options.stars is not None if view.board.objective.has_targets else options.ending.limit == 1


def _record_play(view: View, table: Table) -> None:
    """`Table.play` for one deal in plain integers, which is a hundred times as fast as arrays of one."""
    pack, groups, likelihoods = table.pack, table.groups[:, 0].tolist(), table.likelihoods[:, :, 0]
    played, led, ducked, undercards = ([0] * table.seats for _ in range(4))
    group_led, beaters, pot = NOTHING_LED, pack.cards, 0
    for event in view.events:
        match event:
            case CardPlayed(seat, named):
                card = pack.mask([named])
                group = next(group for group, suit in enumerate(groups) if suit & card)
                if group_led == NOTHING_LED:
                    group_led = group
                    led[seat] |= card
                played[seat] |= card
                table.void[seat, group], table.void[seat, group_led] = False, group != group_led
                if pack.counts_points and group != group_led:
                    likelihoods[seat] = likelihood.after_failing(likelihoods[seat], table.groups[group_led])[0]
                pot += view.board.rules.worth(named)
                if card & beaters:
                    beaters = groups[group] & card - 1 | groups[TRUMPS] * (group != TRUMPS)
                    table.winner[0] = seat
                else:
                    ducked[seat] |= beaters & groups[group if group == group_led else TRUMPS]
                    undercards[seat] |= groups[group] & -card
            case TrickWon():
                group_led, beaters, pot = NOTHING_LED, pack.cards, 0
            case Drew(seat, drawn, True):
                likelihoods[seat, pack.index[str(drawn)]] = likelihood.SEEN
            case Drew(seat, _, _):
                likelihoods[seat] = likelihood.after_drawing(likelihoods[seat])
    table.played[:, 0], table.led[:, 0], table.ducked[:, 0], table.undercards[:, 0] = played, led, ducked, undercards
    table.group_led[0], table.beaters[0], table.pot[0] = group_led, beaters, pot
    table.unplayed[0] = pack.mask(view.board.pack) & ~sum(played)
