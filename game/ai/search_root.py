"""The position that a search starts from: a view on the batch simulator, with sampled cards for the hidden ones."""

import random
from collections.abc import Mapping, Sequence

import numpy as np

from game.ai.batch.bits import PACKS, SUITS, Array, bits_of, count, joined
from game.ai.batch.decisions import discard_candidates, gift_candidates, play_candidates, trump_candidates
from game.ai.batch.inputs.tricks import hidden_card_features
from game.ai.batch.network import Networks
from game.ai.batch.opening import Opening
from game.ai.batch.table import Table
from game.ai.knowledge import hidden_slots
from game.ai.match_value import MatchValue, PointsMatch, TargetMatch
from game.ai.public_table import public_table
from game.ai.sampling import one_fitting_deal
from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card, Suit, parse_card
from game.engine.events import Discarded, Gave
from game.engine.games.three_five_eight import HouseRules
from game.engine.piles import STOCK, TALON, Place, Zone, hand_of
from game.engine.view import View

SMOOTHING = 0.03  # the belief network was trained on self-play only, so it must not rule a card out


class SearchRoot:
    """`table` and `opening` hold one deal that fits the view. Nothing that reads them looks at its hidden cards."""

    def __init__(self, view: View) -> None:
        assert view.decision is not None
        self.view, self.kind, self.seat = view, view.decision.kind, view.seat
        self.pack = PACKS[view.board.rules.key]
        self.table = public_table(view, self.pack)
        self.opening = _opening(view, self.table) if self.kind != Kind.PLAY else None
        self.slots, self.hidden = hidden_slots(view, self.pack)
        cards = one_fitting_deal(self.slots, random.Random(0))
        if cards is None:
            self.slots, _ = hidden_slots(view, self.pack, gifts_stay=False)
            cards = one_fitting_deal(self.slots, random.Random(0))
        self.table, self.opening = self.with_cards(np.array(cards, np.int64)[:, None])

    @property
    def plays_left(self) -> int:
        return sum(self.view.hand_sizes) + len(self.table.stock)

    @property
    def is_whole_deal(self) -> bool:
        """Whether it is the kind of deal that the networks were trained on, and not a lesson's few cards."""
        board = self.view.board
        return len(board.pack) == len(board.rules.pack) and (board.awaits_trump or bool(self.table.trumps[0]))

    def match_value(self, networks: Networks) -> MatchValue:
        board = self.view.board
        if not board.objective.has_targets:
            return PointsMatch(board)
        sizes = list(self.view.hand_sizes)  # as they are when a trick begins
        for played in board.trick:
            sizes[played.seat] += 1
        if opening := self.opening:
            sizes[self.seat] += int(count(opening.pending).sum())
            sizes[opening.declarer] += int(count(opening.talon[0])) - opening.discards_left
        return TargetMatch(board, networks, max(sizes))

    def with_hands(self, hands: Mapping[Place, Array], deals: Array) -> Table:
        """New deals of an ending: these columns of the masks in the hidden places."""
        table = self.table.take(np.zeros_like(deals))
        for place, masks in hands.items():
            (table.hands if place.zone == Zone.HAND else table.discards)[place.seat] = masks[deals]
        return table

    def with_cards(self, cards: Array) -> tuple[Table, Opening | None]:
        """New deals with these cards, by slot and deal, in the hidden places."""
        copies = np.zeros(cards.shape[1], np.int64)
        opening = self.opening.take(copies) if self.opening else None
        table = opening.table if opening else self.table.take(copies)

        def at(place: Place) -> Array:
            return cards[[number for number, slot in enumerate(self.slots) if slot.place == place]]

        for seat in range(table.seats):
            if seat != self.seat:
                table.hands[seat] = joined(at(hand_of(seat)))
                table.discards[seat] = joined(at(Place(Zone.DISCARDS, seat)))
        if len(table.stock):
            table.stock[: len(at(STOCK))] = at(STOCK)
        if opening:
            opening.talon = joined(at(TALON))
        return table, opening

    def candidates(self, networks: Networks) -> dict[Action, float]:
        """The actions that the policy considers, its favourite first, each with the gap in score to the favourite."""
        actions: list[Action]
        if self.opening is None:
            deals, cards = self.table.choices()
            columns, actions = play_candidates(self.table, deals, cards), [Play(self._card(bit)) for bit in cards]
        elif self.kind == Kind.GIVE:
            columns, cards, receivers = gift_candidates(self.opening)
            actions = [Give(self._card(bit), int(receiver)) for bit, receiver in zip(cards, receivers, strict=True)]
        elif self.kind == Kind.TRUMP:
            columns, suits = trump_candidates(self.opening)
            actions = [NameTrump(Suit(SUITS[suit])) for suit in suits]
        else:
            columns, cards = discard_candidates(self.opening)
            actions = [Discard(self._card(bit)) for bit in cards]
        scores = networks[columns.kind](columns.features)[0]
        best = [at for at in np.argsort(-scores, kind="stable") if actions[at] in self.view.legal]
        return {actions[at]: float(scores[best[0]] - scores[at]) for at in best}

    def equivalent(self, action: Action) -> Action:
        """The representative of the action: of cards that are as good as each other, the lowest."""
        if not isinstance(action, Play):
            return action
        bit = self.pack.index[str(action.card)]
        return Play(self._card(min(choice for choice in self.table.choices()[1] if choice >= bit)))

    def apply(self, table: Table, opening: Opening | None, actions: Sequence[Action], which: Array) -> None:
        """Takes, in each deal, the action that `which` names."""
        codes = np.array(
            [
                SUITS.index(each.suit) if isinstance(each, NameTrump) else self.pack.index[str(each.card)]
                for each in actions
            ]
        )[which]
        if opening is None:
            table.play(codes)
        elif self.kind == Kind.GIVE:
            receivers = np.array([action.receiver for action in actions if isinstance(action, Give)])
            opening.give(table.deals, codes, receivers[which])
        elif self.kind == Kind.TRUMP:
            opening.name_trump(codes)
        else:
            opening.discard(codes)

    def beliefs(self, networks: Networks) -> Array:
        """How well each hidden card suits each slot, judging by how the others have played. In 55 all suit alike."""
        weights = np.ones((len(self.slots), 64))
        if self.opening or not self.is_whole_deal or not self.hidden or "belief" not in networks:
            return weights
        table, cards = self.table, np.array(bits_of(self.hidden))
        logits = networks["belief"](hidden_card_features(table, table.to_move, np.zeros_like(cards), cards))
        # The outputs are "in no hand", then the other seats clockwise.
        outputs = np.array(
            [(s.place.seat - self.seat) % table.seats if s.place.zone == Zone.HAND else 0 for s in self.slots]
        )
        allowed = np.array([slot.allowed for slot in self.slots])[:, None] >> cards & 1
        rivals = np.maximum((outputs[:, None] == outputs) @ allowed, 1)
        chances = np.exp(np.maximum(logits - logits.max(axis=0), -30))[outputs] * allowed / rivals
        weights[:, cards] = (1 - SMOOTHING) * chances / chances.sum(axis=0) + SMOOTHING / allowed.sum(axis=0)
        return weights

    def _card(self, bit: int) -> Card:
        return parse_card(self.pack.names[bit])


def _opening(view: View, table: Table) -> Opening:
    board, pack = view.board, table.pack
    assert isinstance(board.options, HouseRules)
    opening = Opening(
        table, np.zeros(1, np.int64), board.first, board.options.talon == "discard-first", board.awaits_trump
    )
    opening.discards_left = board.talon_size - len(list(view.seen(Discarded)))
    for gave in view.seen(Gave):
        opening.owed[gave.giver] -= 1
        opening.owed[gave.receiver] += 1
    for receiver in range(board.players):
        opening.pending[receiver] = pack.mask(view.piles.cards(Place(Zone.GIFTS, receiver)))
        table.holds[view.seat, receiver] |= opening.pending[receiver]
    opening.to_show[:] = table.lacks[:, board.first]
    return opening
