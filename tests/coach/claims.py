"""What each reason asserts, checked against the whole deal with the engine alone."""

from game.coach.reasons import Why
from game.engine.actions import NameTrump, Play
from game.engine.cards import Rank, Suit
from game.engine.events import Drew, TrickWon
from game.engine.order import TRUMPS, Played
from game.engine.piles import TALON, Place, Zone


class Truth:
    def __init__(self, state, actions, reason):
        self.state, self.actions, self.board, self.order = state, actions, state.board, state.board.order
        self.seat = state.decision.seat
        self.own, self.foe, self.group = reason.own, reason.foe, reason.group
        self.number, self.against = reason.number, reason.against
        self.hand = state.hand(self.seat)
        self.cards = [action.card for action in actions if not isinstance(action, NameTrump)]
        self.card = self.cards[0] if self.cards else None
        self.kept = [card for card in self.hand if card not in self.cards]
        self.legal = self.order.playable(self.hand, self.board.trick)
        self.others = [state.hand(seat) for seat in range(self.board.players) if seat != self.seat]
        done = [self.seat, *(played.seat for played in self.board.trick)]
        self.later = [hand for seat in range(self.board.players) if seat not in done and (hand := state.hand(seat))]
        self.theirs = [card for hand in self.others for card in hand]
        self.out = [
            card
            for place, pile in state.piles
            if place.zone not in (Zone.WON, Zone.TRICK)
            and place not in (Place(Zone.HAND, self.seat), Place(Zone.DISCARDS, self.seat))
            for card in pile
        ]
        self.best = self.order.winning(self.board.trick).card if self.board.trick else None
        self.led = self.order.group(self.board.trick[0].card) if self.board.trick else None
        self.worth = self.board.rules.worth
        self.pot = sum(self.worth(played.card) for played in self.board.trick)
        self.house = self.board.options.spelled()

    def of(self, cards, group):
        return [card for card in cards if self.order.group(card) == group]

    def above(self, card, cards):
        return [other for other in self.of(cards, self.order.group(card)) if self.order.beats(other, card)]

    def leads(self, card):
        return self.best is None or self.order.beats(card, self.best)

    def wins(self, card):
        trick = (*self.board.trick, Played(self.seat, card))
        answers = [other for hand in self.later for other in self.order.playable(hand, trick)]
        return self.leads(card) and not any(self.order.beats(other, card) for other in answers)

    def stronger(self, card):
        return card in self.legal and self.order.beats(card, self.card)

    def takes_the_rest(self):
        """From the top, trumps first: nobody keeps a trump for a plain card, or a higher card long enough."""
        for hand in self.others:
            if len(hand) > len(self.hand) or len(self.of(hand, TRUMPS)) > len(self.of(self.hand, TRUMPS)):
                return False
            for group in {self.order.group(card) for card in self.hand}:
                rounds = self.of(self.order.arrange(self.hand), group)[: len(self.of(hand, group))]
                if any(self.above(card, hand) for card in rounds):
                    return False
        return self.state.view(self.seat).stock_size == 0

    def following(self):
        return [state.events[-1] for state in self.state.apply(Play(self.card))]

    def leaves_me_last(self):
        won = next(event for event in self.following() if isinstance(event, TrickWon))
        return self.board.clockwise(won.trick.winner)[-1] == self.seat

    @property
    def sure(self):
        return self.wins(self.card)

    @property
    def lost(self):
        return not any(map(self.leads, self.legal))

    @property
    def trumping(self):
        return self.order.is_trump(self.card) and self.group == self.led and not self.of(self.hand, self.led)

    @property
    def somebody_lacks(self):
        return any(not self.of(hand, self.group) for hand in self.later)

    @property
    def top(self):
        return self.order.group(self.card) == self.group and not self.above(self.card, self.theirs)

    @property
    def own_is_top(self):
        return self.order.group(self.own) == self.group and not self.above(self.own, self.theirs)

    @property
    def lowest(self):
        return self.card == min(self.of(self.hand, self.order.group(self.card)), key=self.order.strength) or all(
            self.above(low, self.out) == self.above(self.card, self.out)
            for low in self.of(self.hand, self.order.group(self.card))
            if self.order.beats(self.card, low)
        )

    @property
    def short(self):
        return self.board.targets[self.seat] - self.board.taken[self.seat]

    @property
    def trumps_kept(self):
        return bool(self.of(self.kept, TRUMPS))

    def left(self):
        return len(self.of(self.kept, self.group))

    def named(self, suit=None):
        return self.of(self.hand, suit or self.actions[0].suit)

    def height(self, suit=None):
        return sum(card.rank for card in self.named(suit)) / len(self.named(suit))

    def may_come_back(self):
        return self.foe in self.out and any(card.suit == self.foe.suit and card < self.foe for card in self.cards)


