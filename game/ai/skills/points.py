"""55: the skills of a game that is played for card points."""

from collections.abc import Iterable, Iterator

from game.ai.skills.leading import why_drive_out_last, why_top_trump
from game.ai.skills.situation import BIG, GOOD_CHANCE, SOME_CHANCE, Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS
from game.messages import mark

WORTH_A_TRUMP = 4  # points in a trick
# A chance is that nobody is able to beat the card. Those who can do not always want to, so a lower one is enough.
SLIM_CHANCE, FAIR_CHANCE, HIGH_CHANCE = 0.2, 0.4, 0.8


def _cheapest_first(s: Situation, cards: Iterable[Card]) -> Cards:
    """By points, with the jacks kept longer than their two points suggest, and a ten's only guard kept too."""

    def cost(card: Card) -> tuple[int, bool, bool, int, int]:
        points, best = s.worth(card) + 5 * (card in s.order.top_trumps), s.mine(s.group(card))[0]
        is_guard = s.length(card) == 2 and s.worth(best) == BIG and not s.is_top(best)
        return points, s.is_trump(card), is_guard, s.length(card), s.strength(card)

    return tuple(sorted(cards, key=cost))


def _cheapest_loser(s: Situation) -> Card | None:
    return next(iter(_cheapest_first(s, (card for card in s.legal if card not in s.beating))), None)


def _as_cheap(s: Situation, card: Card) -> Cards:
    """The card, and the cheapest of each other suit that may be played and costs the same."""
    others = (cards[-1] for cards in s.suits if not (s.can_follow or s.is_trump(card) or card in cards))
    return (card, *_cheapest_first(s, (other for other in others if s.worth(other) == s.worth(card))))


def _can_wait(s: Situation, card: Card) -> bool:
    """Whether a small card wins for sure, while this one is a highest trump or may yet catch its ten."""
    catches = any(s.worth(other) >= BIG for other in s.still_out(s.group(card)))
    has_stand_in = any(s.worth(other) < BIG and s.is_sure(other) for other in s.beating)
    return has_stand_in and s.is_top(card) and (catches or s.is_trump(card))


@skill(
    "bring-points-home",
    name=mark("Bring your ten home"),
    rule=mark("When a ten or an ace can take the trick, play it, and its points are yours."),
    missing=mark("{own} can take this trick and bring its own points home."),
    shown=picture("TC KC 8D", right="TC", trick="9C", trump="S", players=2),
    since="55",
    lesson="saving-a-ten",
)
def bring_points_home(s: Situation) -> Iterator[Tip]:
    if not s.led:
        return
    big = [card for card in s.beating if s.worth(card) >= BIG and s.chance(card) >= SLIM_CHANCE]
    if len(big) > 1 and s.is_sure(big[0]):
        big.reverse()  # after the ace, the ten is just as high
    small = [card for card in s.beating[1:] if 2 < s.worth(card) < BIG and s.is_sure(card) and not s.is_trump(card)]
    firm = [card for card in big if s.chance(card) >= FAIR_CHANCE and not _can_wait(s, card)] + small[-1:]
    trumps = [
        card for card in s.beating if 2 < s.worth(card) < BIG and s.is_trump(card) and s.chance(card) >= FAIR_CHANCE
    ]
    for card in (*big, *small[-1:], *trumps):
        yield Tip((card,), _why_bring_home(s, card), is_firm=card in firm, is_doubtful=_is_risky(s, card))


def _is_short(s: Situation, card: Card) -> bool:
    """Whether its plain suit has run out for somebody before, or is about to."""
    group = s.group(card)
    return group != TRUMPS and (s.has_run_out(group) or len(s.still_out(group)) <= len(s.later))


def _is_risky(s: Situation, card: Card) -> bool:
    return s.chance(card) < (GOOD_CHANCE if _is_short(s, card) else SOME_CHANCE)


def _prey(s: Situation, kept: Card | None) -> Card | None:
    """A ten or an ace that is still out, and that this card would catch."""
    out = s.still_out(s.group(kept)) if kept and s.is_top(kept) else ()
    return next((card for card in out if s.worth(card) >= BIG), None)


