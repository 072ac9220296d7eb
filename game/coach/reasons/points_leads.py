"""55: why to lead a card."""

from game.ai.skills import Reason, Situation
from game.ai.skills.points_following import FAIR_CHANCE, is_short, why_risk
from game.ai.skills.points_leading import why_big_lead
from game.ai.skills.situation import BIG
from game.coach.open_ending import is_open
from game.coach.reasons.move import EVEN, HARDLY, LIKELY, MAYBE, NEARLY_ALWAYS, PROBABLY, Move
from game.coach.reasons.side_leads import drives_out_the_highest
from game.engine.cards import Card
from game.engine.order import TRUMPS
from game.messages import mark


def _blanks(s: Situation) -> list[Card]:
    """The plain cards with no points."""
    return [card for card in s.hand if not s.worth(card) and not s.is_trump(card)]


def _guarded_ten(s: Situation, card: Card) -> Card | None:
    """The ten that would be left alone against its ace, if this card went."""
    ten = s.mine(s.group(card))[0]
    return ten if ten != card and s.worth(ten) >= BIG and s.length(ten) == 2 and s.higher_out(ten) else None


def _is_early(s: Situation) -> bool:
    """Whether cards are still drawn after the next trick."""
    return s.stock_size > s.board.players


def _hidden_trumps(s: Situation) -> list[Card]:
    return [card for card in s.still_out(TRUMPS) if card != s.turn_up]


def _big_card_at_risk(s: Situation, m: Move) -> Card | None:
    """A ten or an ace that only a trump can beat, and that gets home after this move."""
    big = (cards[0] for cards in s.suits if s.worth(cards[0]) >= BIG and s.is_top(cards[0]))
    return max((card for card in big if not s.is_sure(card) and m.wins(card) >= EVEN), key=m.brings, default=None)


def _pulls_the_last_trump(s: Situation, m: Move) -> bool:
    out = s.still_out(TRUMPS)
    return len(out) == 1 and s.are_all_held and m.group == TRUMPS and not s.is_top(m.card)


# Winning the trick


def catches_now(s: Situation, m: Move) -> Reason | None:
    catch = m.best_catch([m.card])
    if not catch or catch.share < PROBABLY or s.group(catch.foe) != m.group or m.odds < LIKELY:
        return None
    if not s.is_sure(m.card):
        text = mark("It will probably win, and may catch {foe_object} too, as the others must follow suit.")
    elif s.are_all_held and s.still_out(m.group) == (catch.foe,):
        text = mark("It wins for sure, and catches {foe_object}, the last {kind} still out.")
    else:
        text = mark("It wins for sure, and may catch {foe_object} too, as the others must follow suit.")
    return Reason(text, foe=catch.foe, group=m.group)


def brings_points_home(s: Situation, m: Move) -> Reason | None:
    is_likely = m.group != TRUMPS and s.is_top(m.card) and m.odds >= PROBABLY
    if m.points < BIG or not (is_likely or s.is_sure(m.card)):
        return None
    return why_big_lead(s, m.card) if m.odds >= LIKELY else why_risk(s, m.card)


def pulls_trumps(s: Situation, m: Move) -> Reason | None:
    tops, hidden = [card for card in s.trumps if s.is_top(card)], _hidden_trumps(s)
    if m.card not in tops or not s.anybody_may_hold(TRUMPS):
        return None
    prey = max((foe for foe in hidden if s.worth(foe) >= BIG), key=lambda foe: m.catches(foe, *tops), default=None)
    if (
        prey
        and len(tops) > 1
        and s.stock_size <= 2 * s.board.players
        and m.catches(prey, *tops) >= MAYBE
        and len(hidden) <= len(tops) * s.board.players
    ):
        text = mark("You hold the highest trumps. Pull out the others' trumps, and you may catch {foe_object}.")
        return Reason(text, foe=prey)
    best = _big_card_at_risk(s, m)
    can_pull_all = len(hidden) <= len(s.others) * len(tops) + s.stock_size // 6  # some lie in the stock
    text = mark("Nobody can beat it, and it pulls out trumps that could beat {own_object}.")
    return Reason(text, best) if best and can_pull_all else None


