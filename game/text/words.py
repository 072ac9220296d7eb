"""Translation. English is the source language; every other one is a folder of gettext catalogues."""

import gettext
from collections.abc import Sequence
from functools import cache

from game.assets import ASSETS
from game.messages import UserError, excerpt, mark

LANGUAGES = {"en": "English", "de": "Deutsch"}


class Words:
    """Whole sentences in one language. Values fill the {fields} and are never read as a format."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = gettext.NullTranslations()
        for path in sorted((ASSETS / "locale" / code).glob("*.mo")):
            with path.open("rb") as file:
                self._catalogue.add_fallback(gettext.GNUTranslations(file))

    def say(self, message: str, /, **fields: object) -> str:
        return self._catalogue.gettext(message).format(**fields)

    def say_as(self, context: str, message: str, /, **fields: object) -> str:
        """For English words with several translations, such as a card's name in each German case."""
        return self._catalogue.pgettext(context, message).format(**fields)

    def count(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """Picks the form for n, which also fills {n}."""
        return self._catalogue.ngettext(one, many, abs(n)).format(n=number(n), **fields)

    def listing(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])

    def error_text(self, error: UserError) -> str:
        return self.say(error.template, **error.fields)


@cache
def language(code: str) -> Words:
    if code not in LANGUAGES:
        raise UserError(
            mark('there is no language "{code}"; there are {codes}'), code=excerpt(code), codes=", ".join(LANGUAGES)
        )
    return Words(code)


def number(n: int, signed: bool = False) -> str:
    """With a real minus sign, as a hyphen is easily overlooked."""
    return f"−{-n}" if n < 0 else f"+{n}" if signed and n else str(n)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