def _why_bring_home(s: Situation, card: Card) -> Reason:
    own = s.dearer(card) if s.worth(card) < BIG else None
    if s.is_sure(card) and s.pot >= BIG:
        text = mark("It takes this rich trick for sure, and brings its own {points} home too.")
    elif s.is_sure(card) and _prey(s, own):
        return _why_small(s, card)
    elif s.is_sure(card) and own:
        text = mark("It is high enough to take the trick with its own {points}, and you keep {own_object}.")
    elif s.is_sure(card):
        text = mark("It takes the trick for sure, and brings its own {points} home.")
    elif s.chance(card) >= GOOD_CHANCE and s.pot >= BIG:
        text = mark("It has a good chance to take this rich trick, and to bring its own {points} home too.")
    elif s.chance(card) >= GOOD_CHANCE:
        text = mark("It has a good chance to take the trick and bring its own {points} home.")
    else:
        return why_risk(s, card)
    return Reason(text, own, number=s.worth(card))


def why_risk(s: Situation, card: Card) -> Reason:
    """Why to play a card with points that may well be beaten."""
    if s.is_top(card) and not s.is_trump(card):
        text = mark("It may be trumped, but later that gets even likelier. Try to bring its {points} home now.")
        if s.chance(card) < SOME_CHANCE:
            text = mark("It will probably be trumped, now or later. Try to bring its {points} home while you can.")
    elif s.chance(card) < SOME_CHANCE:
        text = mark("It will probably be beaten, but it could be caught later too. Try to bring its {points} home.")
    else:
        text = mark("It may be beaten, but it could be caught later too. Try to bring its {points} home.")
    return Reason(text, number=s.worth(card))


@skill(
    "win-small",
    name=mark("Win with a small card"),
    rule=mark("If a small card beats the trick, use it, and keep your big one to catch more."),
    missing=mark("{own} is enough to beat the cards in this trick."),
    shown=picture("AH KH 8C", right="KH", trick="QH", trump="S", players=2),
    since="55",
    lesson="cheaply",
)
def win_small(s: Situation) -> Iterator[Tip]:
    small = [card for card in s.beating if s.worth(card) < BIG]
    if not s.can_follow and (not s.led or len(s.beating) < len(s.legal)):
        return
    loser = _cheapest_loser(s)
    is_free = s.led != TRUMPS or loser is None or s.worth(loser) >= BIG
    for card in small[:1]:
        # Where it is the cheapest card anyway and will hardly win, giving nothing away is the better reason.
        is_futile = s.chance(card) < (GOOD_CHANCE if loser is None and len(small) == len(s.legal) else SOME_CHANCE)
        yield Tip((card,), _why_small(s, card), is_firm=is_free, is_doubtful=is_futile)


def _why_small(s: Situation, card: Card) -> Reason:
    own = s.dearer(card)
    if s.is_sure(card) and (prey := _prey(s, own)):
        text = mark("It is high enough to take the trick. Keep {own_object}, which may catch {foe_object}.")
        return Reason(text, own, prey)
    if s.is_sure(card) and (big := [each for each in s.beating if s.worth(each) >= BIG and not s.is_sure(each)]):
        return Reason(mark("It takes this trick for sure, while {own} could be beaten."), big[0])
    if s.is_sure(card) and own:
        text = mark("It is high enough to take the trick. Keep {own_object} for another one.")
    elif s.is_sure(card) and s.worth(card) > 2:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=s.worth(card))
    elif s.is_sure(card):
        text = mark("It takes this trick for sure.")
    elif own and s.worth(own) >= BIG:
        text = mark("A later player could catch {own_object}. Keep it safe, and risk only this small card.")
    elif own and s.worth(own) == s.worth(card):
        text = mark("It is enough to beat {foe_object}, and you keep {own_object}.")
    else:
        text = mark("It is enough to beat {foe_object}, and risks few points if a higher card comes.")
    return Reason(text, own, s.best)


