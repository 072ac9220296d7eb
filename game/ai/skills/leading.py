"""3-5-8: the skills for leading to a trick."""

from collections.abc import Iterator

from game.ai.skills.situation import GOOD_CHANCE, SOME_CHANCE, Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS
from game.messages import mark

FEW, MANY = 3, 5  # cards of a suit still out


def _out(s: Situation, cards: Cards) -> int:
    """How many cards of their suit are still out."""
    return len(s.still_out(s.group(cards[0])))


def _is_long(s: Situation, cards: Cards) -> bool:
    """Whether the hand has more of the suit than the others have on average."""
    return 2 * len(cards) > _out(s, cards)


def trump_holders(s: Situation) -> int:
    return sum(bool(s.may_hold(seat, TRUMPS)) for seat in s.others)


def _longest_first(s: Situation) -> list[Cards]:
    return sorted(s.suits, key=lambda cards: (-len(cards), _out(s, cards)))


def can_clear(s: Situation) -> bool:
    """Whether the hand has enough trumps to pull out all the others. Some of those may lie in a stock."""
    share_held = max(1 / 3, 1 - s.stock_size / len(s.out))
    return trump_holders(s) * len(s.trumps) >= share_held * len(s.still_out(TRUMPS))


def why_top_trump(s: Situation) -> Reason:
    """Why to lead the highest trump. It protects other cards only if one of them can win."""
    if can_clear(s) and any(not s.may_be_topped(cards[0]) for cards in s.suits):
        return Reason(mark("Nobody can beat it, and it pulls out trumps that could beat your other cards."))
    if can_clear(s) and not s.is_top(s.trumps[-1]):
        return Reason(mark("It takes this trick for sure, and leaves fewer trumps against the rest of yours."))
    return Reason(mark("Nobody else has a higher trump, so it takes this trick for sure."))


@skill(
    "draw-trumps",
    name=mark("Draw trumps"),
    rule=mark("With strong trumps, lead them until the others have none."),
    missing=mark("Lead {own_object} first, to pull out the other players' trumps."),
    shown=picture("AS KS QS JS TS AH", right="AS", trump="S"),
    since="1-2-3",
    lesson="drawing-trumps",
)
def draw_trumps(s: Situation) -> Iterator[Tip]:
    if s.led or not s.trumps or not s.anybody_may_hold(TRUMPS):
        return
    tops = len(s.highest_trumps)
    if tops:
        yield Tip(s.trumps[:1], why_top_trump(s), is_firm=2 * tops >= _out(s, s.trumps))
    yield from _driving_out(s, s.trumps)
    yield from _from_inner_run(s, s.trumps)
    if trump_holders(s) * len(s.trumps) > _out(s, s.trumps) and not s.is_top(s.trumps[-1]):
        text = mark("It pulls out their trumps, and you keep your best ones for later.")
        if s.dearer(s.trumps[-1]) and len(s.trumps) >= min(4, _out(s, s.trumps) + 1):
            yield Tip(s.trumps[-1:], Reason(text), is_firm=False)


@skill(
    "force-trumps",
    name=mark("Make them trump"),
    rule=mark("Lead a small card of a suit that somebody lacks, so that it costs them a trump."),
    missing=mark("Somebody has no {suit}, so {own} could cost them a trump."),
    shown=picture("9C 4C KD", right="4C", trump="H", gone="AC 2C 3S"),
    since="358",
)
def force_trumps(s: Situation) -> Iterator[Tip]:
    for cards in () if s.led else _longest_first(s):
        if s.may_trump(cards[0].suit):
            is_firm, is_loser = _out(s, cards) >= min(MANY, len(s.hand) - 1), s.may_be_topped(cards[-1])
            forcing = Reason(
                mark("Somebody has no {suit}. This card wins, or they must spend a trump."), group=cards[0].suit
            )
            text = mark("Somebody has no {suit}, so this small card may cost them a trump.")
            yield Tip(cards[-1:], forcing._replace(text=text) if is_loser else forcing, is_firm)
            if is_loser and not s.may_be_topped(cards[0]):
                yield Tip(cards[:1], forcing, is_firm=False)


def why_winner(s: Situation, card: Card) -> Reason:
    """Why to lead a plain card that nobody can top."""
    if s.order.trump is None:
        text = mark("Nobody else has a higher {kind}, so it wins for sure.")
    elif s.is_sure(card):
        text = mark("Nobody else has a higher {kind} or can trump it, so it wins for sure.")
    elif s.chance(card) < GOOD_CHANCE or len(s.still_out(card.suit)) <= FEW:
        text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
    elif s.was_top(card) or not s.is_top(card):
        text = mark("Nobody else has a higher {kind}. Take its trick now, before somebody runs out and trumps it.")
    else:
        text = mark("The higher {kinds} are gone or yours, so only a trump can beat it now.")
    return Reason(text, group=card.suit)


