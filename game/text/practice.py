"""What the owl says in practice."""

from collections.abc import Sequence

from game.ai.skills import Reason, Skill
from game.coach.grades import missing
from game.coach.hints import explained
from game.coach.practice import Practice
from game.engine.actions import Action, Play
from game.engine.cards import Rank
from game.messages import mark
from game.text.reasons import word_reason
from game.text.skills import skill_name, skill_rule
from game.text.words import Words

_CHEERS = (mark("Yes!"), mark("Well done!"), mark("That’s it!"))


def title(skills: Sequence[Skill], words: Words) -> str:
    return skill_name(skills[0], words) if len(skills) == 1 else words.say("Mixed practice")


def introduction(skills: Sequence[Skill], words: Words) -> str:
    if len(skills) == 1:
        return words.say("Let’s practise! {rule}", rule=skill_rule(skills[0], words))
    return words.say("Let’s mix things up! Look closely each time, and find the best move.")


def task(position: Practice, words: Words) -> str:
    """For a card to play. Whoever comes from a full game cannot know where a little pack ends."""
    board = position.view.board
    said = [words.say("Remember the last trick.")] if board.tricks else []
    said.append(words.say("Which card is best here?"))
    if (highest := max(card.rank for card in board.rules.pack)) <= Rank.TEN:
        said.append(words.say("The cards only go up to {number}.", number=int(highest)))
    return " ".join(said)


def praise(position: Practice, played: Action, number: int, words: Words) -> str:
    """For the right move in the position with that number."""
    hinted, reason = position.advice.actions[0], position.advice.reason
    if isinstance(hinted, Play) and played != hinted:
        # The skill's words are about the hinted card, and may be untrue of this one.
        reason = Reason(mark("It is just as good as {own}."), hinted.card)
    elif played != hinted:
        reason = (explained(position.view, [played]) or position.advice).reason
    cheer = words.say(_CHEERS[number % len(_CHEERS)])
    return f"{cheer} {word_reason(reason, words)}" if reason else cheer


def miss(position: Practice, tries: int, words: Words) -> str:
    """First the skill's rule, and from the second wrong move on the card that follows it."""
    if tries == 1:
        return words.say("Not quite. {rule} Try again!", rule=skill_rule(position.skill, words))
    return word_reason(missing(position.view, position.advice), words)


def verdict(right: int, positions: int, words: Words) -> str:
    if right == positions:
        return words.say("Every one right at the first try, all by yourself!")
    if right:
        return words.say("You found {right} of {all} all by yourself. Well practised!", right=right, all=positions)
    return words.say("You kept going to the end. Next time, try to find one all by yourself!")