@skill(
    "trump-points",
    name=mark("Trump for points"),
    rule=mark("When a trick holds points, take it with a trump."),
    missing=mark("This trick is worth a trump like {own_object}."),
    shown=picture("7S 8D 9C", right="7S", trick="AH", trump="S", players=2),
    since="55",
)
def trump_points(s: Situation) -> Iterator[Tip]:
    trumps = [card for card in s.beating if s.led and s.is_trump(card)]
    good = [card for card in trumps if s.chance(card) >= SOME_CHANCE and s.worth(card) < BIG]
    good = good or [card for card in trumps if s.worth(card) < BIG <= s.pot]
    loser = _cheapest_loser(s)
    # A king or a queen of trumps brings its own points along.
    for place, card in enumerate(sorted(good, key=lambda card: not 2 < s.worth(card) < BIG)):
        at_stake = s.pot + (s.worth(loser) if loser else 0)
        winners = [other[0] for other in s.suits if s.is_top(other[0]) and s.worth(other[0]) >= BIG]
        if at_stake >= WORTH_A_TRUMP and (loser or not s.can_follow):
            if place == 0 or card == good[0]:
                is_dear = card in s.order.top_trumps and at_stake <= WORTH_A_TRUMP
                yield Tip((card,), _why_trump(s, card, loser), is_firm=place == 0, is_doubtful=is_dear)
        elif s.worth(card) > 2 and s.is_sure(card):
            yield Tip((card,), _why_bring_home(s, card), is_firm=loser is None or s.board.players > 2)
        elif winners and s.is_sure(card):
            text = mark("It takes this trick for sure, and then you can lead {own_object}.")
            yield Tip((card,), Reason(text, winners[0]), is_firm=False)


def why_catch(s: Situation, card: Card) -> Reason | None:
    """Why to beat a poor trick: a later player may have to put a ten or an ace into it."""
    held = (other for seat in s.later for other in s.may_hold(seat, s.led or TRUMPS))
    prey = next((other for other in held if s.worth(other) >= BIG and s.order.beats(card, other)), None)
    text = mark("Players after you must follow suit if they can, so it may catch {foe_object}.")
    is_likely = prey and len(s.still_out(s.group(prey))) <= 2 * len(s.later) and not s.has_run_out(s.group(prey))
    return Reason(text, foe=prey) if is_likely else None


def _why_trump(s: Situation, card: Card, loser: Card | None) -> Reason:
    if s.pot >= BIG and s.worth(card) > 2 and s.is_sure(card):
        return _why_bring_home(s, card)
    if s.pot < BIG and (catch := why_catch(s, card)):
        return catch
    if not s.suits and s.pot < BIG and card == s.beating[0] and s.dearer(card) and not s.is_sure(card):
        return Reason(
            mark("It is your lowest trump that beats {foe_object}, and you keep the stronger ones."), foe=s.best
        )
    if 0 < s.pot < BIG and s.worth(card) > 2 and s.is_sure(card):
        return Reason(
            mark("There are {points} in this trick, and this trump can bring its own points home too."), number=s.pot
        )
    if loser and s.pot < BIG and s.worth(loser) >= max(s.pot, 1) and s.chance(card) >= GOOD_CHANCE:
        return Reason(mark("It beats {foe_object}. {own} would give away points."), loser, s.best)
    if s.is_sure(card) and not s.suits and _prey(s, s.dearer(card)):
        return _why_small(s, card)
    if s.can_follow or not s.suits:
        return Reason(mark("There are {points} in this trick, and it beats {foe_object}."), foe=s.best, number=s.pot)
    if s.pot < BIG and s.later and s.chance(card) < GOOD_CHANCE:
        text = mark("It may win this trick with the points that others add, or cost somebody a higher trump.")
    elif s.pot <= WORTH_A_TRUMP and card in s.order.top_trumps:
        text = mark("There are {points} in this trick, and if you take it, you lead.")
    elif s.pot < BIG and s.worth(card) > 2:
        text = mark("There are {points} in this trick, and this trump can bring its own points home too.")
    elif s.pot < BIG and not s.worth(card) and s.higher_out(card):
        text = mark("There are {points} in this trick, and such a small trump is easy to spare.")
    else:
        text = mark("There are {points} in this trick. That is worth a trump.")
    return Reason(text, number=s.pot)


@skill(
    "save-trumps",
    name=mark("Save your trumps"),
    rule=mark("Let a trick with few points go, and keep your trump for a rich one."),
    missing=mark("There is little in this trick, so let it go with {own_object}."),
    shown=picture("JC 7D", right="7D", trick="8H", trump="S", players=2),
    since="55",
)
def save_trumps(s: Situation) -> Iterator[Tip]:
    loser = _cheapest_loser(s) if s.led and s.beating and s.is_trump(s.beating[0]) else None
    if loser and s.worth(loser) < BIG and s.pot <= WORTH_A_TRUMP:
        text = mark("There is little to win in this trick. Keep {own_object} for a richer one.")
        if s.chance(s.beating[0]) < GOOD_CHANCE and not s.is_sure(s.beating[-1]):
            text = mark("There is little to win so far, and a later player could beat {own_object}. Save your trump.")
        elif s.worth(loser) > 2 and not s.is_trump(loser):
            text = mark("This card is hard to save anyway. Give it up, and keep {own_object} for a richer trick.")
        yield Tip(_as_cheap(s, loser), Reason(text, s.beating[0]))