def _winners(s: Situation) -> Iterator[Tip]:
    """The highest cards of their suits. Those of a long suit go first, as a short suit's can wait."""
    if s.led:
        return
    suits = _longest_first(s)
    for cards in suits:
        if s.is_top(card := cards[0]) and not s.may_trump(card.suit) and s.chance(card) >= SOME_CHANCE:
            is_due = len(cards) == len(suits[0]) or (s.are_touching(cards) and _is_long(s, cards))
            yield Tip((card,), why_winner(s, card), is_firm=is_due)
    if s.trumps and not s.anybody_may_hold(TRUMPS):
        text = mark("The others have no trumps. It wins for sure, and they may throw away a card that they need.")
        yield Tip(s.trumps[-1:], Reason(text), is_firm=False)


@skill(
    "take-winners",
    name=mark("Take your winners"),
    rule=mark("Lead the highest card of a suit while it can still win."),
    missing=mark("{own} can take a trick now, as nobody else has a higher card of its suit."),
    shown=picture("AD 8D 5D 9C", right="AD"),
    since="1-1-2",
)
def take_winners(s: Situation) -> Iterator[Tip]:
    return (tip for tip in _winners(s) if s.was_top(tip.cards[0]))


@skill(
    "count-cards",
    name=mark("Count the cards"),
    rule=mark("Remember which high cards are gone, and you know when yours is the highest."),
    missing=mark("The higher cards of its suit are gone, so {own} can take a trick now."),
    shown=picture("QH 5H KC", right="QH", gone="AH KH 2H"),
    since="1-1-2",
    lesson="counting",
)
def count_cards(s: Situation) -> Iterator[Tip]:
    return (tip for tip in _winners(s) if not s.was_top(tip.cards[0]))


def _driving_out(s: Situation, cards: Cards) -> Iterator[Tip]:
    """In a long suit, one of two neighbours at its head. On the whole that is no better than a small card."""
    if s.higher_out(cards[0]) and s.are_touching(cards) and _is_long(s, cards) and not s.may_trump(s.group(cards[0])):
        lowest = [card for card in cards if s.are_equal(card, cards[0])][-1]
        yield Tip((lowest,), _why_drive_out(s, cards), is_firm=False)


def _why_drive_out(s: Situation, cards: Cards) -> Reason:
    higher = s.higher_out(cards[0])
    text = mark("It can drive out a higher {kind}. Then {own} has a better chance of a trick.")
    if len(higher) == 1:
        text = mark("It can drive out {foe_object}. Then {own} is highest.")
    return Reason(text, cards[0], higher[0], s.group(cards[0]))


@skill(
    "lead-long",
    name=mark("Lead your long suit"),
    rule=mark("With no winner to lead, play a small card of your longest suit."),
    missing=mark("{own} costs little, and keeps your best cards for later."),
    shown=picture("JS 8S 6S 3S KD 5D", right="3S"),
    since="1-1-2",
)
def lead_long(s: Situation) -> Iterator[Tip]:
    if s.led:
        return
    suits = sorted(s.suits or [s.trumps], key=lambda cards: -len(cards) / (_out(s, cards) + 0.5))
    for cards in suits:
        card = cards[-1]
        is_guard = len(cards) == 2 and len(s.higher_out(cards[0])) == 1 and not s.are_touching(cards)
        if not s.may_be_topped(card) or (is_guard and cards is not suits[0]):
            continue
        reason = Reason(mark("Losing this card costs little, and you keep your better cards for later."))
        if len(cards) >= MANY - 1 and _is_long(s, cards):
            text = mark("You have {number} {kinds}. Lead them until the higher ones are gone, and yours can win later.")
            reason = Reason(text, group=s.group(card), number=len(cards))
        yield Tip((card,), reason, is_firm=cards is suits[0])
        yield from _driving_out(s, cards)
        yield from _from_inner_run(s, cards)
        if middle := tuple(other for other in cards[-2:0:-1] if s.higher_out(other) and _is_long(s, cards)):
            yield Tip(middle, reason, is_firm=False)


def _has_inner_run(s: Situation, cards: Cards) -> bool:
    """Whether two neighbours follow the suit's best card, as in king, jack, ten."""
    is_run = len(cards) > 3 and s.are_touching(cards[1:]) and not s.are_touching(cards)
    return is_run and 0 < len(s.higher_out(cards[0])) < len(s.higher_out(cards[1])) <= 2


def _from_inner_run(s: Situation, cards: Cards) -> Iterator[Tip]:
    if _has_inner_run(s, cards) and _is_long(s, cards):
        text = mark("It can drive out a higher {kind}. Then {own} has a better chance of a trick.")
        yield Tip(cards[1:2], Reason(text, cards[0], group=s.group(cards[0])), is_firm=False)
