"""What the printed pages are made of. A `str` is always text; only `Html` is markup."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from game.assets import ASSETS
from game.engine.cards import Card
from game.text.words import Words
from game.ui.kit.lettering import FONTS, font_path


@dataclass(frozen=True)
class Html:
    markup: str


class Printed(NamedTuple):
    file_stem: str  # never holds what a user typed
    content: bytes


def tag(name: str, *children: Html | str, **attributes: str) -> Html:
    """`name` may have classes after it, as in "td.target"."""
    element, *classes = name.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    opening = " ".join([element, *(f'{key}="{escape(value)}"' for key, value in attributes.items())])
    inner = "".join(child.markup if isinstance(child, Html) else escape(child) for child in children)
    return Html(f"<{opening}>" if element in ("img", "meta") else f"<{opening}>{inner}</{element}>")


def picture(path: str, name: str = "img", alt: str = "") -> Html:
    """assets/PATH.svg"""
    return tag(name, src=_data_url("image/svg+xml", (ASSETS / f"{path}.svg").read_bytes()), alt=alt)


def card_picture(card: Card | None, words: Words, is_lifted: bool = False) -> Html:
    path = f"cards/{words.code}/{card}"
    path = path if (ASSETS / f"{path}.svg").is_file() else f"cards/{card or 'back'}"
    return picture(path, "img.card.lifted" if is_lifted else "img.card", str(card or ""))


def header(title: str, line: str) -> Html:
    return tag("header", picture("art/app-icon"), tag("div", tag("h1", title), tag("p", line)), tag("b", "Stichfest"))


def page(file_stem: str, title: str, sheet: Html, words: Words) -> Printed:
    fonts = "".join(
        f"@font-face{{font-family:{name};src:url({_data_url('font/ttf', font_path(name).read_bytes())})}}"
        for name in FONTS
    )
    style = Html((ASSETS / "print.css").read_text("utf-8") + fonts)
    head = tag("head", tag("meta", charset="utf-8"), tag("title", title), tag("style", style))
    body = tag("body", tag("button", words.say("Print"), onclick="print()"), sheet)
    document = "<!doctype html>" + tag("html", head, body, lang=words.code).markup
    return Printed(file_stem, document.encode(errors="replace"))  # a name may hold half an emoji


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
