"""3-5-8: the skills for leading to a trick."""

from collections.abc import Iterator

from game.ai.skills.situation import BIG, GOOD_CHANCE, SOME_CHANCE, Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.cards import Card, Cards, Rank
from game.engine.order import TRUMPS
from game.messages import mark

FEW, MANY = 3, 5  # cards of a suit still out


def _out(s: Situation, cards: Cards) -> int:
    """How many cards of their suit are still out."""
    return len(s.still_out(s.group(cards[0])))


def _is_long(s: Situation, cards: Cards) -> bool:
    """Whether the hand has more of the suit than the others have on average."""
    return 2 * len(cards) > _out(s, cards)


def _trump_holders(s: Situation) -> int:
    return sum(bool(s.may_hold(seat, TRUMPS)) for seat in s.others)


def _longest_first(s: Situation) -> list[Cards]:
    return sorted(s.suits, key=lambda cards: (-len(cards), _out(s, cards)))


def _can_clear(s: Situation) -> bool:
    """Whether the hand has enough trumps to pull out all the others. Some of those may lie in a stock."""
    share_held = max(1 / 3, 1 - s.stock_size / len(s.out))
    return _trump_holders(s) * len(s.trumps) >= share_held * len(s.still_out(TRUMPS))


def _should_draw(s: Situation) -> bool:
    """Whether the trumps are so long and strong that a good player thinks of them first."""
    surplus = len(s.trumps) - len(s.still_out(TRUMPS))
    is_strong = len(s.trumps) >= MANY and (surplus > 0 or (surplus >= -1 and s.is_top(s.trumps[0])))
    return is_strong and s.anybody_may_hold(TRUMPS)


def why_protect(s: Situation) -> Reason | None:
    """Why to lead a trump, where the hand has high cards that could be trumped."""
    winners = sum(not s.may_be_topped(card) for cards in s.suits for card in cards[:2])
    is_hopeless = any(s.least_held(seat, TRUMPS) > len(s.trumps) for seat in s.others)
    text = mark("It pulls out trumps, so that fewer are left to trump your high cards.")
    return Reason(text) if winners > 1 and s.anybody_may_hold(TRUMPS) and not is_hopeless else None


def why_top_trump(s: Situation) -> Reason:
    """Why to lead the highest trump. It protects other cards only if one of them can win."""
    if _can_clear(s) and any(not s.may_be_topped(cards[0]) for cards in s.suits):
        return Reason(mark("Nobody can beat it, and it pulls out trumps that could beat your other cards."))
    if _can_clear(s) and not s.is_top(s.trumps[-1]):
        return Reason(mark("It takes this trick for sure, and leaves fewer trumps against the rest of yours."))
    text = mark("Nobody else has a higher trump. It takes this trick for sure, and pulls out theirs.")
    return why_protect(s) or Reason(text)


def why_only_a_trump(s: Situation, card: Card) -> Reason:
    """Why to lead a card that nobody can top, of a suit that somebody lacks."""
    text = mark("Somebody has no {suit}. This card wins, or they must spend a trump.")
    if not s.anybody_may_hold(card.suit):
        text = mark("Nobody else has a {kind}. This card wins, or they must spend a trump.")
    return Reason(text, group=card.suit)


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
    tops = sum(map(s.is_top, s.trumps))
    if tops:
        is_firm = 2 * tops >= _out(s, s.trumps)
        yield Tip(s.trumps[:1], why_top_trump(s), is_firm=is_firm, is_doubtful=not _can_clear(s))
    yield from _driving_out(s, s.trumps)
    yield from _from_inner_run(s, s.trumps)
    if _trump_holders(s) * len(s.trumps) > _out(s, s.trumps) and not s.is_top(s.trumps[-1]):
        text = mark("It pulls out their trumps, and you keep your best ones for later.")
        if s.dearer(s.trumps[-1]) and len(s.trumps) >= min(4, _out(s, s.trumps) + 1):
            is_doubtful = bool(tops) or s.are_touching(s.trumps) or len(s.trumps) < _out(s, s.trumps)
            yield Tip(s.trumps[-1:], why_protect(s) or Reason(text), is_firm=False, is_doubtful=is_doubtful)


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
            can_wait = _should_draw(s) or any(s.chance(other[0]) >= GOOD_CHANCE for other in s.suits if other != cards)
            yield Tip(cards[-1:], _why_force(s, cards), is_firm, is_doubtful=is_loser or can_wait)
            if is_loser and not s.may_be_topped(cards[0]):
                yield Tip(cards[:1], why_only_a_trump(s, cards[0]), is_firm=False, is_doubtful=can_wait)


