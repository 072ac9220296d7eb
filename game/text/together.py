"""What is said when several people play at one screen."""

from collections.abc import Sequence

from game.messages import mark
from game.text.table import Names
from game.text.words import Words

_ANIMALS = {
    "cat": mark("Cat"),
    "dog": mark("Dog"),
    "panda": mark("Panda"),
    "mouse": mark("Mouse"),
    "lion": mark("Lion"),
    "penguin": mark("Penguin"),
    "pig": mark("Pig"),
    "koala": mark("Koala"),
}


def name_in_company(name: str, portrait: str, words: Words) -> str:
    """Among several people nobody is "You", so whoever has no name goes by their animal."""
    return name or words.say(_ANIMALS.get(portrait, _ANIMALS["cat"]))


def head_starts(scores: Sequence[int], names: Names, words: Words) -> str:
    ahead = [(name, score) for name, score in zip(names.by_seat, scores, strict=False) if score]
    if len(ahead) > 1:
        return words.say("Head starts: {scores}.", scores=", ".join(f"{name} {score}" for name, score in ahead))
    return "".join(
        words.count("{name} has a head start of {n} point.", "{name} has a head start of {n} points.", n, name=name)
        for name, n in ahead
    )


def call(name: str | None, words: Words) -> tuple[str, str]:
    """The title of a hand-over to that person or to everybody, and the line under it."""
    if name is None:
        return words.say("Everybody, look!"), words.say("The round is over. Here comes the last trick.")
    return words.say("{name}, it is your turn!", name=name), words.say("Everybody else, please look away.")


def instead_of_secret(is_refusal: bool, words: Words) -> str:
    """Spoken in place of words about somebody's cards, as the others look away but still listen."""
    if is_refusal:
        return words.say("Take one of the cards that light up.")
    return words.say("Psst! This is just for you. Look at the cards that I show you.")