@skill(
    "give-nothing",
    name=mark("Give nothing away"),
    rule=mark("When the trick goes to somebody else, play the card with the fewest points."),
    missing=mark("This trick is likely to go to somebody else, so give it only {own_object}."),
    shown=picture("TH KH 7H", right="7H", trick="AH", trump="S", players=2),
    since="55",
)
def give_nothing(s: Situation) -> Iterator[Tip]:
    if not s.led or any(s.chance(card) >= GOOD_CHANCE for card in s.beating):
        return
    cheapest = _cheapest_first(s, s.legal)
    card = cheapest[0]
    if s.beating:
        reason = Reason(mark("A later player could well take this trick, so risk as little as you can."))
    elif s.worth(card) > min(map(s.worth, cheapest)) and s.is_trump(card):
        reason = Reason(mark("You cannot win this trick. Give it your weakest trump, and keep the stronger ones."))
    elif s.worth(card) > min(map(s.worth, cheapest)):
        reason = Reason(mark("You cannot win this trick. Give it few points, and keep your trumps."))
    elif s.worth(card) and s.can_follow and s.dearer(card) and len(set(map(s.worth, s.legal))) == 1:
        text = mark("You cannot win this trick. Play your lowest {kind} and keep {own_object}.")
        reason = Reason(text, s.legal[-1], group=s.led)
    elif s.worth(card) and len(set(map(s.worth, s.legal))) == 1:
        reason = Reason(mark("You cannot win this trick, and each card you may play gives it the same points."))
    elif s.worth(card):
        reason = Reason(mark("You cannot win this trick, so give it as few points as you can."))
    else:
        reason = Reason(mark("You cannot win this trick, so give it a card with no points."))
    yield Tip(_as_cheap(s, card), reason)
    poorest = min(s.legal, key=lambda other: (s.worth(other), s.strength(other)))
    if not s.beating and s.worth(poorest) < s.worth(card):
        text = mark("You cannot win this trick, so give it as few points as you can.")
        yield Tip((poorest,), Reason(text), is_firm=False)


@skill(
    "pull-trumps",
    name=mark("Pull the last trumps"),
    rule=mark("When few trumps are left, lead your highest, and the others must give you theirs."),
    missing=mark("Lead {own_object} first, to pull out the other players' trumps."),
    shown=picture("JC JS AH", right="JS", gone="JH", players=2),
    since="55",
)
def pull_trumps(s: Situation) -> Iterator[Tip]:
    tops = [card for card in s.trumps if s.is_top(card)]
    if s.led or not tops or not s.anybody_may_hold(TRUMPS):
        return
    out = s.still_out(TRUMPS)
    short = [seat for seat in s.others if s.least_held(seat, TRUMPS) <= len(tops)]
    held = {card for seat in short for card in s.may_hold(seat, TRUMPS)}
    is_early = 5 * len(tops) < len(out)
    # A player with more trumps than these leads can pull would keep the big one back.
    is_exposed = not s.stock_size or len(held) <= len(tops)
    if not is_early and is_exposed and (prey := [card for card in out if s.worth(card) >= BIG and card in held]):
        reason = Reason(mark("Nobody can beat it. It pulls out trumps, and may catch {foe_object}."), foe=prey[0])
    else:
        reason = why_top_trump(s)
    yield Tip((tops[-1],), reason, is_firm=2 * len(tops) >= len(out), is_doubtful=is_early)


