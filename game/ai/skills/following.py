"""3-5-8: the skills for a trick that somebody else has led."""

from collections.abc import Iterator

from game.ai.skills.situation import GOOD_CHANCE, SOME_CHANCE, Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.cards import Card, Cards, Rank
from game.engine.order import TRUMPS
from game.messages import mark


@skill(
    "win-cheaply",
    name=mark("Win cheaply"),
    rule=mark("Take the trick with the lowest card that is high enough."),
    missing=mark("With {own_object}, you can take this trick and waste nothing."),
    shown=picture("AH TH 3H", right="TH", trick="5H 9H"),
    since="1-1-2",
)
def win_cheaply(s: Situation) -> Iterator[Tip]:
    if not s.can_follow:
        return
    for card in [card for card in s.beating if s.chance(card) >= GOOD_CHANCE][:1]:
        own = s.dearer(card)
        foe = next((other for other in s.higher_out(s.beating[0]) if s.order.beats(card, other)), None)
        if s.is_sure(card) and own:
            text = mark("It is high enough to take the trick. Keep {own_object} for another one.")
        elif s.is_sure(card) and card != s.beating[0]:
            text, own = mark("It takes this trick for sure, while {own} could be beaten."), s.beating[0]
        elif s.is_sure(card) and s.legal[0] not in s.beating:
            text = mark("It takes this trick for sure. A lower card would give it away.")
        elif s.is_sure(card):
            text = mark("It takes this trick for sure.")
        elif own:
            text = mark("It has a good chance to take the trick, and you keep {own_object}.")
        elif s.is_top(card) and s.led != TRUMPS and len(s.still_out(card.suit)) < 2:
            text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
        elif s.is_top(card) and s.led != TRUMPS:
            text = mark(
                "Nobody else has a higher {kind}. Take the trick now, while the next player can probably still follow."
            )
        elif foe:
            text = mark("It has a good chance to take the trick. A lower card could lose to {foe_object}.")
        else:
            text = mark("It has a good chance to take the trick. A lower card would give it away.")
        yield Tip((card,), Reason(text, own, foe, s.led))
    if s.beating and s.legal[0] not in s.beating and SOME_CHANCE <= s.chance(s.beating[0]) < GOOD_CHANCE:
        text = mark("It may take the trick, and a lower card would give it away at once.")
        if own := s.dearer(s.beating[0]):
            text = mark("Try this card first, and keep {own_object} for another trick.")
        yield Tip(s.beating[:1], Reason(text, own), is_firm=False)


@skill(
    "play-low",
    name=mark("Give a small card"),
    rule=mark("When you cannot win the trick, play your lowest card."),
    missing=mark("You cannot win this trick, so {own} is all it should get."),
    shown=picture("KS 9S 3S", right="3S", trick="AS 6S"),
    since="1-1-2",
)
def play_low(s: Situation) -> Iterator[Tip]:
    if s.can_follow and not s.beating:
        yield Tip(s.legal[:1], _why_lowest(s))


def _why_lowest(s: Situation) -> Reason:
    best = s.legal[-1]
    if _has_hope(s, best):
        text = mark("You cannot win this trick. Play your lowest {kind} and keep {own_object}.")
        return Reason(text, best, group=s.group(best))
    return Reason(mark("You cannot win this trick, so play your lowest {kind}."), group=s.group(best))


def _has_hope(s: Situation, card: Card) -> bool:
    """Whether the card is worth naming as one to keep."""
    return s.is_trump(card) or len(s.higher_out(card)) < s.length(card)