def wins_with_a_small_card(s: Situation, m: Move) -> Reason | None:
    is_top = not s.may_be_topped(m.card)
    if m.points >= BIG or m.group == TRUMPS or m.odds < (FAIR_CHANCE if is_top and m.points else PROBABLY):
        return None
    if s.is_sure(m.card):
        text = mark("Nobody else has a higher {kind} or can trump it, so it wins for sure.")
    elif not m.points:
        text = mark("It risks no points, and may well take the trick.")
    elif is_top:
        text = mark("Only a trump can beat it. It brings its {points} home, or costs somebody a trump.")
    else:
        text = mark("It may well take the trick and bring its {points} home. If not, you lose few points.")
    return Reason(text, group=m.group, number=m.points)


def leads_the_highest_trump(s: Situation, m: Move) -> Reason | None:
    if m.group != TRUMPS or not s.is_sure(m.card) or (s.stock_size and not s.anybody_may_hold(TRUMPS)):
        return None
    best = _big_card_at_risk(s, m)
    if not s.anybody_may_hold(TRUMPS):
        text = mark("The others have no trumps. It wins for sure, with all the points that they throw.")
    elif best and len(_hidden_trumps(s)) <= 2 * len(s.others) * sum(map(s.is_top, s.trumps)):
        text = mark("It wins for sure and pulls out trumps, so {own} gets home more easily.")
    elif m.grows >= EVEN and not _is_early(s):
        text = mark("It takes this trick for sure, and leaves fewer trumps against the rest of yours.")
    elif m.points_added >= BIG:
        text = mark("It wins for sure, and the others will probably have to add many points to it.")
    elif any(map(s.worth, _hidden_trumps(s))):
        text = mark("It wins for sure, and whoever has a trump must give you one, perhaps with points.")
    else:
        text = mark("It takes the trick for sure, and brings its own {points} home.")
    return Reason(text, best, number=m.points)


def tries_a_big_card(s: Situation, m: Move) -> Reason | None:
    if m.points < BIG:
        return None
    hidden = [card for card in s.higher_out(m.card) if card != s.turn_up]
    if hidden and _is_early(s):
        text = mark("Later {foe} could catch it. Try it now, while that card may still be undrawn.")
        return Reason(text, foe=hidden[0]) if not m.rest and m.wins_now >= MAYBE and not is_short(s, m.card) else None
    if m.odds >= MAYBE or (s.is_top(m.card) and m.wins_now >= HARDLY and s.may_win(m.card)):
        return why_risk(s, m.card)
    best = m.helped_card() or max(m.kept, key=m.brings)
    if m.wins(best) >= MAYBE and not s.are_as_strong(best, m.card) and not (_blanks(s) and s.is_top(m.card)):
        text = mark("It is probably lost, now or later. Give it up, and keep {own_object} for a later trick.")
        return Reason(text, best)
    text = mark("It will probably be trumped, now or later. Now that at least costs the others a trump.")
    return Reason(text) if m.group != TRUMPS and s.is_top(m.card) else None


# Preparing a later trick


def prepares_a_catch(s: Situation, m: Move) -> Reason | None:
    """A card that is kept catches a ten or an ace later, which happens less often after another card."""
    catch = m.best_catch(m.kept)
    if not catch or catch.share < LIKELY or _is_early(s):
        return None
    if s.group(catch.own) != s.group(catch.foe) and not (s.is_trump(catch.own) and is_open(s)):
        return None
    if not any(other.catches(catch.foe, *s.hand) + MAYBE < catch.share for other in m.others):
        return None
    if s.is_sure(m.card):
        text = mark("It takes this trick, and later {own} can catch {foe_object}.")
    elif not s.led and _pulls_the_last_trump(s, m):
        text = mark("It forces out their last trump. Then {own} can catch {foe_object}.")
    elif m.wins_now < MAYBE:
        text = mark("Give up this trick. Then {own} can later catch {foe_object}.")
    else:
        return None
    return Reason(text, catch.own, catch.foe)


