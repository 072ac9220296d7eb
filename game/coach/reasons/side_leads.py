"""3-5-8: why to lead a card of a plain suit. Some of the reasons hold for a trump too."""

from game.ai.skills import Reason, Situation
from game.ai.skills.leading import can_clear, why_winner
from game.coach.reasons.move import ENDING, EVEN, HARDLY, LIKELY, LONG, MAYBE, NEARLY_ALWAYS, PROBABLY, VERY_LONG, Move
from game.coach.reasons.trump_leads import has_strong_trumps
from game.engine.cards import Card, Rank, Suit
from game.engine.order import TRUMPS
from game.messages import mark


def side_winners(s: Situation) -> list[Card]:
    """The highest cards of plain suits that everybody can probably follow."""
    return [cards[0] for cards in s.suits if not s.may_be_topped(cards[0]) and s.chance(cards[0]) >= PROBABLY]


def is_void_known(s: Situation, m: Move) -> bool:
    """Whether somebody who may hold a trump has shown that they lack the suit, or too few of it are left."""
    is_short = m.group != TRUMPS and len(s.still_out(m.group)) < len(s.later)
    return not s.is_sure(m.card) and (s.may_trump(m.group) or (is_short and s.anybody_may_hold(TRUMPS)))


# The highest card of its suit


def takes_a_winner(s: Situation, m: Move) -> Reason | None:
    return None if has_strong_trumps(s) else probably_wins(s, m)