def _big_leads(s: Situation) -> Iterator[Tip]:
    """Tens and aces that are the highest of their suit. With two players, one trump is too likely early on."""
    big = [] if s.led else [card for card in s.legal if s.worth(card) >= BIG and s.is_top(card)]
    for card in sorted(big, key=lambda card: (s.is_trump(card), -s.chance(card), -s.worth(card))):
        if s.is_sure(card):
            text = mark("It takes the trick for sure, and brings its own {points} home.")
        elif s.chance(card) < SOME_CHANCE:
            continue
        elif s.chance(card) < FAIR_CHANCE or _is_short(s, card):
            text = why_risk(s, card).text
        elif s.was_top(card) and s.has_run_out(s.group(card)):
            text = mark("Only a trump can beat it. Try to bring its {points} home now.")
        elif s.was_top(card):
            text = mark("Only a trump can beat it. Bring its {points} home before somebody runs out of {suit}.")
        else:
            text = mark("The ace is gone, so only a trump can beat it. Try to bring its {points} home.")
        is_due = not s.is_trump(card) and (s.board.players > 2 or s.chance(card) >= HIGH_CHANCE)
        reason = Reason(text, group=s.group(card), number=s.worth(card))
        yield Tip((card,), reason, is_firm=is_due, is_doubtful=s.chance(card) < FAIR_CHANCE or _is_risky(s, card))


@skill(
    "lead-aces",
    name=mark("Lead an ace in time"),
    rule=mark("Lead an ace while the others still have to follow suit."),
    missing=mark("Only a trump can beat {own_object}, so it can bring its points home now."),
    shown=picture("AD 9C 7H", right="AD", trump="S"),
    since="55",
)
def lead_aces(s: Situation) -> Iterator[Tip]:
    return (tip for tip in _big_leads(s) if s.was_top(tip.cards[0]))


@skill(
    "count-points",
    name=mark("Watch the aces"),
    rule=mark("Remember which aces and trumps are gone, and you know when your ten is safe."),
    missing=mark("The higher cards of its suit are gone, so {own} can take a trick now."),
    shown=picture("TH TC 8D", right="TH", trump="S", gone="AH"),
    since="55",
)
def count_points(s: Situation) -> Iterator[Tip]:
    return (tip for tip in _big_leads(s) if not s.was_top(tip.cards[0]))


@skill(
    "lead-kings",
    name=mark("Lead a king or a queen"),
    rule=mark("A king or a queen risks few points, and the others need a big card or a trump to beat it."),
    missing=mark("{own} risks few points, and is not cheap to beat."),
    shown=picture("KC 7D TH", right="KC", trump="S", players=2),
    since="55",
)
def lead_kings(s: Situation) -> Iterator[Tip]:
    plain = [] if s.led else [card for cards in s.suits for card in cards if s.worth(card) < BIG]
    for card in sorted(plain, key=lambda card: (len(s.higher_out(card)), s.worth(card))):
        higher, chance = s.higher_out(card), s.chance(card)
        if higher and not s.is_sure(card) and (not s.worth(card) or len(higher) > 3):
            continue
        # Against one opponent, a card beside a ten or an ace is better kept as its guard.
        is_alone = s.worth(s.mine(card.suit)[0]) < BIG and s.worth(card) > 0
        yield Tip(
            (card,),
            _why_lead_king(s, card),
            is_firm=is_alone if s.board.players == 2 else len(higher) <= 1,
            is_doubtful=s.worth(card) > 0 and chance < (GOOD_CHANCE if higher else SOME_CHANCE),
        )


def _why_lead_king(s: Situation, card: Card) -> Reason:
    higher, chance, blank = s.higher_out(card), s.chance(card), next(iter(_blanks(s)), None)
    if s.is_sure(card):
        text = mark("Nobody else has a higher {kind} or can trump it, so it wins for sure.")
    elif not higher and not s.worth(card):
        text = mark("It risks no points, and to take it somebody must spend a trump.")
    elif not higher and chance < SOME_CHANCE:
        text = mark("It will probably be trumped, but that costs somebody a trump for few points.")
    elif not higher:
        text = mark("Only a trump can beat it. It brings its {points} home, or costs somebody a trump.")
    elif chance >= GOOD_CHANCE:
        text = mark("It has a good chance to take the trick, and risks few points.")
    elif s.stock_size and s.has_run_out(card.suit) and s.board.players == 2:
        text = mark("Your opponent ran out of {suit} before. Unless a higher one was drawn, it wins or costs a trump.")
    elif blank and s.worth(s.mine(blank.suit)[0]) == BIG and blank.suit != card.suit:
        return why_keep_guard(s, blank)
    elif driving := why_drive_out_last(s, card):
        return driving
    elif blank and len(s.higher_out(blank)) > len(higher) and chance > s.chance(blank):
        text = mark("It is harder to beat than {own}, and may bring its {points} home.")
    elif s.frees_to_trump(card) and blank:
        text = mark("It is your last {kind}, and hard to save. Once it is gone, you can trump that suit.")
    elif chance >= SOME_CHANCE:
        text = mark("It may take the trick. If {foe} beats it, you lose few points.")
    else:
        text = mark("It may well lose to {foe_object}, but it risks few points, and keeps your best cards back.")
    return Reason(text, blank, next(iter(higher), None), card.suit, s.worth(card))


