"""55: why to lead a card that wins this trick, or prepares a later one."""

from game.ai.skills import Reason, Situation
from game.ai.skills.points_following import FAIR_CHANCE, is_short, why_risk
from game.ai.skills.points_leading import why_big_lead
from game.ai.skills.situation import BIG
from game.coach.open_ending import is_open
from game.coach.reasons.driving_out import drives_out_the_highest
from game.coach.reasons.move import EVEN, HARDLY, LIKELY, MAYBE, NEARLY_ALWAYS, PROBABLY, Move
from game.engine.cards import Card
from game.engine.order import TRUMPS
from game.messages import mark


def blanks(s: Situation) -> list[Card]:
    """The plain cards with no points."""
    return [card for card in s.hand if not s.worth(card) and not s.is_trump(card)]


def is_early(s: Situation) -> bool:
    """Whether cards are still drawn after the next trick."""
    return s.stock_size > s.board.players


def hidden_trumps(s: Situation) -> list[Card]:
    return [card for card in s.still_out(TRUMPS) if card != s.turn_up]


def big_card_at_risk(s: Situation, m: Move) -> Card | None:
    """A ten or an ace that only a trump can beat, and that gets home after this move."""
    big = (cards[0] for cards in s.suits if s.worth(cards[0]) >= BIG and s.is_top(cards[0]))
    return max((card for card in big if not s.is_sure(card) and m.wins(card) >= EVEN), key=m.brings, default=None)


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
    return why_big_lead(s, m.card) if m.odds >= LIKELY else tries_a_big_card(s, m)


def pulls_trumps(s: Situation, m: Move) -> Reason | None:
    tops, hidden = s.highest_trumps, hidden_trumps(s)
    if m.card not in tops or not s.anybody_may_hold(TRUMPS):
        return None
    prey = max((foe for foe in hidden if s.worth(foe) >= BIG), key=lambda foe: m.catches(foe, *tops), default=None)
    can_reach = len(tops) > 1 and s.stock_size <= 2 * s.board.players and len(hidden) <= len(tops) * len(s.others) + 1
    if prey and can_reach and m.catches(prey, *tops) >= (NEARLY_ALWAYS if is_open(s) else MAYBE):
        text = mark("You hold the highest trumps. Pull out the others' trumps, and you may catch {foe_object}.")
        return Reason(text, foe=prey)
    best = big_card_at_risk(s, m)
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
        return None
    elif is_top:
        text = mark("Only a trump can beat it. It brings its {points} home, or costs somebody a trump.")
    else:
        text = mark("It may well take the trick and bring its {points} home. If not, you lose few points.")
    return Reason(text, group=m.group, number=m.points)


def leads_the_highest_trump(s: Situation, m: Move) -> Reason | None:
    if m.group != TRUMPS or not s.is_sure(m.card) or (s.stock_size and not s.anybody_may_hold(TRUMPS)):
        return None
    best = big_card_at_risk(s, m)
    if not s.anybody_may_hold(TRUMPS):
        text = mark("The others have no trumps. It wins for sure, with all the points that they throw.")
    elif best and len(hidden_trumps(s)) <= 2 * len(s.others) * len(s.highest_trumps):
        text = mark("It wins for sure and pulls out trumps, so {own} gets home more easily.")
    elif m.grows >= EVEN and not is_early(s):
        text = mark("It takes this trick for sure, and leaves fewer trumps against the rest of yours.")
    elif m.points_added >= BIG:
        text = mark("It wins for sure, and the others will probably have to add many points to it.")
    elif m.points_added and any(map(s.worth, hidden_trumps(s))):
        text = mark("It wins for sure, and whoever has a trump must give you one, perhaps with points.")
    else:
        text = mark("It takes the trick for sure, and brings its own {points} home.")
    return Reason(text, best, number=m.points)


def tries_a_big_card(s: Situation, m: Move) -> Reason | None:
    if m.points < BIG:
        return None
    hidden = [card for card in s.higher_out(m.card) if card != s.turn_up]
    if hidden and is_early(s):
        text = mark("Later {foe} could catch it. Try it now, while that card may still be undrawn.")
        return Reason(text, foe=hidden[0]) if not m.rest and m.wins_now >= MAYBE and not is_short(s, m.card) else None
    if any(other.wins(m.card) > m.wins_now + HARDLY for other in m.others):
        return None  # it would be safer later
    may_wait = not s.stock_size and s.is_top(m.card)  # for the others to run out of cards or trumps
    if not may_wait and (m.odds >= MAYBE or (s.is_top(m.card) and m.wins_now >= HARDLY and s.may_win(m.card))):
        return why_risk(s, m.card)
    if m.group != TRUMPS and not s.may_be_topped(m.card) and m.odds >= HARDLY:
        text = mark("Only a trump can beat it. It brings its {points} home, or costs somebody a trump.")
        return Reason(text, number=m.points)
    best = max(s.trumps, key=m.brings, default=None)
    if not best or m.group == TRUMPS or m.wins(best) < MAYBE or blanks(s):
        return None
    return Reason(mark("It is probably lost, now or later. Give it up, and keep {own_object} for a later trick."), best)


# Preparing a later trick


def prepares_a_catch(s: Situation, m: Move) -> Reason | None:
    """A card that is kept catches a ten or an ace later, which happens less often after another card."""
    catch = None if is_early(s) else m.best_catch(m.kept)
    if not catch or catch.share < LIKELY:
        return None
    if s.group(catch.own) != s.group(catch.foe) and not (s.is_trump(catch.own) and is_open(s)):
        return None
    if not any(other.catches(catch.foe, *s.hand) + MAYBE < catch.share for other in m.others):
        return None
    if s.is_sure(m.card):
        text = mark("It takes this trick, and later {own} can catch {foe_object}.")
    elif m.wins_now < MAYBE:
        text = mark("Give up this trick. Then {own} can later catch {foe_object}.")
    else:
        return None
    return Reason(text, catch.own, catch.foe)


def frees_a_high_card(s: Situation, m: Move) -> Reason | None:
    """Driving out the highest card costs points, so it has to free a ten or a trump."""
    if not m.rest or m.points >= BIG or is_early(s) or s.is_top(m.rest[0]) or not s.may_be_topped(m.card):
        return None
    if m.group == TRUMPS and len(s.still_out(TRUMPS)) == 1 and (best := big_card_at_risk(s, m)):
        return Reason(mark("Drive out their last trump, so that nobody can trump {own_object}."), best)
    if m.group != TRUMPS and (is_short(s, m.card) or len(s.still_out(m.group)) <= len(s.later) + 1):
        return None
    higher = s.higher_out(m.rest[0])
    if s.worth(m.rest[0]) >= BIG and len(higher) == 1 and m.drives_out(higher) >= LIKELY and m.grows >= MAYBE:
        return Reason(mark("Use it to drive out {foe_object}. Then {own} is highest."), m.rest[0], higher[0])
    return drives_out_the_highest(s, m)


def clears_the_way(s: Situation, m: Move) -> Reason | None:
    """It costs the others a trump, after which the hand's other cards win."""
    out = s.still_out(TRUMPS)
    if s.stock_size or len(m.kept) < 2 or m.wins_now >= MAYBE or not out:
        return None
    text = mark("It forces out a trump, and after that you can probably take all the other tricks.")
    return Reason(text) if min(m.drives_out(out), m.takes_the_rest) >= NEARLY_ALWAYS else None