def _why_force(s: Situation, cards: Cards) -> Reason:
    if (waiting := why_wait(s, cards[-1])) and waiting.own in s.trumps and len(s.hand) <= MANY:
        return waiting
    if not s.may_be_topped(cards[-1]):
        return why_only_a_trump(s, cards[-1])
    if s.trumps and not s.is_top(s.trumps[-1]):
        text = mark("This card loses anyway, and may cost somebody a trump. You keep your own for later.")
    else:
        text = mark("This card loses anyway. As somebody has no {suit}, it may even cost them a trump.")
    return Reason(text, group=cards[0].suit)


def _winners(s: Situation) -> Iterator[Tip]:
    """The highest cards of their suits. Those of a long suit go first, as a short suit's can wait."""
    if s.led:
        return
    suits = _longest_first(s)
    for cards in suits:
        card, chance = cards[0], s.chance(cards[0])
        if not s.is_top(card) or s.may_trump(card.suit) or chance < SOME_CHANCE:
            continue
        if s.order.trump is None:
            text = mark("Nobody else has a higher {kind}, so it wins for sure.")
        elif s.is_sure(card):
            text = mark("Nobody else has a higher {kind} or can trump it, so it wins for sure.")
        elif chance < GOOD_CHANCE or _out(s, cards) <= FEW:
            text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
        elif s.was_top(card):
            text = mark("Nobody else has a higher {kind}. Take its trick now, before somebody runs out and trumps it.")
        else:
            text = mark("The higher {kinds} are gone or yours, so only a trump can beat it now.")
        is_due = len(cards) == len(suits[0]) or (s.are_touching(cards) and _is_long(s, cards))
        yield Tip((card,), Reason(text, group=card.suit), is_firm=is_due, is_doubtful=_should_draw(s))
    if s.trumps and not s.anybody_may_hold(TRUMPS):
        text = mark("The others have no trumps. It wins for sure, and they may throw away a card that they need.")
        yield Tip(s.trumps[-1:], Reason(text), is_firm=False, is_doubtful=len(s.hand) > MANY)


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
        yield Tip((lowest,), _why_drive_out(s, cards), is_firm=False, is_doubtful=not _can_grow(s, cards))


def why_drive_out_last(s: Situation, card: Card) -> Reason | None:
    """Why to lead a card that only one other can beat, where the hand's next card in the suit is then the highest."""
    group, higher = s.group(card), s.higher_out(card)
    heir = next((other for other in s.mine(group) if other != card), None)
    if heir is None or len(higher) != 1 or len(s.higher_out(heir)) > 1:
        return None
    if group != TRUMPS and (s.has_run_out(group) or len(s.still_out(group)) <= len(s.later)):
        return None
    if s.is_top(heir):
        text = mark("It wins or forces out {foe_object}, and you still have {own_object}.")
        return None if s.worth(higher[0]) >= BIG else Reason(text, heir, higher[0])
    return _why_drive_out(s, (heir,))


