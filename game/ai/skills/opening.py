"""3-5-8: the skills for naming trumps, discarding and giving."""

from collections.abc import Iterator

from game.ai.skills.situation import Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.actions import Kind
from game.engine.cards import Card, Cards, Rank
from game.messages import mark


def _as_trumps(s: Situation, cards: Cards) -> int:
    """Length counts most. Each of the four highest cards adds a little."""
    return sum(10 + max(0, 4 - len(s.higher_out(card)) - place) for place, card in enumerate(cards))


@skill(
    "long-trumps",
    name=mark("Choose long trumps"),
    rule=mark("Make your longest suit trumps. Many trumps are better than a few high ones."),
    missing=mark("Your {kinds} make better trumps, as length counts most."),
    shown=picture("JH 8H 6H 3H AS KS", right="JH 8H 6H 3H"),
    since="1-2-3",
    lesson="naming-trump",
    kind=Kind.TRUMP,
)
def long_trumps(s: Situation) -> Iterator[Tip]:
    suits = sorted(s.suits, key=lambda cards: (-_as_trumps(s, cards), -sum(card.rank for card in cards)))
    for cards in suits:
        rivals = [other for other in suits if other is not cards and len(other) >= len(cards)]
        if not rivals:
            text = mark("It is your longest suit, with {cards}. As trumps, even its small cards win tricks.")
        elif any(len(other) > len(cards) + 1 for other in rivals):
            continue
        elif cards is suits[0] and any(
            len(other) > len(cards)
            or _as_trumps(s, other) + 1 < _as_trumps(s, cards)
            or other[0].rank < cards[0].rank == Rank.ACE
            for other in rivals
        ):
            text = mark("It is one of your longest suits, and has the better cards.")
        elif not s.is_top(cards[0]) and all(len(other) == len(cards) and s.is_top(other[0]) for other in rivals):
            text = mark("It is as long as any suit, and your other high cards can win without being trumps.")
        elif all(len(other) == len(cards) for other in rivals):
            text = mark("It is one of your longest suits. As trumps, even its small cards win tricks.")
        else:
            continue
        yield Tip(cards, Reason(text, number=len(cards)), is_firm=cards is suits[0])


def _is_worth_keeping(s: Situation, card: Card) -> bool:
    """A highest card, or a second highest that is not alone."""
    return s.is_top(card) or (len(s.higher_out(card)) == 1 and s.length(card) > 1)


@skill(
    "empty-a-suit",
    name=mark("Empty a suit"),
    rule=mark("Discard all cards of a short suit, so that you can trump it."),
    missing=mark("Discard your {kinds}, and you can soon trump that suit."),
    shown=picture("9H 5H AS 6S 4S 8C", right="8C", trump="H"),
    since="2-3-5",
    lesson="void",
    kind=Kind.DISCARD,
)
def empty_a_suit(s: Situation) -> Iterator[Tip]:
    for cards in sorted(s.suits, key=lambda cards: (len(cards), s.strength(cards[0]))) if s.trumps else ():
        if len(cards) <= s.decision.remaining:
            text = mark("Without {suit}, you can trump as soon as somebody leads them.")
            if s.board.options.spelled().get("talon") == "discard-first":
                text = mark("Unless the talon brings more {suit}, you can trump them at once.")
            is_worthless = len(s.higher_out(cards[0])) > (len(cards) > 1)
            yield Tip(cards[::-1], Reason(text, group=cards[0].suit), is_firm=is_worthless)
    for cards in sorted(s.suits, key=len)[:2] if s.trumps else ():
        if len(cards) > s.decision.remaining and not _is_worth_keeping(s, cards[0]):
            text = mark("With fewer {suit}, you can trump that suit sooner.")
            yield Tip(cards[::-1], Reason(text, group=cards[0].suit))
    for cards in s.suits if s.trumps else ():
        small = tuple(card for card in cards[::-1] if not s.is_top(card))
        if 0 < len(small) < len(cards) and len(small) <= s.decision.remaining:
            text = mark("In {suit} only winners stay. After them, you can trump that suit.")
            yield Tip(small, Reason(text, group=cards[0].suit), is_firm=False)
        elif len(small) > s.decision.remaining:
            reason = Reason(mark("With fewer {suit}, you can trump that suit sooner."), group=cards[0].suit)
            yield Tip(small[: s.decision.remaining], reason, is_firm=False)
    if s.trumps and len(s.suits) > 1:
        *shorter, longest = sorted(s.suits, key=len)
        small = tuple(card for cards in shorter for card in cards[::-1] if not _is_worth_keeping(s, card))
        if len(longest) > len(shorter[-1]) and len(small) >= s.decision.remaining:
            text = mark("You keep your long {suit}. Shorter suits you can trump sooner.")
            yield Tip(small, Reason(text, group=longest[0].suit), is_firm=False)
    for cards in s.suits if s.trumps and s.decision.remaining > 2 else ():
        if len(cards) >= (most := s.decision.remaining - 1):
            reason = Reason(mark("With fewer {suit}, you can trump that suit sooner."), group=cards[0].suit)
            yield Tip(cards[-most:], reason, is_firm=False)


@skill(
    "discard-low",
    name=mark("Keep the good cards"),
    rule=mark("Keep your trumps and aces, and discard small cards."),
    missing=mark("Keep trumps and high cards, and discard small ones like {own_object}."),
    shown=picture("4H AS 3S KC QC", right="3S", trump="H"),
    since="2-3-5",
    lesson="talon",
    kind=Kind.DISCARD,
)
def discard_low(s: Situation) -> Iterator[Tip]:
    plain = [card for card in s.legal if not s.is_trump(card)]
    spare = [card for card in plain if not _is_worth_keeping(s, card)]
    if spare:
        reason = Reason(mark("Small cards go, and your trumps and winners stay."))
        yield Tip(tuple(spare), reason, is_doubtful=True)
        yield Tip(tuple(card for card in plain if not s.is_top(card)), reason, is_firm=False, is_doubtful=True)
    elif plain:
        yield Tip(tuple(plain), Reason(mark("You keep all your trumps.")))
    else:
        yield Tip(s.legal[: s.decision.remaining], Reason(mark("You keep your highest trumps.")))


@skill(
    "give-low",
    name=mark("Give small, get big"),
    rule=mark("Give a small card of a suit whose high cards you are missing."),
    missing=mark("A small card like {own} can bring you a much higher one back."),
    shown=picture("AS KS QD 3D", right="3D"),
    since="2-3-5",
    lesson="giving",
    kind=Kind.GIVE,
)
def give_low(s: Situation) -> Iterator[Tip]:
    receiver, is_declarer = s.decision.debts[0].receiver, s.board.declarer == s.seat
    trumps = max(s.suits, key=lambda cards: _as_trumps(s, cards), default=())

    def promise(card: Card) -> float:
        better = [other for other in s.may_hold(receiver, s.group(card)) if other > card]
        return sum(other.rank for other in better[:2]) - 2 * card.rank + 6 * (is_declarer and card in trumps)

    small = sorted((card for card in s.hand if len(s.higher_out(card)) > 1), key=promise, reverse=True)
    for card in small if s.decision.remaining == 1 else ():
        for prize in [other for other in s.may_hold(receiver, card.suit) if other > card][:1]:
            text = mark("{foe} is missing from your hand, and this small card brings you their highest {kind}.")
            yield Tip((card,), Reason(text, foe=prize, group=card.suit))
    text = mark("You are missing higher cards there, and each small one brings you their highest.")
    yield Tip(tuple(small) or s.legal[:1], Reason(text))
