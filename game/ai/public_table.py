"""All that the simulator would have noted by now, had it played a view's round, as far as the seat knows it."""

import numpy as np

from game.ai.batch import suspicion
from game.ai.batch.bits import TRUMPS, Array, Pack
from game.ai.batch.table import NOTHING_LED, Table
from game.ai.knowledge import Exchange
from game.engine.events import CardPlayed, Drew, TrickWon
from game.engine.games.three_five_eight import HouseRules
from game.engine.options import Until
from game.engine.piles import TURN_UP, Place, Zone
from game.engine.view import View


def public_table(view: View, pack: Pack) -> Table:
    board, me = view.board, view.seat
    table = Table(pack, np.zeros((board.players, 1), np.int64))
    table.hands[me] = pack.mask(view.hand)
    table.buried[me] = pack.mask(view.piles.cards(Place(Zone.DISCARDS, me)))
    table.taken[:, 0] = board.taken if pack.trick_value else board.points
    table.targets[:, 0] = board.targets or 0
    table.for_target[0] = _success_counts(view)
    table.name_trumps(
        np.array([pack.top_trumps | pack.mask(c for c in board.rules.pack if c.suit == board.order.trump)])
    )
    for giver, receiver, cards in board.debts:
        table.exchanged[giver] += cards
        table.exchanged[receiver] -= cards
    exchange = Exchange(view, pack)
    for known, masks in ((table.placed, exchange.placed), (table.denied, exchange.denied)):
        for pair, mask in masks.items():
            known[pair] = mask
    if board.rules.turns_up:
        table.stock = np.zeros((view.stock_size, 1), np.int64)
        table.turn_up[0] = pack.mask(filter(None, [board.turn_up]))
        for card in view.piles.cards(TURN_UP):
            table.stock[-1] = pack.index[str(card)]
    _note_play(view, table)
    if board.leader is not None:
        done = [played.seat for played in board.trick]
        table.waiting[0] = sum(1 << seat for seat, size in enumerate(view.hand_sizes) if size and seat not in done)
        table.to_move[0] = me
    return table


def _success_counts(view: View) -> bool:
    """Whether the match turns on reaching the target or winning the deal, and not on the amount taken."""
    options = view.board.options
    if isinstance(options, HouseRules):
        return options.scoring == "target" and options.ending.until != Until.TRICKS
    return options.ending.limit == 1


def _note_play(view: View, table: Table) -> None:
    """`Table.play` for one deal in plain integers, which is a hundred times as fast as arrays of one."""
    pack, groups = table.pack, table.groups[:, 0].tolist()
    spent, led, ducked, spared = ([0] * table.seats for _ in range(4))
    group_led, beaters, pot = NOTHING_LED, pack.cards, 0
    plays: list[list[int]] = []  # what each card played suggests
    for event in view.events:
        match event:
            case CardPlayed(seat, played):
                card, bit = pack.mask([played]), pack.index[str(played)]
                group = next(group for group, suit in enumerate(groups) if suit & card)
                if group_led == NOTHING_LED:
                    group_led = group
                    led[seat] |= card
                spent[seat] |= card
                table.void[seat, group], table.void[seat, group_led] = False, group != group_led
                plays.append([bit, groups[group], groups[group_led], groups[TRUMPS], beaters, pot, False])
                pot += view.board.rules.worth(played)
                if card & beaters:
                    beaters = groups[group] & card - 1 | groups[TRUMPS] * (group != TRUMPS)
                    table.winner[0] = seat
                else:
                    ducked[seat] |= beaters & groups[group if group == group_led else TRUMPS]
                    spared[seat] |= groups[group] & -card
            case TrickWon():
                group_led, beaters, pot = NOTHING_LED, pack.cards, 0
                plays[-1][-1] = True
    table.spent[:, 0], table.led[:, 0], table.ducked[:, 0], table.spared[:, 0] = spent, led, ducked, spared
    table.group_led[0], table.beaters[0], table.pot[0] = group_led, beaters, pot
    table.unplayed[0] = pack.mask(view.board.pack) & ~sum(spent)
    if not pack.trick_value and plays:
        _note_suspicions(view, table, suspicion.likelihood(*np.array(plays).T))


def _note_suspicions(view: View, table: Table, likelihoods: Array) -> None:
    suspicions, by_play = table.suspicions[:, :, 0], iter(likelihoods)
    for event in view.events:
        match event:
            case CardPlayed(seat, _):
                suspicions[seat] *= next(by_play)
            case Drew(seat, card, True):
                suspicions[seat, table.pack.index[str(card)]] = suspicion.SEEN
            case Drew(seat, _, _):
                suspicions[seat] = suspicion.after_drawing(suspicions[seat])