@skill(
    "trump-in",
    name=mark("Trump it"),
    rule=mark("When you cannot follow suit, take the trick with a small trump."),
    missing=mark("You cannot follow suit, so you can trump this trick with {own_object}."),
    shown=picture("KH 3H 8C", right="3H", trick="KS AS", trump="H"),
    since="1-2-3",
)
def trump_in(s: Situation) -> Iterator[Tip]:
    if not s.led or s.can_follow or not s.beating:
        return
    card = s.beating[0]
    if s.best and s.is_trump(s.best) and s.dearer(card):
        text = mark("You have no {suit}, and this is your smallest trump that beats {foe_object}.")
    elif s.dearer(card) and s.is_sure(card):
        text = mark("You have no {suit}, so you can trump. Your smallest trump is enough for that.")
    elif s.dearer(card):
        text = mark("You have no {suit}, so you can trump. Try your smallest trump, and keep the higher ones.")
    elif s.is_sure(card):
        text = mark("You have no {suit}, so you can trump, and that takes the trick for sure.")
    else:
        text = mark("You have no {suit}, so trump. It takes the trick, unless the next player trumps higher.")
    if not _may_be_overtrumped(s, card):
        yield Tip((card,), Reason(text, foe=s.best, group=s.led))
        return
    for high in [other for other in s.beating if s.chance(other) >= GOOD_CHANCE][:1]:
        text = mark("The next player has no {suit} either. This trump is high enough to have a good chance.")
        yield Tip((high,), Reason(text, group=s.led), is_firm=not s.suits)
    text = mark("The next player has no {suit} either. Try it anyway: it wins, or costs them a higher trump.")
    yield Tip((card,), Reason(text, group=s.led), is_firm=False)


def _may_be_overtrumped(s: Situation, card: Card) -> bool:
    return s.led is not None and s.may_trump(s.led) and not s.is_sure(card)


@skill(
    "throw-weak",
    name=mark("Throw your weakest card"),
    rule=mark("When you can neither follow suit nor win, throw the card that you need least."),
    missing=mark("This trick is not for you, and {own} is the card you need least."),
    shown=picture("AC 9D AD", right="9D", trick="9S QS"),
    since="1-2-3",
)
def throw_weak(s: Situation) -> Iterator[Tip]:
    if not s.led or s.can_follow or (s.beating and not _may_be_overtrumped(s, s.beating[0])):
        return
    if not s.suits and not s.beating:
        yield Tip(s.legal[:1], _why_lowest(s))
    suits = sorted(s.suits, key=lambda cards: _use_of_lowest(s, cards))
    for cards in suits:
        card, is_first = cards[-1], cards is suits[0]
        if s.beating and s.is_sure(s.beating[-1]):
            text = mark("{own} wins later anyway, and a lower trump could be beaten. Throw this instead.")
            reason = Reason(text, s.beating[-1])
        elif s.beating:
            reason = Reason(
                mark("The next player has no {suit} either and could beat your trump. Throw this card instead."),
                group=s.led,
            )
        elif s.frees_to_trump(card) and s.higher_out(card):
            text = mark("You cannot win this trick. With your last {kind} gone, you can trump that suit.")
            reason = Reason(text, group=card.suit)
        elif s.may_be_topped(card):
            reason = Reason(mark("You cannot win this trick, so throw a card that is unlikely to win one later."))
        else:
            reason = _why_throw_top(s, cards)
        is_needed = _needs_guards(s, cards) or (not s.may_be_topped(card) and s.anybody_may_hold(card.suit))
        yield Tip((card,), reason, is_firm=is_first, is_doubtful=is_needed)


def _why_throw_top(s: Situation, cards: Cards) -> Reason:
    """Why to throw a card that nobody can top."""
    others = sorted((other for other in s.suits if other is not cards), key=lambda other: len(s.higher_out(other[0])))
    kept = next((other for other in others if s.anybody_may_hold(other[0].suit) and s.is_top(other[0])), s.trumps)
    if not (others or s.trumps):
        return Reason(mark("You cannot win this trick, so play your lowest {kind}."), group=cards[0].suit)
    if not kept or (len(cards) > 2 and s.anybody_may_hold(cards[0].suit)):
        return Reason(mark("You cannot win this trick, and you will hardly get to win one with this card."))
    return Reason(mark("You cannot win this trick. Throw this, and keep {own_object} for a later one."), kept[0])


def _needs_guards(s: Situation, cards: Cards) -> bool:
    """Whether the suit's best card has only just enough small ones beside it to outlast the higher cards."""
    higher = len(s.higher_out(cards[0]))
    return 0 < higher <= 2 and len(cards) == higher + 1


def _use_of_lowest(s: Situation, cards: Cards) -> tuple[bool, bool, int]:
    return s.is_top(cards[-1]), _needs_guards(s, cards), len(cards) if s.trumps else -len(s.higher_out(cards[0]))


