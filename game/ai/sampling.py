"""Samples or lists deals: assigns the hidden cards to the hidden slots, consistently with what the seat knows."""

import random
from collections.abc import Sequence

import numpy as np

from game.ai.batch.bits import Array, bits_of
from game.ai.knowledge import Slot
from game.engine.piles import Place
from game.thinking import Thinking

STARTS = 4  # swaps alone cannot reach every arrangement of a tight ending, so they set out from several
SWEEPS = 32
MOST_PAIRS = 400_000  # of part deals and hands, tried in one step


def one_fitting_deal(slots: Sequence[Slot], rng: random.Random) -> list[int] | None:
    """The card of each slot, found as a bipartite matching. None if nothing fits."""
    options = {mask: bits_of(mask) for mask in dict.fromkeys(slot.allowed for slot in slots)}
    for cards in options.values():
        rng.shuffle(cards)
    slot_of: dict[int, int] = {}

    def fill(slot: int, tried: set[int]) -> bool:
        cards = options[slots[slot].allowed]
        for card in sorted(cards, key=slot_of.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in slot_of or fill(slot_of[card], tried):
                    slot_of[card] = slot
                    return True
        return False

    narrowest_first = sorted(range(len(slots)), key=lambda slot: slots[slot].allowed.bit_count())
    if not all(fill(slot, set()) for slot in narrowest_first):
        return None
    return sorted(slot_of, key=slot_of.__getitem__)


def sample_deals(slots: Sequence[Slot], weights: Array, size: int, rng: np.random.Generator) -> Thinking[Array]:
    """Cards by slot and deal. A deal is as likely as the product of its `weights`, which are by slot and bit.

    Every deal starts out fitting, and pairs of slots swap cards at random, so it fits all along.
    """
    shuffler = random.Random(int(rng.integers(1 << 62)))
    starts = []
    for _ in range(STARTS):
        starts.append(one_fitting_deal(slots, shuffler))
        yield
    cards = np.array(starts, np.int64).T[:, np.arange(size) % STARTS]
    allowed = np.array([slot.allowed for slot in slots], np.int64)[:, None] >> np.arange(64) & 1
    flat, pairs = (weights * allowed).astype(np.float32).reshape(-1), len(slots) // 2
    for _ in range(SWEEPS if pairs else 0):
        order = rng.permutation(len(slots))
        one, other = order[:pairs], order[pairs : 2 * pairs]
        mine, yours, here, there = cards[one], cards[other], one[:, None] * 64, other[:, None] * 64
        stay, swap = flat[here + mine] * flat[there + yours], flat[here + yours] * flat[there + mine]
        change = (yours - mine) * (rng.random(stay.shape, np.float32) * (stay + swap) < swap)
        cards[one], cards[other] = mine + change, yours - change
        yield
    return cards


def all_deals(slots: Sequence[Slot], most: float) -> Thinking[dict[Place, Array] | None]:
    """Every deal that fits, as the masks of the cards in each place. None if there are too many."""
    holdings: dict[Place, set[int]] = {}
    for slot in slots:
        cards = [1 << bit for bit in bits_of(slot.allowed)]
        held = holdings.get(slot.place, {0})
        holdings[slot.place] = {mask | card for mask in held for card in cards if not mask & card}
        yield
    places, deals = sorted(holdings, key=lambda place: len(holdings[place])), np.zeros((0, 1), np.int64)
    hidden = np.bitwise_or.reduce([0, *(slot.allowed for slot in slots)])
    for place in places:
        masks, rest = np.array(sorted(holdings[place])), hidden & ~deals.sum(axis=0)
        if place == places[-1]:
            deals = np.vstack([deals, rest])[:, np.isin(rest, masks)]
        elif len(rest) * len(masks) > MOST_PAIRS:
            return None
        else:
            kept, added = np.nonzero(masks & ~rest[:, None] == 0)
            deals = np.vstack([deals[:, kept], masks[added]])
        yield
    return dict(zip(places, deals, strict=True)) if deals.shape[1] <= most else None
