"""55: the skills for leading to a trick."""

from collections.abc import Iterator

from game.ai.skills.leading import why_drive_out_last, why_only_a_trump, why_top_trump
from game.ai.skills.points_following import FAIR_CHANCE, big_card_under, is_risky, is_short, why_risk
from game.ai.skills.situation import BIG, GOOD_CHANCE, SOME_CHANCE, Situation
from game.ai.skills.skill import Reason, Tip, picture, skill
from game.engine.cards import Card
from game.engine.order import TRUMPS
from game.messages import mark

HIGH_CHANCE = 0.8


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
    prey = [card for card in out if s.worth(card) >= BIG and card in held]
    if prey and len(out) == 1 and s.are_all_held:
        reason = Reason(mark("Nobody can beat it, and it catches {foe_object}, the last trump still out."), foe=prey[0])
    elif prey and is_exposed and not is_early:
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
        elif s.chance(card) < GOOD_CHANCE or is_short(s, card):
            text = why_risk(s, card).text
        elif s.was_top(card) and s.has_run_out(s.group(card)):
            text = mark("Only a trump can beat it. Try to bring its {points} home now.")
        elif s.was_top(card):
            text = mark("Only a trump can beat it. Bring its {points} home before somebody runs out of {suit}.")
        else:
            text = mark("The ace is gone, so only a trump can beat it. Try to bring its {points} home.")
        is_due = not s.is_trump(card) and (s.board.players > 2 or s.chance(card) >= HIGH_CHANCE)
        reason = Reason(text, group=s.group(card), number=s.worth(card))
        yield Tip((card,), reason, is_firm=is_due, is_doubtful=s.chance(card) < FAIR_CHANCE or is_risky(s, card))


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
        text = mark("To take it, somebody must spend a trump, and you risk few points.")
    elif not higher:
        text = mark("Only a trump can beat it. It brings its {points} home, or costs somebody a trump.")
    elif chance >= GOOD_CHANCE:
        text = mark("It has a good chance to take the trick, and risks few points.")
    elif blank and blank.suit != card.suit and (guarding := why_keep_guard(s, blank)):
        return guarding
    elif driving := why_drive_out_last(s, card):
        return driving
    elif blank and len(s.higher_out(blank)) > len(higher) and chance > s.chance(blank):
        text = mark("It is harder to beat than {own}, and may bring its {points} home.")
    elif s.frees_to_trump(card) and blank:
        text = mark("It is your last {kind}, and hard to save. Once it is gone, you can trump that suit.")
    elif chance >= SOME_CHANCE:
        text = mark("It may take the trick. If {foe} beats it, you lose few points.")
    else:
        text = mark("It may well lose to {foe_object}, now or later. Give it up, and keep your best cards.")
    return Reason(text, blank, next(iter(higher), None), card.suit, s.worth(card))


def why_keep_guard(s: Situation, guard: Card) -> Reason | None:
    """Why not to play the only small card beside a ten that could be caught."""
    ten = s.mine(s.group(guard))[0]
    is_needed = s.worth(ten) >= BIG > s.worth(guard) and s.length(ten) == 2 and not s.is_top(ten)
    text = mark("It costs few points at most. Keep {own_object} to protect {foe_object}.")
    return Reason(text, guard, ten) if is_needed else None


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
            has_cheap_suit = any(s.worth(cards[-1]) < BIG for cards in s.suits)
            is_second_choice = has_cheap_suit if s.is_trump(card) else bool(_blanks(s) and s.worth(card))
            yield Tip((card,), reason, is_firm=place == 0 and not s.worth(card), is_doubtful=is_second_choice)


def _why_lead_small(s: Situation, card: Card, is_cheapest: bool) -> Reason | None:
    """None for a card with points, unless it is the cheapest or the other suits hold only tens and aces."""
    if (is_cheapest or not s.worth(card)) and (driving := why_drive_out_last(s, card)):
        return driving
    if not s.worth(card):
        return _why_lead_blank(s, card)
    is_cheapest_trump = s.is_trump(card) and s.worth(card) == min(map(s.worth, s.trumps))
    if is_cheapest_trump and s.higher_out(card) and s.suits and all(s.worth(cards[-1]) >= BIG for cards in s.suits):
        return Reason(mark("Your other suits have too many points to risk. This costs few, and pulls out trumps."))
    if not is_cheapest:
        return None
    if s.may_trump(s.group(card)) and not s.may_be_topped(card):
        return Reason(mark("To take it, somebody must spend a trump, and you risk few points."))
    if (blanks := _blanks(s)) and (guarding := why_keep_guard(s, blanks[0])):
        return guarding
    if not s.stock_size and not s.trumps and s.worth(card) == min(map(s.worth, s.hand)):
        return Reason(mark("Your lead may well be beaten, so risk as few points as you can."))
    return Reason(mark("It risks few points, and you keep your better cards for when somebody else leads."))


def _why_lead_blank(s: Situation, card: Card) -> Reason:
    group, own = s.group(card), s.dearer(card)
    if s.is_sure(card) and (prey := big_card_under(s, own)):
        text = mark("It is high enough to take the trick. Keep {own_object}, which may catch {foe_object}.")
        return Reason(text, own, prey)
    if s.is_sure(card):
        text = mark("It takes this trick for sure, and then you lead.")
    elif s.may_trump(group) and not s.may_be_topped(card):
        return why_only_a_trump(s, card)
    elif group == TRUMPS and any(s.is_top(cards[0]) and s.worth(cards[0]) for cards in s.suits):
        text = mark("It risks no points, and may pull out a trump that could beat your other cards.")
    elif group == TRUMPS and not s.suits and own:
        text = mark("You have only trumps, so lead one with no points, and keep {own_object} for a richer trick.")
    elif group == TRUMPS and not _blanks(s):
        text = mark("Your other suits would risk points. This card risks none, and pulls out trumps.")
    elif not any(s.worth(other) or s.is_trump(other) for other in s.hand if other != card):
        text = mark("None of your cards is worth points, so it hardly matters which one you lead.")
    elif s.stock_size and any(map(s.worth, s.hand)):
        text = mark("It risks no points, and you keep your better cards for when somebody else leads.")
    elif s.trumps and group != TRUMPS and (s.stock_size or len(s.higher_out(s.trumps[0])) <= 1):
        return Reason(mark("It risks no points, and you keep {own_object} to trump a richer trick."), s.trumps[0])
    elif all(s.chance(other) < GOOD_CHANCE for other in s.hand):
        text = mark("Any of your cards may well be beaten, so lead one with no points.")
    else:
        text = mark("It risks no points, and you keep your better cards for the last tricks.")
    return Reason(text, own, group=group)