@skill(
    "guard-high-cards",
    name=mark("Guard your king"),
    rule=mark("Keep a high card, and a small one beside it, while a higher card could catch it."),
    missing=mark("With {own_object}, your high card stays safe from a higher one."),
    shown=picture("KH 3H 8D", right="8D", trick="AC 4C"),
    since="1-2-3",
    lesson="guarding",
)
def guard_high_cards(s: Situation) -> Iterator[Tip]:
    if s.led and not s.can_follow and not s.beating and len(s.suits) > 1:
        spare, *rest = sorted(s.suits, key=lambda cards: _use_of_lowest(s, cards))
        for king, _ in (cards for cards in rest if _needs_guards(s, cards) and len(cards) == 2):
            text = mark("You cannot win this trick. Throw this, and keep the card that guards {own_object}.")
            if not _needs_guards(s, spare):
                yield Tip(spare[-1:], Reason(text, king), is_doubtful=king.rank < Rank.QUEEN)
    if not (s.led and s.can_follow and s.beating):
        return
    best, lowest = s.beating[-1], s.legal[0]
    if s.chance(best) >= GOOD_CHANCE:
        return
    is_free = lowest not in s.beating and s.higher_out(s.beating[0]) == s.higher_out(lowest)
    if is_free and (len(s.higher_out(lowest)) <= 2 or not s.dearer(s.beating[0])):
        text = mark("It beats the cards so far, and costs you nothing, as {own} is just as high afterwards.")
        yield Tip(s.beating[:1], Reason(text, lowest))
        if not s.dearer(s.beating[0]):
            return
    if s.may_trump(s.led):
        if not s.is_top(s.beating[0]) or s.is_top(lowest):
            text = mark("The next player has no {suit}, and must spend a trump to beat this card.")
            yield Tip(s.beating[:1], Reason(text, group=s.led))
        text = mark("The next player has no {suit} and could trump. Keep {own_object} out of it.")
        yield Tip((lowest,), Reason(text, best, group=s.led))
        return
    if len(s.beating) > 1 and (own := s.dearer(s.beating[-2])):
        yield _cover(s, s.beating[-2], own)
        if s.beating[0] != s.beating[-2]:
            yield _cover(s, s.beating[0], own)._replace(is_firm=False)
    elif len(s.beating) > 1:
        text = mark("It may win or draw out a higher card, and you still have {own_object}.")
        if s.is_top(best):
            text = mark("Only a trump can beat it, and you still have {own_object}.")
        is_low = len(s.higher_out(best)) > 2
        yield _cover(s, s.beating[-2], best) if is_low else Tip(s.beating[-2:-1], Reason(text, best))
    if s.dearer(lowest):
        text = mark("The next player could beat {own_object}. Play low and keep it for later.")
        if s.is_top(best):
            text = mark("The next player may be out of {suit} and could trump. Keep {own_object} out of it.")
        elif not _has_hope(s, best):
            text = mark("Even your best {kind} would probably be beaten, so play your lowest.")
        yield Tip((lowest,), Reason(text, best, group=s.led))


def _cover(s: Situation, card: Card, kept: Card) -> Tip:
    """To beat the trick so far, but not with the best card."""
    higher = s.higher_out(card)
    is_lowest = higher == s.higher_out(s.legal[0])
    forces = higher and any(s.order.beats(card, other) and s.beats_trick(other) for other in s.still_out(s.group(card)))
    is_small = not forces or 2 * len(higher) > len(s.still_out(s.group(card)))
    if is_lowest and is_small and len(s.higher_out(kept)) > 2:
        text = mark("You can hardly win this trick, so a small card is enough for it.")
    elif is_small and is_lowest and not s.are_equal(card, kept):
        text = mark("The next player could beat {own_object}. Play low and keep it for later.")
    elif is_small and not s.are_equal(card, kept):
        text = mark("It beats the cards so far at little cost, and you keep {own_object} for later.")
    elif s.are_equal(card, kept):
        text = mark("It wins, or the next player must spend at least {foe_object}.")
    else:
        text = mark("It may win or draw out a higher {kind}, and you keep {own_object} for later.")
    is_futile = not is_lowest and len(higher) + 1 >= len(s.still_out(s.group(card)))
    return Tip((card,), Reason(text, kept, higher[-1] if higher else None, s.led), is_doubtful=is_futile)