def _why_drive_out(s: Situation, cards: Cards) -> Reason:
    higher, group = s.higher_out(cards[0]), s.group(cards[0])
    if group != TRUMPS and _out(s, cards) <= (len(s.later) if s.stock_size else FEW + 1) and s.anybody_may_hold(TRUMPS):
        text = mark("It wins, or drives out a higher {kind} or a trump. That helps {own_object}.")
    elif _out(s, cards) == 1 and s.are_all_held:
        text = mark("It forces out {foe_object} at little cost. Then {own} is highest.")
    elif len(higher) == 1 and s.stock_size:
        text = mark("Losing it costs little. If it draws out {foe_object}, {own} is highest.")
    elif len(higher) == 1:
        text = mark("It wins or drives out {foe_object}. Then {own} is highest.")
    elif group == TRUMPS and (protecting := why_protect(s)):
        return protecting
    else:
        text = mark("It wins or drives out a higher {kind}. So {own} gets nearer to a trick.")
    return Reason(text, cards[0], higher[0], group)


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
        plan = _plan_for(s, cards)
        reason = plan or _why_give_up(s, cards)
        yield Tip((card,), reason, is_firm=cards is suits[0], is_doubtful=not plan or _has_better_lead(s, cards))
        yield from _driving_out(s, cards)
        yield from _from_inner_run(s, cards)
        if middle := tuple(other for other in cards[-2:0:-1] if s.higher_out(other) and _is_long(s, cards)):
            yield Tip(middle, reason, is_firm=False, is_doubtful=True)


def _has_inner_run(s: Situation, cards: Cards) -> bool:
    """Whether two neighbours follow the suit's best card, as in king, jack, ten."""
    is_run = len(cards) > 3 and s.are_touching(cards[1:]) and not s.are_touching(cards)
    return is_run and 0 < len(s.higher_out(cards[0])) < len(s.higher_out(cards[1])) <= 2


def _from_inner_run(s: Situation, cards: Cards) -> Iterator[Tip]:
    if _has_inner_run(s, cards) and _is_long(s, cards):
        text = mark("Only two higher {kinds} are out. If it draws one out, {own} gets nearer to a trick.")
        yield Tip(cards[1:2], Reason(text, cards[0], group=s.group(cards[0])), is_firm=False)


def _has_better_lead(s: Situation, cards: Cards) -> bool:
    """Whether another tip is more to the point: to force a trump, to drive out a card, or to take a winner."""
    in_a_row = sum(s.are_equal(card, cards[0]) for card in cards)
    drives_out = 0 < len(s.higher_out(cards[0])) <= in_a_row and 1 < in_a_row < len(cards)
    is_last_loser = len(s.hand) - len(s.trumps) == 1 and not s.anybody_may_hold(TRUMPS)
    drives_out = drives_out or (_has_inner_run(s, cards) and not s.are_equal(cards[1], cards[-1]))
    return s.may_trump(s.group(cards[0])) or drives_out or is_last_loser or s.is_top(cards[0]) or _should_draw(s)