def probably_wins(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or m.wins_now < LIKELY or is_void_known(s, m) or s.may_be_topped(m.card):
        return None
    if s.is_sure(m.card) and s.length(m.card) >= VERY_LONG and m.grows >= 1:
        text = mark("It wins for sure, and starts on your long suit. Later your small {kinds} can win too.")
    elif has_strong_trumps(s) and not s.is_sure(m.card):
        text = mark("Nobody else has a higher {kind}, so it will probably win, and you keep the lead.")
    else:
        return why_winner(s, m.card)
    return Reason(text, group=m.group)


def may_win(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or s.may_be_topped(m.card) or m.wins_now < MAYBE or is_void_known(s, m):
        return None
    return Reason(mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump."), group=m.group)


def forces_a_trump(s: Situation, m: Move) -> Reason | None:
    out, weak = s.still_out(TRUMPS), [card for card in s.trumps if s.higher_out(card)]
    if not (is_void_known(s, m) or len(out) == 1) or s.may_be_topped(m.card) or m.is_trumped < MAYBE:
        return None
    if len(out) == 1 and weak and not s.is_top(s.trumps[0]) and m.wins(weak[0]) >= PROBABLY:
        return Reason(mark("It wins or drives out {foe_object}. Then {own} is highest."), weak[0], out[0])
    if len(m.rest) >= len(out) and not s.may_be_topped(m.rest[-1]) and m.wins(*m.rest) >= NEARLY_ALWAYS:
        text = mark("Only a trump beats your {kinds}. Lead them until the trumps are gone, and the rest can win.")
        return Reason(text, group=m.group)
    text = mark("To beat it, somebody must spend a trump. Then they have one trump fewer against yours.")
    is_a_race = len(s.trumps) > 1 and len(out) <= len(s.trumps) + 2
    return (
        Reason(text) if is_a_race and not s.may_be_topped(s.mine(m.group)[-1]) and m.wins(*weak) >= PROBABLY else None
    )


def costs_a_trump(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or s.may_be_topped(m.card):
        return None
    if not is_void_known(s, m):
        text = mark("Nobody else has a higher {kind}. It wins, or costs somebody a trump.")
    elif s.trumps or m.wins(*m.kept) >= EVEN:
        text = mark("It will probably be trumped. But nothing else can beat it, so that costs the others a trump.")
    elif s.may_win(m.card) and m.wins_now >= max(HARDLY / 2, *(other.wins_now for other in m.others)):
        text = mark("Any lead will probably lose. This one is your best try, as only a trump can beat it.")
    else:
        return None
    return Reason(text, group=m.group)


# Making other cards of its suit the highest


def _is_worth_setting_up(s: Situation, m: Move) -> bool:
    """Few trumps do better by waiting, and the last cards of a plain suit will be trumped."""
    if not s.may_be_topped(m.card):
        return False
    if m.group == TRUMPS:
        return can_clear(s) or not s.suits
    return len(s.still_out(m.group)) > len(s.later) or sum(map(s.is_top, s.trumps)) >= len(s.still_out(TRUMPS))


def drives_out_the_highest(s: Situation, m: Move) -> Reason | None:
    higher = s.higher_out(m.card)
    if len(higher) != 1 or not m.twin or m.grows < MAYBE or not _is_worth_setting_up(s, m):
        return None
    if (
        m.group != TRUMPS
        and m.rest[0] in side_winners(s)
        and s.length(m.card) >= VERY_LONG
        and not s.is_sure(m.rest[0])
    ):
        return None
    if m.drives_out(higher) < LIKELY:
        text = mark("It drives out {foe_object} or a trump. Then {own} has a better chance.")
        return Reason(text, m.twin, higher[0]) if m.is_trumped >= MAYBE and m.wins(m.twin) >= EVEN else None
    if s.is_top(m.rest[0]):
        text = mark("Use it to drive out {foe_object}. Then {own} is high too.")
    elif m.wins_now < HARDLY or (m.group != TRUMPS and s.anybody_may_hold(TRUMPS)):
        text = mark("Use it to drive out {foe_object}. Then {own} is highest.")
    else:
        text = mark("It wins or drives out {foe_object}. Then {own} is highest.")
    return Reason(text, m.twin, higher[0])


def drives_out_high_cards(s: Situation, m: Move) -> Reason | None:
    higher = s.higher_out(m.card)
    if not m.heads_a_run or m.grows < MAYBE or m.drives_out(higher) < LIKELY or is_void_known(s, m):
        return None
    best = next(filter(s.higher_out, m.rest))
    if (m.group == TRUMPS and s.suits and not has_strong_trumps(s)) or not s.are_as_strong(best, m.card):
        return None
    if (len(higher) > 2 and m.grows < PROBABLY) or len(m.rest) <= len(higher) > 2 or m.rest[0] in side_winners(s):
        return None
    if any(s.least_held(seat, m.group) > len(m.rest) for seat in s.others):
        return None
    if len(s.still_out(m.group)) <= len(s.later) * len(higher) and len(s.still_out(TRUMPS)) > 2 * len(s.trumps):
        return None
    text = mark("It can drive out a higher {kind}. Then {own} has a better chance of a trick.")
    if m.group != TRUMPS and s.length(m.card) >= VERY_LONG and m.grows >= 1:
        text = mark("Use it to drive out the higher {kinds}. Then the rest of your long suit can win.")
    return Reason(text, best, group=m.group)


def sets_up_a_long_suit(s: Situation, m: Move) -> Reason | None:
    length = s.length(m.card)
    if m.group == TRUMPS or length < LONG or 2 * length <= len(s.still_out(m.group)) or not s.higher_out(m.card):
        return None
    if m.grows < (PROBABLY if length >= VERY_LONG else 1) or m.is_trumped >= PROBABLY or length == len(s.hand):
        return None
    text = mark("You have {number} {kinds}. Lead them until the higher ones are gone, and yours can win later.")
    return Reason(text, group=m.group, number=length)


def leads_from_a_run(s: Situation, m: Move) -> Reason | None:
    """Trumps may still take the suit's later tricks, but then the others have to spend them."""
    higher, equals = s.higher_out(m.card), [card for card in m.rest if s.are_as_strong(card, m.card)]
    if m.group == TRUMPS or not 0 < len(higher) <= min(2, len(equals)) or m.drives_out(higher) < MAYBE:
        return None
    if len(m.rest) <= len(higher) or s.is_top(m.rest[0]) or is_void_known(s, m) or not s.anybody_may_hold(TRUMPS):
        return None
    if not s.trumps and m.grows < HARDLY:
        return None
    text = mark("Drive out {foe_object}. After that, your high {kinds} win or cost the others a trump.")
    if len(higher) > 1:
        text = mark("Drive out the two higher {kinds}. After that, yours win or cost the others a trump.")
    return Reason(text, foe=higher[0], group=m.group)


def drives_out_while_safe(s: Situation, m: Move) -> Reason | None:
    """The others have no trumps left."""
    if m.group == TRUMPS or not s.trumps or s.anybody_may_hold(TRUMPS) or not s.may_be_topped(m.card):
        return None
    if m.wins(*(card for card in m.kept if not s.is_trump(card))) < HARDLY:
        return None
    text = mark("You must lose this card anyway. Do it now, while a trump can still win you the lead back.")
    if m.grows >= HARDLY:
        text = mark("Drive out their higher {kinds} now, while a trump can still win you the lead back.")
    return Reason(text, group=m.group)


def keeps_the_highest_back(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or is_void_known(s, m) or len(m.rest) < 2 or not s.is_top(m.rest[0]) or s.is_top(m.card):
        return None
    if len(s.higher_out(m.rest[1])) > 1:
        return None
    text = mark("Lose one {kind} first, and keep {own_object}. Then your next highest can win a trick too.")
    return Reason(text, m.rest[0], group=m.group) if m.wins(m.rest[0]) >= LIKELY and m.grows >= EVEN else None


def leads_low_from_a_high_card(s: Situation, m: Move) -> Reason | None:
    best = s.dearer(m.card)
    if not best or len(higher := s.higher_out(best)) != 1 or side_winners(s) or (m.group == TRUMPS and s.suits):
        return None
    text = mark("Lead low, and keep {own_object}. If {foe} falls first, yours is highest.")
    return Reason(text, best, higher[0]) if m.wins(best) >= 2 * HARDLY and m.is_trumped < PROBABLY else None


# Losing the trick, for the sake of other cards


def gives_up_the_lead(s: Situation, m: Move) -> Reason | None:
    """In an ending, a card that one other can catch does better if the others have to lead."""
    if len(s.hand) > ENDING or s.stock_size or m.wins_now >= MAYBE or not m.is_cheapest:
        return None
    for card in (card for card in m.kept if _can_be_caught(s, card)):
        leading = m.instead(card)
        if not leading or m.amount < leading.amount + HARDLY * s.board.objective.trick_size or m.wins(card) < EVEN:
            continue
        if s.group(card) == m.group and s.is_top(m.rest[0]) and len(s.hand) <= LONG:
            return Reason(mark("Lose this trick. The others must then lead, and {own} can win a trick too."), card)
        if m.group not in (s.group(card), TRUMPS):
            text = mark("Give up the lead. If you led {own_object}, {foe} could catch it.")
            return Reason(text, card, s.higher_out(card)[0])
    return None


def _can_be_caught(s: Situation, card: Card) -> bool:
    """Whether one higher card is out, and the hand can neither replace this one nor pull that one."""
    is_alone = sum(s.are_as_strong(card, other) for other in s.hand) == 1
    return len(s.higher_out(card)) == 1 and is_alone and not _is_freed_by_pulling(s, card)


def _is_freed_by_pulling(s: Situation, card: Card) -> bool:
    return s.is_trump(card) and sum(map(s.is_top, s.trumps)) >= len(s.still_out(TRUMPS))


def offers_a_small_card(s: Situation, m: Move) -> Reason | None:
    if m.is_trumped < EVEN or not m.rest or not s.is_top(m.rest[0]) or s.is_top(m.card) or m.wins(m.rest[0]) < HARDLY:
        return None
    if len(s.still_out(m.group)) <= len(s.later) or not m.is_lowest:
        return None
    text = mark("By now {kinds} may well be trumped. Risk only a small one, and keep {own_object}.")
    if is_void_known(s, m):
        text = mark("Somebody has no {suit} and may trump. Offer them a small one, and keep {own_object}.")
    return Reason(text, m.rest[0], group=m.group)


def empties_a_suit(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or len(m.rest) > 1 or m.ruffs(m.group) < HARDLY or not s.may_be_topped(s.mine(m.group)[0]):
        return None
    if len(s.trumps) > VERY_LONG or len(s.suits) == 1 or is_void_known(s, m):
        return None
    if not m.rest:
        return Reason(mark("It is your last {kind}. Once it is gone, you can trump that suit."), group=m.group)
    text = mark("You have only two {kinds}. Once they are gone, you can trump that suit.")
    is_shortest = len(s.suits) == len(Suit) - 1 and min(map(len, s.suits)) == 2
    return Reason(text, group=m.group) if is_shortest and m.wins(*m.rest) < MAYBE <= m.ruffs(m.group) else None


def keeps_the_best_chance(s: Situation, m: Move) -> Reason | None:
    """Of all cards that are not sure to win, only one has a real chance."""
    unsure = [card for card in m.kept if not (s.is_trump(card) and s.is_top(card))]
    if s.stock_size or not unsure or len(s.hand) > ENDING or m.wins_now >= MAYBE or not m.is_cheapest:
        return None
    hope = max(unsure, key=m.wins)
    if m.wins(hope) < max(HARDLY, LIKELY * m.wins(*unsure)) or hope in side_winners(s) or s.are_as_strong(hope, m.card):
        return None
    now = m.instead(hope)
    if m.group == TRUMPS or _is_freed_by_pulling(s, hope) or (now and now.wins_now + HARDLY > m.wins(hope)):
        return None
    if s.is_trump(hope) and not any(s.order.beats(hope, foe) for foe in s.still_out(TRUMPS)[:-1]):
        return None
    if s.is_trump(hope):
        text = mark("Let this card go. {own} has its best chance when somebody else leads.")
    elif s.is_top(hope) and now and now.is_trumped >= EVEN:
        text = mark("Keep {own_object} for later, as it would probably be trumped now.")
    elif m.wins(hope) >= MAYBE and s.may_be_topped(m.card) and not s.board.objective.counts_points:
        text = mark("This card will hardly win. Keep {own_object}, your best chance of an extra trick.")
    else:
        return None
    return Reason(text, hope)


def lets_the_others_lead(s: Situation, m: Move) -> Reason | None:
    """A loser from a worthless suit, where a high card in another suit does better if that suit is led to it."""
    if m.group == TRUMPS or m.wins_now >= MAYBE or side_winners(s) or len(s.higher_out(s.mine(m.group)[0])) < 2:
        return None
    waiting = (card for cards in s.suits if len(cards) > 1 for card in cards[:2] if _can_be_caught(s, card))
    hopes = (card for card in waiting if m.wins(card) >= EVEN and not s.may_trump(card.suit))
    card = max(hopes, key=lambda card: card.rank, default=None)
    text = mark("Losing this card gives nothing away. {own} does better when somebody else leads {suit}.")
    return Reason(text, card, group=card.suit) if card and card.rank >= Rank.QUEEN else None


def leads_low_from_length(s: Situation, m: Move) -> Reason | None:
    is_longest = m.group != TRUMPS and all(len(cards) <= len(m.rest) for cards in s.suits if m.card not in cards)
    if not is_longest or s.length(m.card) < LONG or not m.is_lowest or not s.dearer(m.card):
        return None
    if s.is_top(m.rest[0]) or is_void_known(s, m):
        return None
    if (m.grows < HARDLY and s.length(m.card) < VERY_LONG) or (
        s.are_touching(m.rest) and len(s.higher_out(m.rest[0])) <= 2
    ):
        return None
    text = mark("A low card of your long suit gives little away, and starts to drive out the higher {kinds}.")
    return Reason(text, group=m.group)


def may_cost_a_trump(s: Situation, m: Move) -> Reason | None:
    is_loser = m.group != TRUMPS and s.may_be_topped(m.card) and s.may_trump(m.group) and m.is_trumped >= EVEN
    text = mark("This card loses anyway. As somebody has no {suit}, it may even cost them a trump.")
    return Reason(text, group=m.group) if is_loser and m.is_lowest and not (m.rest and s.is_top(m.rest[0])) else None


def gives_up_a_loser(s: Situation, m: Move) -> Reason | None:
    if m.group == TRUMPS or m.wins_now >= 2 * HARDLY or not s.may_be_topped(m.card) or not m.is_lowest:
        return None
    if len(s.suits) == 1 and not s.trumps:
        best = s.dearer(m.card)
        return (
            Reason(mark("Lead low, as a higher {kind} could catch {own_object}."), best, group=m.group)
            if best and s.may_be_topped(best)
            else None
        )
    plain = [card for card in m.kept if s.group(card) not in (m.group, TRUMPS)]
    if s.trumps and s.is_top(s.trumps[-1]) and m.wins(*plain, *m.rest) >= HARDLY and not side_winners(s):
        text = mark("You must lose this card anyway. Do it now, while a trump can still win you the lead back.")
    elif len(s.trumps) > 1 and m.wins(*s.trumps) >= max(EVEN, m.amount / 2) and not side_winners(s):
        text = mark("This card is no loss. Give up the lead, as your trumps do better when the others lead.")
    elif m.wins(*plain) >= MAYBE and not side_winners(s) and any(len(s.higher_out(card)) <= 1 for card in plain):
        text = mark("This card is no loss. Give up the lead, and keep your high cards for when others lead.")
    else:
        return None
    return Reason(text)


def keeps_better_cards(s: Situation, m: Move) -> Reason | None:
    is_small = m.group != TRUMPS and m.is_lowest and len(s.higher_out(m.card)) > 2
    text = mark("Losing this card costs little, and you keep your better cards for later.")
    return Reason(text) if is_small and m.wins(*m.kept) >= EVEN else None
