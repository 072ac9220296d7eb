"""What the phrases of a reason assert, checked against the whole deal with the engine alone."""

import re

from game.engine.actions import NameTrump
from game.engine.cards import Rank, Suit
from game.engine.order import TRUMPS, Played
from game.engine.piles import STOCK, TALON, Place, Zone


class Truth:
    def __init__(self, state, actions, reason):
        self.state, self.actions, self.board, self.order = state, actions, state.board, state.board.order
        self.seat = state.decision.seat
        self.own, self.foe, self.group = reason.own, reason.foe, reason.group
        self.number = reason.number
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

    def lacking(self):
        return [hand for hand in self.later if not self.of(hand, self.group)]

    def top_but_for_trumps(self):
        return not self.above(self.card, self.theirs)

    def is_last_of_suit(self):
        return self.of(self.hand, self.group) == [self.card] and self.of(self.hand, TRUMPS)

    def longest_other(self):
        return max(len(self.of(self.hand, suit)) for suit in Suit if suit != self.actions[0].suit)

    def named(self):
        return len(self.of(self.hand, self.actions[0].suit))


# A phrase of the English sentence, and what has to hold wherever it is said.
CLAIMS = {
    "for sure|is high enough to take|Nobody can beat it": lambda t: t.wins(t.card),
    "You cannot win this trick": lambda t: not any(map(t.leads, t.legal)),
    "[Pp]lay your lowest": lambda t: all(t.order.beats(card, t.card) for card in t.legal if card != t.card),
    r"[Kk]eep \{own_object\}|guards|still have|can lead|\{own\}": lambda t: t.own in t.hand,
    r"You have no \{suit\}": lambda t: not t.of(t.hand, t.group) and t.order.is_trump(t.card),
    r"(?:[Ss]omebody|next player) has no \{suit\}": lambda t: t.lacking(),
    r"beats? \{foe_object\}": lambda t: t.foe == t.best and t.leads(t.card),
    "[Yy]our smallest trump": lambda t: not any(t.leads(c) and t.above(c, t.cards) for c in t.legal),
    "Nobody else has a higher|[Oo]nly a trump can beat it": Truth.top_but_for_trumps,
    "The others have no trumps": lambda t: not t.of(t.theirs, TRUMPS),
    "The ace is gone": lambda t: t.card.rank == Rank.TEN and not t.above(t.card, [*t.hand, *t.out]),
    r"drives out \{foe_object\}": lambda t: t.above(t.own, t.out) == [t.foe],
    r"wins or drives out \{foe": lambda t: t.above(t.card, t.theirs) in ([], [t.foe]),
    "drives out|draw out a high|could be beaten|could beat \\{own": lambda t: (
        t.above(t.own, t.out) or t.of(t.out, TRUMPS)
    ),
    r"catch(?:es)? \{foe": lambda t: t.foe in t.out and t.order.beats(t.own or t.card, t.foe),
    r"draws? \{foe": lambda t: t.foe == t.board.turn_up and len(t.state.piles[STOCK]) < t.board.players,
    "only the highest trumps": lambda t: all(t.order.is_trump(c) and not t.above(c, t.theirs) for c in t.hand),
    "Nobody can beat any|Take your sure trick": lambda t: t.wins(t.card),
    "you can take all the others\\.": lambda t: t.wins(t.card) and not any(t.above(c, t.theirs) for c in t.kept),
    "nothing else can beat it": Truth.top_but_for_trumps,
    "a trump can still win you the lead back": lambda t: any(not t.above(c, t.theirs) for c in t.of(t.kept, TRUMPS)),
    "You must play a trump": lambda t: all(map(t.order.is_trump, t.legal)),
    "the two higher": lambda t: len(t.above(t.card, t.out)) == 2,
    r"Drive out \{foe": lambda t: t.above(t.card, t.out) == [t.foe],
    r"\{own\} is highest": lambda t: t.above(t.own, t.out) == [t.foe],
    "pulls out|Pull out": lambda t: t.order.is_trump(t.card) and t.of(t.out, TRUMPS),
    "trump your high cards": lambda t: any(not t.above(c, t.theirs) for c in t.kept if not t.order.is_trump(c)),
    "loses anyway": lambda t: t.above(t.card, t.out),
    r"your last \{kind\}": Truth.is_last_of_suit,
    r"your last \{kind\}|you can trump too": lambda t: len(t.of(t.out, t.group)) > (0 if t.led else 1),
    r"You have \{number\}": lambda t: len(t.of(t.hand, t.group)) == t.number,
    r"its (?:own )?\{points\}": lambda t: t.worth(t.card) == t.number and t.leads(t.card),
    r"There are \{points\}": lambda t: t.pot == t.number,
    "little to win|little in this trick": lambda t: t.pot <= 4,
    "no points": lambda t: not t.worth(t.card),
    "few points|risks little": lambda t: t.worth(t.card) <= 4 or t.worth(t.card) == min(map(t.worth, t.legal)),
    "as few points as": lambda t: t.worth(t.card) == min(map(t.worth, t.legal)),
    "would give away points": lambda t: all(t.worth(card) for card in t.legal if not t.leads(card)),
    "This card wins, or they must|to take it somebody must": Truth.top_but_for_trumps,
    "unlikely to win one later|get rid of a loser": lambda t: t.above(t.card, t.out),
    r"may well lose to|If \{foe\} beats": lambda t: t.foe in t.above(t.card, t.out),
    "the rest of yours": lambda t: t.of(t.kept, TRUMPS),
    "could beat your other cards": lambda t: len(t.of(t.hand, TRUMPS)) < len(t.hand),
    "this rich trick": lambda t: t.pot >= 10,
    "only winners stay": lambda t: not any(t.above(card, t.out) for card in t.of(t.kept, t.group)),
    "None of your cards is worth": lambda t: not any(map(t.worth, t.hand)),
    "[Aa] later player": lambda t: t.later,
    "your longest suit,": lambda t: t.number == t.named() > t.longest_other(),
    "as long as any": lambda t: t.named() == t.longest_other(),
    "one of your longest": lambda t: t.named() >= t.longest_other() - 1,
    r"Without \{suit\}|talon brings": lambda t: not t.of(t.kept, t.group) and t.of(t.hand, TRUMPS),
    "keep your long": lambda t: not t.of(t.cards, t.group) and t.of(t.hand, TRUMPS),
    "A lower card could lose to": lambda t: (
        t.foe in t.out and any(t.order.beats(t.foe, c) for c in t.legal if t.leads(c))
    ),
    "With fewer": lambda t: t.of(t.cards, t.group) and t.of(t.hand, TRUMPS),
    "as soon as somebody": lambda t: not t.state.piles[TALON],
    "keep your trumps and|keep all your trumps|your trumps and winners stay": lambda t: not t.of(t.cards, TRUMPS),
    "your weakest trump": lambda t: t.of(t.cards, TRUMPS) and t.of(t.kept, TRUMPS),
    "brings you their highest": lambda t: all(t.above(card, t.out) for card in t.cards),
    "is missing from your hand": lambda t: t.foe in t.above(t.card, t.out),
    "It is your last card": lambda t: len(t.hand) == 1,
    "It is your only": lambda t: t.of(t.hand, t.led) == [t.card],
}


def claims_of(text):
    return [phrase for phrase in CLAIMS if re.search(phrase, text)]


def false_claims(state, actions, reason):
    truth = Truth(state, actions, reason)
    return [phrase for phrase in claims_of(reason.text) if not CLAIMS[phrase](truth)]
