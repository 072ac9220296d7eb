"""The landscapes under the journey's path, one for each chapter.

The game draws its path over y 165 to 425, so that band is plain ground. Landmarks stand on the horizon and at the
sides. The bottom stays bare behind the owl.
"""

from tools.art.maps import countryside, faraway, waterside
from tools.art.maps.land import HEIGHT, WIDTH
from tools.art.svg import document

LANDSCAPES = {
    "meadow": countryside.meadow,
    "orchard": countryside.orchard,
    "river": waterside.river,
    "village": countryside.village,
    "harbour": waterside.harbour,
    "forest": countryside.forest,
    "island": waterside.island,
    "farm": countryside.farm,
    "desert": faraway.desert,
    "cave": faraway.cave,
    "snow": faraway.snow,
    "castle": faraway.castle,
}


def files() -> dict[str, str]:
    return {f"art/maps/{key}.svg": document(WIDTH, HEIGHT, *draw()) for key, draw in LANDSCAPES.items()}