def frees_a_high_card(s: Situation, m: Move) -> Reason | None:
    """Driving out the highest card costs points, so it has to free a ten or a trump."""
    if not m.rest or m.points >= BIG or s.is_top(m.rest[0]) or s.is_top(m.card) or is_short(s, m.card):
        return None
    if m.group == TRUMPS and len(s.still_out(TRUMPS)) == 1 and (best := _big_card_at_risk(s, m)):
        return Reason(mark("Drive out their last trump, so that nobody can trump {own_object}."), best)
    if m.group != TRUMPS and (_is_early(s) or len(s.still_out(m.group)) <= len(s.later) + 1):
        return None
    higher = s.higher_out(m.rest[0])
    if s.worth(m.rest[0]) >= BIG and len(higher) == 1 and m.drives_out(higher) >= LIKELY and m.grows >= MAYBE:
        return Reason(mark("Use it to drive out {foe_object}. Then {own} is highest."), m.rest[0], higher[0])
    return drives_out_the_highest(s, m)


def clears_the_way(s: Situation, m: Move) -> Reason | None:
    """It costs the others a trump, after which the hand's other cards win."""
    out, higher = s.still_out(TRUMPS), s.higher_out(m.card)
    if s.stock_size or m.wins_now >= MAYBE or not out or m.drives_out(out) < NEARLY_ALWAYS:
        return None
    if m.takes_the_rest >= NEARLY_ALWAYS and len(m.kept) > 1:
        if m.group == TRUMPS and len(higher) == 1:
            return Reason(
                mark("Let {foe_object} have this cheap card. Then you can take all the other tricks."), foe=higher[0]
            )
        return Reason(mark("It forces out a trump, and after that you can probably take all the other tricks."))
    best = m.helped_card()
    if best is None or (s.is_trump(best) and s.is_top(best)):
        return None
    return (
        Reason(mark("It forces out their last trump. Then {own} can win a trick."), best)
        if _pulls_the_last_trump(s, m)
        else None
    )


# Risking little


def _brings_out_the_ace(s: Situation, m: Move) -> Reason | None:
    higher = s.higher_out(m.card)
    if len(higher) != 1 or not m.twin or s.worth(m.rest[0]) < BIG or s.is_top(m.rest[0]) or m.grows < HARDLY:
        return None
    return Reason(mark("It risks few points. If it brings out {foe_object}, {own} is highest."), m.rest[0], higher[0])


def risks_nothing(s: Situation, m: Move) -> Reason | None:
    """While cards are drawn, it is the player who does not lead who picks the tricks to win."""
    if m.card not in _blanks(s) or not s.stock_size or (_guarded_ten(s, m.card) and len(_blanks(s)) > 1):
        return None
    if not _is_early(s) and not s.may_be_topped(m.card):
        return Reason(mark("It risks no points, and to take it somebody must spend a trump."))
    if any(map(s.worth, m.kept)):
        return Reason(mark("It risks no points, and you keep your better cards for when somebody else leads."))
    if s.trumps:
        return Reason(mark("It risks no points, and you keep {own_object} to trump a richer trick."), s.trumps[0])
    return Reason(mark("None of your cards is worth points, so it hardly matters which one you lead."))


def risks_little(s: Situation, m: Move) -> Reason | None:
    if m.points >= BIG or m.group == TRUMPS or m.points > min(s.worth(cards[-1]) for cards in s.suits):
        return None
    if not s.stock_size and not s.anybody_may_hold(m.group) and any(s.worth(foe) >= BIG for foe in s.still_out(TRUMPS)):
        return None  # it invites somebody to trump a ten or an ace home
    if _is_early(s) and not s.may_be_topped(m.card):
        return Reason(mark("To take it, somebody must spend a trump, and you risk few points."))
    if _is_early(s) and m.points and (reason := _brings_out_the_ace(s, m)):
        return reason
    if _is_early(s) and any(s.worth(card) > m.points or s.is_trump(card) for card in m.kept):
        return Reason(mark("It risks few points, and you keep your better cards for when somebody else leads."))
    if s.frees_to_trump(m.card) and m.ruffs(m.group) >= MAYBE:
        return Reason(mark("It risks little, and with your last {kind} gone, you can trump that suit."), group=m.group)
    best = max(s.trumps, key=m.brings, default=None)
    if not best or m.wins(best) < MAYBE or m.brings(best) < BIG * m.wins(best):
        return None
    if (len(s.trumps) == 1 and m.wins(best) >= EVEN) or s.is_top(best):
        return Reason(mark("It risks little, and you keep {own_object} to take a richer trick later."), best)
    text = mark("It risks little, and you keep your trumps to take richer tricks later.")
    return Reason(text) if len(s.trumps) > 1 else None


