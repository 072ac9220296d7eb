"""The certificate for a finished chapter of the journey."""

from datetime import date

from game.coach.journey import Chapter, chapters
from game.session import journey
from game.storage.profiles import Profile
from game.text.dates import full_date
from game.text.words import Words
from game.ui.printed.page import Printed, page, picture, tag

_LONG_NAME = 12  # characters; as many of the widest fit on the line


def certificate(profile: Profile, chapter: Chapter, today: date, words: Words) -> Printed:
    """Without a name it has a line to write one on."""
    title, number = words.say("Certificate"), chapters().index(chapter) + 1
    stars = sum(journey.stars_of(profile, stop) for stop in chapter.stops)
    sheet = tag(
        "main.certificate",
        tag("div.garland", *[picture("art/garland")] * 3),
        tag("h1", title),
        tag("div.display.child" + ".long" * (len(profile.name) > _LONG_NAME), tag("bdi", profile.name or "_" * 18)),
        tag("p", words.say("has finished chapter {number} of the Stichfest journey:", number=number)),
        tag("h2", words.say(chapter.title)),
        tag(
            "div.landscape",
            picture(f"art/maps/{chapter.key}", "img.map"),
            picture(f"art/portraits/{profile.portrait}-winning", "img.portrait"),
            picture(f"art/souvenirs/{chapter.key}", "img.souvenir"),
        ),
        tag("p.display", tag("span.star", "★ "), words.count("{n} star collected", "{n} stars collected", stars)),
        tag(
            "div.signed",
            tag("div", full_date(today, words), tag("small", words.say("Date"))),
            picture("art/owl/winning"),
            tag("div", tag("small", words.say("Signed by a proud grown-up"))),
        ),
    )
    return page(f"{title} {number}", f"{title}: {words.say(chapter.title)}", sheet, words)
