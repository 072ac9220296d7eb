"""55: the skills for a trick that somebody else has led."""

from collections.abc import Iterable, Iterator

from game.ai.skills.situation import BIG, GOOD_CHANCE, SOME_CHANCE, Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS
from game.messages import mark

WORTH_A_TRUMP = 4  # points in a trick
# A chance is that nobody is able to beat the card. Those who can do not always want to, so a lower one is enough.
SLIM_CHANCE, FAIR_CHANCE = 0.2, 0.4
RISK_LITTLE = Reason(mark("A later player could well take this trick, so risk as few points as you can."))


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
        yield Tip((card,), _why_bring_home(s, card), is_firm=card in firm, is_doubtful=is_risky(s, card))


def is_short(s: Situation, card: Card) -> bool:
    """Whether its plain suit has run out for somebody before, or is about to."""
    group = s.group(card)
    return group != TRUMPS and (s.has_run_out(group) or len(s.still_out(group)) <= len(s.later))


def is_risky(s: Situation, card: Card) -> bool:
    return s.chance(card) < (GOOD_CHANCE if is_short(s, card) else SOME_CHANCE)


def _why_bring_home(s: Situation, card: Card) -> Reason:
    own = s.dearer(card) if s.worth(card) < BIG else None
    if s.is_sure(card) and s.pot >= BIG:
        text = mark("It takes this rich trick for sure, and brings its own {points} home too.")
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
    if s.pot >= BIG and s.chance(card) < SOME_CHANCE:
        return Reason(
            mark("It will probably be beaten, but with {points} in the trick it is worth a try."), number=s.pot
        )
    if s.is_top(card) and s.pot >= BIG:
        return Reason(mark("There are {points} in this trick, and only a trump can beat it."), number=s.pot)
    if s.is_top(card) and not s.is_trump(card) and s.chance(card) < SLIM_CHANCE:
        text = mark("It will probably be trumped, but it will hardly get a better chance to get home.")
    elif s.is_top(card) and not s.is_trump(card):
        text = mark("It may well be trumped, but waiting is hardly safer. Try to bring its {points} home now.")
    elif s.is_trump(card) and len(s.trumps) > len(s.higher_out(card)):
        text = mark("It is a risk, as a higher trump may come. If none does, it brings its {points} home.")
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
    big = [each for each in s.beating if s.worth(each) >= BIG and not s.is_sure(each)]
    if s.is_sure(card) and big:
        return Reason(mark("It takes this trick for sure, while {own} could be beaten."), big[0])
    if s.is_sure(card) and own:
        text = mark("It is high enough to take the trick. Keep {own_object} for another one.")
    elif s.is_sure(card) and s.worth(card) > 2:
        return Reason(mark("It takes the trick for sure, and brings its own {points} home."), number=s.worth(card))
    elif s.is_sure(card):
        text = mark("It takes this trick for sure.")
    elif big:
        text = mark("A later player could catch {own_object}. This card beats {foe_object} too, and risks less.")
        return Reason(text, big[-1], s.best)
    elif own and len(higher := s.higher_out(card)) == 1 and s.is_trump(card):
        return Reason(mark("Only {foe} can beat it, and you keep {own_object} for another trick."), own, higher[0])
    elif s.is_top(card) and s.worth(card):
        return why_risk(s, card)
    elif own and s.worth(own) <= s.worth(card):
        text = mark("It beats {foe_object} and may take the trick, and you keep {own_object}.")
    else:
        text = mark("It beats {foe_object} and may take the trick. If a higher card comes, you lose little.")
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
        elif winners and s.is_sure(card) and not s.has_run_out(winners[0].suit) and s.anybody_may_hold(winners[0].suit):
            text = mark("It takes this trick for sure, and then you can lead {own_object}.")
            if len(s.still_out(winners[0].suit)) <= len(s.others):
                text = mark("It takes this trick for sure.")
            yield Tip((card,), Reason(text, winners[0]), is_firm=False)