def leads_a_small_trump(s: Situation, m: Move) -> Reason | None:
    """Where the other cards would risk more."""
    if m.group != TRUMPS or s.is_top(m.card) or m.points >= BIG or _blanks(s):
        return None
    best, higher = _big_card_at_risk(s, m), s.higher_out(m.card)
    if not s.suits and m.card == s.trumps[-1] and s.is_top(s.trumps[0]):
        return Reason(mark("Risk your lowest trump, as {own} can take a richer trick later."), s.trumps[0])
    if not s.suits and m.card == s.trumps[-1] and m.wins(*m.rest) >= HARDLY:
        text = mark("You have only trumps, and higher ones are out. Risk the lowest, and keep {own_object} for later.")
        return Reason(text, max(m.rest, key=m.brings))
    if best and not _is_early(s) and len(_hidden_trumps(s)) <= len(s.others) * len(s.trumps) + 1:
        return Reason(mark("It costs little, and pulls out trumps that could beat {own_object}."), best)
    if not s.stock_size or not s.suits or any(s.worth(cards[-1]) <= m.points for cards in s.suits):
        return None
    if m.points > min(map(s.worth, s.trumps)) or any(
        s.is_top(cards[0]) and s.chance(cards[0]) >= LIKELY for cards in s.suits
    ):
        return None
    if len(higher) == 1:
        return Reason(mark("Only {foe} can beat it, and any other suit would risk more points."), foe=higher[0])
    return Reason(mark("This trump risks few points, and any other suit would risk more."))


def gives_up_a_trump(s: Situation, m: Move) -> Reason | None:
    if m.group != TRUMPS or m.points >= BIG:
        return None
    best = max(filter(s.higher_out, m.rest), key=m.brings, default=None)
    if not m.points and len(s.later) > 2 and len(_hidden_trumps(s)) > len(s.later):
        return Reason(mark("It risks no points, and pulls out several of the others' trumps at once."))
    if best and m.wins(best) >= MAYBE and m.drives_out(s.higher_out(best)) >= PROBABLY:
        text = mark("Give up this trump to drive out a higher one. Then {own} has a better chance.")
        return Reason(
            mark("It wins or drives out a higher trump. Then {own} has a better chance.") if m.odds >= MAYBE else text,
            best,
        )
    best = max(m.kept, key=m.brings)
    text = mark("Whoever has a trump must play one. Then fewer are left to trump {own_object}.")
    return Reason(text, best) if not s.is_trump(best) and m.wins(best) >= MAYBE else None


def loses_least(s: Situation, m: Move) -> Reason | None:
    if m.points >= BIG or m.group == TRUMPS:
        return None
    if not s.may_be_topped(m.card) and m.rest and s.worth(m.rest[0]) >= BIG and m.wins(m.rest[0]) >= MAYBE:
        text = mark("Somebody may well trump {suit}. Let this cheap card cost them the trump, and keep {own_object}.")
        return Reason(text, m.rest[0], group=m.group)
    if not s.may_be_topped(m.card):
        if not m.points:
            return Reason(mark("It risks no points, and to take it somebody must spend a trump."))
        return Reason(mark("To take it, somebody must spend a trump, and you risk few points."))
    for guard in _blanks(s) if m.points else ():
        if ten := _guarded_ten(s, guard):
            return Reason(mark("It costs few points at most. Keep {own_object} to protect {foe_object}."), guard, ten)
    if not m.points:
        return Reason(mark("Your lead may well be beaten, so lead a card with no points."))
    if m.points == min(map(s.worth, s.hand)):
        return Reason(mark("Your lead may well be beaten, so risk as few points as you can."))
    if reason := _brings_out_the_ace(s, m):
        return reason
    if s.frees_to_trump(m.card) and m.ruffs(m.group) >= HARDLY:
        return Reason(mark("It risks little, and with your last {kind} gone, you can trump that suit."), group=m.group)
    if s.has_run_out(m.group) and m.wins_now >= EVEN and m.odds >= HARDLY:
        text = mark("The other player had no {suit} before, so it may well bring its {points} home.")
        return Reason(text, group=m.group, number=m.points) if len(s.later) == 1 else None
    return None