def _plan_for(s: Situation, cards: Cards) -> Reason | None:
    """What leading the lowest of these cards prepares."""
    card, group, higher = cards[-1], s.group(cards[-1]), s.higher_out(cards[0])
    can_grow = _can_grow(s, cards)
    if can_grow and s.are_equal(card, cards[0]):
        return _why_drive_out(s, cards)
    if group != TRUMPS and not higher and s.chance(cards[0]) < GOOD_CHANCE and not s.may_trump(group):
        return Reason(
            mark("Somebody may trump {suit}. Risk a small one, and keep {own_object}."), cards[0], group=group
        )
    if not higher and len(s.hand) <= MANY and len(cards) > 2 and 0 < len(gap := s.higher_out(cards[1])) <= 2:
        return Reason(
            mark("Losing this card costs little. Keep {own_object} back to catch {foe_object}."), cards[0], gap[0]
        )
    if higher and group != TRUMPS and _out(s, cards) < len(cards) and s.anybody_may_hold(TRUMPS) and _can_clear(s):
        text = mark("You have more {kinds} than are still out. Drive those out, and only a trump beats yours.")
        return Reason(text, group=group)
    is_long = group != TRUMPS and len(s.hand) > len(cards) >= max(4, len(higher) + 2) and _is_long(s, cards)
    if is_long and can_grow and not s.may_trump(group):
        if s.anybody_may_hold(TRUMPS):
            text = mark("You have {number} {kinds}. Drive out the higher ones, and yours will win or cost them trumps.")
        else:
            text = mark("You have {number} {kinds}. When the others run out, even your small ones can win tricks.")
        return Reason(text, cards[0], group=group, number=len(cards))
    if len(cards) >= MANY and _out(s, cards) <= 2 * (len(cards) - 1) and group != TRUMPS and s.trumps:
        text = mark("You have {number} {kinds}. Lead them until the others run out, and your last may win.")
        return Reason(text, group=group, number=len(cards))
    if s.frees_to_trump(card) and not s.is_top(s.trumps[-1]) and len(s.suits) > 1:
        return Reason(mark("It is your last {kind}. Once it is gone, you can trump that suit."), group=group)
    if can_grow and len(higher) == 1 and (len(cards) > 2 or len(s.hand) == 2):
        text = mark("Losing it costs little. If it draws out {foe_object}, {own} is highest.")
        return Reason(text, cards[0], higher[0])
    return why_wait(s, card) if len(s.suits) > 1 or len(s.trumps) < FEW else None


def _why_give_up(s: Situation, cards: Cards) -> Reason:
    """Why to lead the lowest of these cards, where it prepares nothing."""
    group = s.group(cards[0])
    if len(cards) > 1 and s.is_top(cards[0]):
        text = mark("Lose this card now. Keep {own_object}, which may then catch {foe_object}.")
        return why_drive_out_last(s, cards[-1]) or Reason(text, cards[0], s.higher_out(cards[-1])[0])
    if s.trumps and group != TRUMPS:
        text = mark("This card loses anyway. Give it up now, as your trumps do better when the others lead.")
        if not s.anybody_may_hold(TRUMPS):
            text = mark("This card loses anyway. Give it up now, while a trump can win you the lead back.")
        elif len(s.trumps) == 1:
            text = mark("This card loses anyway. Give it up now, and keep {own_object} for trumping.")
        return Reason(text, s.trumps[0])
    if len(cards) > 1 and len(higher := s.higher_out(cards[0])) == 1:
        text = mark("Give up this card, and keep {own_object}, which can win once {foe} is gone.")
        return Reason(text, cards[0], higher[0])
    if _can_grow(s, cards):
        text = mark("Losing it costs little. If it draws out a high {kind}, {own} gets nearer to a trick.")
        return Reason(text, cards[0], group=group)
    return Reason(mark("This card will hardly win a trick, so losing it costs least."))


def _can_grow(s: Situation, cards: Cards) -> bool:
    """Whether the suit can win a trick once the higher cards are driven out, and before it is trumped."""
    higher, is_plain = len(s.higher_out(cards[0])), not s.is_trump(cards[0])
    is_trumped = is_plain and _out(s, cards) <= higher + 1 and s.anybody_may_hold(TRUMPS)
    can_come_back = higher == 1 or s.trumps or any(s.is_top(other[0]) for other in s.suits)
    return 0 < higher < len(cards) and bool(can_come_back) and not is_trumped


def why_wait(s: Situation, card: Card) -> Reason | None:
    """Why to give up the lead with this card: in another suit, a high card does better when the others lead."""
    for cards in (*s.suits, s.trumps):
        for high in cards[:2] if len(cards) > 1 and card not in cards else ():
            is_alone = not any(s.are_equal(high, other) for other in cards if other != high)
            most_higher = 1 + (s.is_top(cards[0]) and len(s.hand) <= MANY)
            if is_alone and 0 < len(s.higher_out(high)) <= most_higher and high.rank >= Rank.JACK:
                text = mark("Losing this card costs little. {own} has a better chance if the others lead its suit.")
                return Reason(text, high)
    return None