def why_keep_guard(s: Situation, guard: Card) -> Reason:
    """Why not to play the small card of a suit that holds a ten or an ace."""
    text = mark("It risks few points. Keep {own_object} to protect {foe_object}.")
    return Reason(text, guard, s.mine(s.group(guard))[0])


def _blanks(s: Situation) -> list[Card]:
    """The lowest card of each plain suit, if it has no points."""
    return [cards[-1] for cards in s.suits if not s.worth(cards[-1])]


@skill(
    "lead-nothing",
    name=mark("Lead a card with no points"),
    rule=mark("With nothing safe to lead, play a small card, and keep your tens, aces and trumps."),
    missing=mark("{own} risks little, and keeps your better cards for later."),
    shown=picture("TD 8C JH", right="8C", trump="S", players=2),
    since="55",
)
def lead_nothing(s: Situation) -> Iterator[Tip]:
    def cost(card: Card) -> tuple[bool, bool, bool, int, int]:
        guards = s.worth(s.mine(s.group(card))[0]) >= BIG
        return s.worth(card) >= BIG, s.is_trump(card), guards, s.worth(card), s.strength(card)

    for place, card in enumerate([] if s.led else sorted(s.legal, key=cost)):
        if s.worth(card) < BIG and (reason := _why_lead_small(s, card, is_cheapest=place == 0)):
            is_second_choice = bool(_blanks(s) and (s.worth(card) or s.is_trump(card)))
            yield Tip((card,), reason, is_firm=place == 0 and not s.worth(card), is_doubtful=is_second_choice)


def _why_lead_small(s: Situation, card: Card, is_cheapest: bool) -> Reason | None:
    """None for a card with points, unless it is the cheapest or the other suits hold only tens and aces."""
    if (is_cheapest or not s.worth(card)) and (driving := why_drive_out_last(s, card)):
        return driving
    if not s.worth(card):
        return _why_lead_blank(s, card)
    if s.is_trump(card) and s.higher_out(card) and s.suits and all(s.worth(cards[-1]) >= BIG for cards in s.suits):
        return Reason(mark("Your other suits have too many points to risk. This costs few, and pulls out trumps."))
    if not is_cheapest:
        return None
    if blanks := _blanks(s):
        return why_keep_guard(s, blanks[0])
    return Reason(mark("It risks few points, and you keep your better cards for when somebody else leads."))


def _why_lead_blank(s: Situation, card: Card) -> Reason:
    group, own = s.group(card), s.dearer(card)
    if s.is_sure(card) and (prey := _prey(s, own)):
        text = mark("It is high enough to take the trick. Keep {own_object}, which may catch {foe_object}.")
        return Reason(text, own, prey)
    if s.is_sure(card):
        text = mark("It takes this trick for sure, and then you lead.")
    elif s.may_trump(group) and not s.may_be_topped(card):
        text = mark("Somebody has no {suit}. This card wins, or they must spend a trump.")
    elif group == TRUMPS and any(s.is_top(cards[0]) and s.worth(cards[0]) for cards in s.suits):
        text = mark("It risks no points, and may pull out a trump that could beat your other cards.")
    elif group == TRUMPS and own and not s.is_top(own):
        text = mark("It risks no points and may pull out a higher trump. That makes {own_object} stronger.")
    elif not any(s.worth(other) or s.is_trump(other) for other in s.hand if other != card):
        text = mark("None of your cards is worth points, so it hardly matters which one you lead.")
    elif s.stock_size:
        text = mark("It risks no points, and you keep your better cards for when somebody else leads.")
    else:
        text = mark("It risks no points, and you keep your better cards for the last tricks.")
    return Reason(text, own, group=group)