def why_higher_trump(s: Situation, card: Card) -> Reason | None:
    """Why to trump with this card, where a lower trump would beat the trick too."""
    lower = next((other for other in reversed(s.beating) if s.chance(other) + 0.1 < s.chance(card)), None)
    if lower is None or not s.is_trump(lower) or s.order.beats(lower, card):
        return None
    return why_not_lower(s, card, lower)


def why_not_lower(s: Situation, card: Card, lower: Card) -> Reason:
    if s.is_sure(card):
        return Reason(mark("It takes this trick for sure, while {own} could be beaten."), lower)
    return Reason(mark("A later player could more easily beat {own_object}. This trump has the better chance."), lower)


def _why_trump(s: Situation, card: Card, loser: Card | None) -> Reason:
    chance, has_points = s.chance(card), s.worth(card) > 2
    if s.pot >= BIG and has_points and s.is_sure(card):
        return _why_bring_home(s, card)
    if s.pot < BIG and has_points and chance >= GOOD_CHANCE:
        text = mark("There are {points} in this trick, and this trump can bring its own points home too.")
        return Reason(text, number=s.pot) if s.pot else _why_bring_home(s, card)
    if reason := why_higher_trump(s, card):
        return reason
    if not s.suits and s.is_sure(card) and s.dearer(card):
        return _why_small(s, card)
    if not s.suits and s.pot < BIG and card == s.beating[0] and s.dearer(card):
        text = mark("It is your lowest trump that beats {foe_object}, and you keep the stronger ones.")
    elif loser and s.pot < BIG and s.worth(loser) >= max(s.pot, 1):
        text = mark("It beats {foe_object}, and any card that lets the trick go would give away points.")
    elif chance < SOME_CHANCE and s.pot >= BIG:
        text = mark("It will probably be beaten, but with {points} in the trick it is worth a try.")
    elif (s.can_follow or not s.suits or (s.pot < BIG and card in s.order.top_trumps)) and s.is_sure(card):
        text = mark("It takes this trick for sure, and with it the {points} in it.")
    elif s.can_follow or not s.suits:
        text = mark("There are {points} in this trick, and it beats {foe_object}.")
    elif s.pot < BIG and not s.worth(card) and s.higher_out(card):
        text = mark("There are {points} in this trick, and such a small trump is easy to spare.")
    else:
        text = mark("There are {points} in this trick. That is worth a trump.")
    return Reason(text, foe=s.best, number=s.pot)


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
        text = mark("There is little in this trick so far. Keep {own_object} for a richer one.")
        if s.is_trump(loser):
            if s.chance(s.beating[0]) < GOOD_CHANCE:
                text = mark("A later player could well beat {own_object} too, so give up your weaker trump.")
        elif len(s.trumps) > 1:
            text = mark("There is little in this trick so far. Throw a loser, and keep your trumps for richer ones.")
        elif s.chance(s.beating[0]) < GOOD_CHANCE:
            text = mark("There is little to win so far, and a later player could beat {own_object}. Save your trump.")
        elif s.worth(loser) > 2:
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
    if s.beating and s.worth(card) > min(map(s.worth, cheapest)):
        reason = Reason(mark("A later player could well take this trick, so keep your stronger trump for another."))
    elif s.beating and not s.worth(card):
        reason = Reason(mark("A later player could well take this trick, so give it no points."))
    elif s.beating:
        reason = RISK_LITTLE
    elif s.worth(card) > min(map(s.worth, cheapest)) and s.is_trump(card):
        reason = Reason(
            mark("You cannot win this trick. Give it your weakest trump, and keep {own_object}."), s.trumps[0]
        )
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
    if s.worth(poorest) < s.worth(card):
        text = mark("You cannot win this trick, so give it as few points as you can.")
        yield Tip((poorest,), RISK_LITTLE if s.beating else Reason(text), is_firm=False)