def _all_equal(t):
    def nature(card):
        return t.order.group(card), t.worth(card), t.above(card, t.out), t.leads(card)

    return all(nature(card) == nature(t.card) for card in t.legal)


def _last_of_suit(t):
    return t.order.group(t.card) == t.group != TRUMPS and t.left() == 0 and t.trumps_kept


def _gives_fewest(t):
    return t.lost and t.worth(t.card) == min(map(t.worth, t.legal)) < t.worth(t.own) == t.number


def _foe_is_next_above(t):
    return t.above(t.own, t.out) == [t.foe]


CLAIMS = {
    Why.LAST_CARD: lambda t: len(t.hand) == 1,
    Why.ONLY_FOLLOWER: lambda t: t.group == t.led and t.of(t.hand, t.led) == [t.card],
    Why.ALL_EQUAL: _all_equal,
    Why.REST_ARE_MINE: lambda t: t.takes_the_rest() and t.sure,
    Why.TOP_TRUMP: lambda t: t.sure and t.order.is_trump(t.card) and not t.board.trick,
    Why.LAST_TRUMPS: lambda t: t.sure and not t.of(t.theirs, TRUMPS),
    Why.SUIT_ALONE: lambda t: t.sure and not t.of(t.theirs, TRUMPS) and not t.of(t.theirs, t.group),
    Why.NO_TRUMPS_LEFT: lambda t: t.sure and t.top and not t.of(t.theirs, TRUMPS),
    Why.CASH_TOP: lambda t: t.top and t.group != TRUMPS and t.of(t.out, TRUMPS),
    Why.CASH_POINTS: lambda t: t.top and t.number == t.worth(t.card),
    Why.TOP_UNLESS_TRUMPED: lambda t: t.top and t.group != TRUMPS,
    Why.FORCE_TRUMP: lambda t: t.somebody_lacks and t.order.group(t.card) == t.group != TRUMPS,
    Why.DRIVE_OUT: lambda t: _foe_is_next_above(t) and t.foe in t.above(t.card, t.out),
    Why.WEAR_DOWN: lambda t: 2 <= len(t.above(t.own, t.out)) <= 3 and t.order.group(t.card) == t.group,
    Why.DRAW_TRUMPS: lambda t: (
        t.order.is_trump(t.card) and len(t.of(t.hand, TRUMPS)) == t.number and len(t.of(t.theirs, TRUMPS)) <= t.against
    ),
    Why.PROTECT_WINNER: lambda t: t.order.is_trump(t.card) and not t.order.is_trump(t.own) and t.of(t.out, TRUMPS),
    Why.MAKE_VOID: _last_of_suit,
    Why.SHORTEN: lambda t: t.left() == 1 and t.card.suit == t.group and t.trumps_kept,
    Why.LONG_SUIT: lambda t: t.left() + 1 == t.number and t.card.suit == t.group,
    Why.AVOID_TRUMPING: lambda t: t.somebody_lacks and t.order.group(t.own) == t.group and t.of(t.out, TRUMPS),
    Why.LEAD_NO_POINTS: lambda t: t.worth(t.card) == 0 and any(t.order.beats(card, t.own) for card in t.out),
    Why.LEAD_FEW_POINTS: lambda t: (
        t.number == t.worth(t.card) < t.worth(t.own) and any(t.order.beats(card, t.own) for card in t.out)
    ),
    Why.LEAD_LIKELY: lambda t: t.number == t.worth(t.card) > 1,
    Why.WAIT_WITH: _foe_is_next_above,
    Why.TOP_TRUMP_WAITS: lambda t: t.order.is_trump(t.own) and not t.above(t.own, t.out),
    Why.SAVE_TRUMPS: lambda t: t.order.is_trump(t.own) and not t.order.is_trump(t.card),
    Why.LEAD_SMALL: lambda t: (
        t.lowest and t.stronger(t.own) and all(any(t.order.beats(foe, card) for foe in t.out) for card in t.hand)
    ),
    Why.REACH_TARGET: lambda t: t.sure and t.short == 1,
    Why.EXTRA_POINT: lambda t: t.sure and t.short <= 0 and t.house["scoring"] == "tricks",
    Why.EXTRA_EXCHANGE: lambda t: t.sure and t.short <= 0 and t.house["exchange"] == "on",
    Why.EXTRA_DENIES: lambda t: t.sure and t.short <= 0,
    Why.BANK_POINTS: lambda t: t.sure and t.number == t.worth(t.card),
    Why.RICH_TRICK: lambda t: t.sure and t.number == t.pot,
    Why.OVERTRUMP: lambda t: t.sure and t.trumping and t.foe == t.best and t.order.is_trump(t.best),
    Why.TRUMP_SURE: lambda t: t.sure and t.trumping,
    Why.TRUMP_HIGH: lambda t: t.trumping and t.somebody_lacks and t.order.beats(t.card, t.own),
    Why.TRUMP_LIKELY: lambda t: t.trumping and t.leads(t.card),
    Why.TRUMP_TRY: lambda t: t.trumping and t.leads(t.card),
    Why.LAST_CHEAPLY: lambda t: t.sure and not t.later and t.stronger(t.own),
    Why.SURE_CHEAPLY: lambda t: t.sure and t.later and t.stronger(t.own),
    Why.LAST_WINS: lambda t: t.sure and not t.later and t.foe == t.best and not t.leads(t.own),
    Why.SURE_WIN: lambda t: t.sure and (not t.leads(t.own) or any(t.order.beats(card, t.own) for card in t.out)),
    Why.TOP_LIKELY: lambda t: t.leads(t.card) and t.foe == t.best and not any(t.above(t.card, h) for h in t.later),
    Why.LIKELY_CHEAPLY: lambda t: t.leads(t.card) and t.stronger(t.own),
    Why.LIKELY_WIN: lambda t: t.leads(t.card) and t.foe == t.best,
    Why.CHEAP_TRY: lambda t: t.leads(t.card) and t.stronger(t.own),
    Why.SECOND_BEST: lambda t: t.leads(t.card) and t.foe == t.best and len(t.above(t.card, t.out)) == 1,
    Why.PUSH: lambda t: t.leads(t.card) and t.foe == t.best and t.later,
    Why.NO_POINTS: lambda t: _gives_fewest(t) and t.worth(t.card) == 0,
    Why.FEWEST_POINTS: _gives_fewest,
    Why.KEEP_STRONGER: lambda t: t.lost and t.stronger(t.own),
    Why.THROW_VOID: lambda t: _last_of_suit(t) and t.group != t.led,
    Why.THROW_KEEPS_GUARD: lambda t: _foe_is_next_above(t) and t.left() == 2 and not t.above(t.own, t.hand),
    Why.THROW_KEEPS_WINNER: lambda t: t.lost and t.own_is_top,
    Why.THROW_WEAK: lambda t: t.lost and len(t.above(t.card, t.out)) == t.number,
    Why.NOW_HIGHEST: lambda t: t.lost and t.own_is_top,
    Why.SOON_HIGHEST: lambda t: t.lost and _foe_is_next_above(t),
    Why.TRUMPED: lambda t: t.lost and t.lowest and t.order.is_trump(t.best) and t.led != TRUMPS,
    Why.TOO_HIGH: lambda t: t.lost and t.lowest and t.foe == t.best and t.stronger(t.own),
    Why.DRAW_TURN_UP: lambda t: not t.leads(t.card) and Drew(t.seat, t.foe, was_turn_up=True) in t.following(),
    Why.DUCK_TRUMPING: lambda t: t.somebody_lacks and t.order.group(t.own) == t.group and t.of(t.out, TRUMPS),
    Why.DUCK_THREAT: lambda t: t.later and t.foe in t.above(t.own, t.out),
    Why.DUCK_RISK: lambda t: t.later and not t.order.is_trump(t.own) and t.of(t.out, TRUMPS),
    Why.POOR_TRICK: lambda t: t.pot <= 4 and t.leads(t.own) and not t.leads(t.card),
    Why.KEEP_TRUMP: lambda t: t.order.is_trump(t.own) and t.leads(t.own) and not t.order.is_trump(t.card),
    Why.HOLD_BACK: lambda t: t.own_is_top,
    Why.PLAY_LAST_NEXT: lambda t: not t.leads(t.card) and not t.later and t.leaves_me_last(),
    Why.LONGEST: lambda t: (
        len(t.named()) == t.number and sum(len(t.of(t.hand, suit)) >= t.number for suit in Suit) == 1
    ),
    Why.AS_LONG_BUT_HIGHER: lambda t: len(t.named()) == len(t.named(t.group)) and t.height() > t.height(t.group),
    Why.SHORTER_BUT_HIGHER: lambda t: len(t.named()) < len(t.named(t.group)) and t.height() > t.height(t.group),
    Why.ACE_WINS_ANYWAY: lambda t: t.own.rank == Rank.ACE and t.own.suit != t.actions[0].suit,
    Why.DISCARD_VOID: lambda t: t.left() == 0 and t.trumps_kept and not t.state.piles[TALON],
    Why.DISCARD_TWO_VOIDS: lambda t: (
        len({card.suit for card in t.hand} - {card.suit for card in t.kept}) == 2
        and t.trumps_kept
        and not t.state.piles[TALON]
    ),
    Why.DISCARD_VOID_BLIND: lambda t: t.left() == 0 and t.trumps_kept and t.state.piles[TALON],
    Why.DISCARD_TO_WINNERS: lambda t: t.left() and not any(t.above(c, t.theirs) for c in t.of(t.kept, t.group)),
    Why.DISCARD_SHORT: lambda t: 0 < t.left() <= 2 and t.of(t.cards, t.group) and t.trumps_kept,
    Why.DISCARD_WEAK: lambda t: all(card.rank < Rank.JACK and not t.order.is_trump(card) for card in t.cards),
    Why.GIVE_FOR_TRUMPS: lambda t: (
        t.seat == t.board.declarer and all(len(t.named(suit)) <= len(t.named(t.group)) for suit in Suit)
    ),
    Why.GIVE_BESIDE_TOP: lambda t: t.may_come_back() and t.above(t.foe, t.kept),
    Why.GIVE_FOR_TOP: lambda t: t.may_come_back(),
    Why.GIVE_SMALL: lambda t: all(card.rank < Rank.JACK for card in t.cards),
    Why.KEEP_FOR_LATER: lambda t: t.own in t.kept,
}


def holds(state, actions, reason):
    if reason.why == Why.JUDGEMENT:
        return True  # it asserts nothing about the cards
    truth = Truth(state, actions, reason)
    return (reason.own is None or reason.own in truth.kept) and bool(CLAIMS[reason.why](truth))
