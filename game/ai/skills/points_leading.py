"""55: the skills for leading to a trick."""

from collections.abc import Iterator

from game.ai.skills.leading import why_top_trump
from game.ai.skills.points_following import is_short, why_risk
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
    tops = s.highest_trumps
    if s.led or not tops or not s.anybody_may_hold(TRUMPS):
        return
    out = s.still_out(TRUMPS)
    reason = why_top_trump(s)
    if len(out) == 1 and s.worth(out[0]) >= BIG and s.are_all_held:
        text = mark("It wins for sure, and catches {foe_object}, the last {kind} still out.")
        reason = Reason(text, foe=out[0], group=TRUMPS)
    yield Tip((tops[-1],), reason, is_firm=2 * len(tops) >= len(out))


def why_big_lead(s: Situation, card: Card) -> Reason:
    """Why to lead a ten or an ace that is the highest of its suit."""
    if s.is_sure(card):
        text = mark("It takes the trick for sure, and brings its own {points} home.")
    elif s.chance(card) < GOOD_CHANCE:
        return why_risk(s, card)
    elif is_short(s, card) or s.stock_size > len(s.out) / 2:
        text = mark("Only a trump can beat it. Try to bring its {points} home now.")
    elif s.was_top(card):
        text = mark("Only a trump can beat it. Bring its {points} home before somebody runs out of {suit}.")
    else:
        text = mark("The ace is gone, so only a trump can beat it. Try to bring its {points} home.")
    return Reason(text, group=s.group(card), number=s.worth(card))


def _big_leads(s: Situation) -> Iterator[Tip]:
    """Tens and aces that are the highest of their suit. With two players, one trump is too likely early on."""
    big = [] if s.led else [card for card in s.legal if s.worth(card) >= BIG and s.is_top(card)]
    for card in sorted(big, key=lambda card: (s.is_trump(card), -s.chance(card), -s.worth(card))):
        if s.is_sure(card) or s.chance(card) >= SOME_CHANCE:
            is_due = not s.is_trump(card) and (s.board.players > 2 or s.chance(card) >= HIGH_CHANCE)
            yield Tip((card,), why_big_lead(s, card), is_firm=is_due)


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
        higher = s.higher_out(card)
        if higher and not s.is_sure(card) and (not s.worth(card) or len(higher) > 3):
            continue
        # Against one opponent, a card beside a ten or an ace is better kept as its guard.
        is_alone = s.worth(s.mine(card.suit)[0]) < BIG and s.worth(card) > 0
        yield Tip((card,), _why_lead_king(s, card), is_firm=is_alone if s.board.players == 2 else len(higher) <= 1)


def _why_lead_king(s: Situation, card: Card) -> Reason:
    higher = s.higher_out(card)
    if s.is_sure(card):
        text = mark("Nobody else has a higher {kind} or can trump it, so it wins for sure.")
    elif not higher:
        text = mark("To take it, somebody must spend a trump, and you risk few points.")
    elif s.chance(card) >= SOME_CHANCE:
        text = mark("It may take the trick. If {foe} beats it, you lose few points.")
    else:
        text = mark("It may well lose to {foe_object}, now or later. Give it up, and keep your best cards.")
    return Reason(text, foe=next(iter(higher), None), group=card.suit)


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
        if not s.worth(card):
            yield Tip((card,), Reason(mark("It risks no points, whoever takes the trick.")), is_firm=place == 0)
        elif s.worth(card) < BIG and (place == 0 or _spares_big_cards(s, card)):
            yield Tip((card,), Reason(mark("It risks few points, whoever takes the trick.")), is_firm=False)


def _spares_big_cards(s: Situation, card: Card) -> bool:
    """Whether it is the cheapest trump, and the other suits hold only tens and aces."""
    is_cheapest = s.is_trump(card) and s.worth(card) == min(map(s.worth, s.trumps)) and s.higher_out(card)
    return bool(is_cheapest and s.suits) and all(s.worth(cards[-1]) >= BIG for cards in s.suits)
