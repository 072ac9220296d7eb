import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from tools.art.__main__ import main
from tools.art.cards import LAYOUTS, RANKS
from tools.art.catalogue import files
from tools.art.courts import COURTS
from tools.art.maps import LANDSCAPES
from tools.art.motifs import SUITS
from tools.art.palette import CREAM, FOUR_COLOUR_INKS, SUIT_INKS
from tools.art.souvenirs import SOUVENIRS

ROOT = Path(__file__).parents[2]
ASSETS = ROOT / "assets"
FILES = files()
PICTURES = {name: text for name, text in FILES.items() if name.endswith(".svg")}
FACES = [name for name in PICTURES if name.startswith("cards/") and name != "cards/back.svg"]

DRAWN_TAGS = {"svg", "g", "path", "circle", "ellipse", "rect"}
GEOMETRY = {"viewBox", "width", "height", "transform", "d", "x", "y", "cx", "cy", "r", "rx", "ry"}
PAINT = {"fill", "fill-rule", "opacity", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}


def named(*prefixes):
    found = [name for name in PICTURES if name.startswith(prefixes)]
    assert found
    return found


def pixels(name, size):
    """Rows of RGBA, as the game's loader draws them."""
    surface = pygame.image.load_sized_svg(io.BytesIO(PICTURES[name].encode()), size)
    flat = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return flat.reshape(surface.get_height(), surface.get_width(), 4).astype(int)


def colours(name):
    return set(re.findall(r"#[0-9a-fA-F]+", PICTURES[name]))


def inked(name):
    return (pixels(name, (250, 350))[..., :3] == list(bytes.fromhex(SUIT_INKS[name[-5]][1:]))).all(axis=2)


def shrunk(mask, radius):
    steps = range(-radius, radius + 1)
    return np.all([np.roll(mask, (x, y), (0, 1)) for x in steps for y in steps if x * x + y * y <= radius**2], axis=0)


def luminance(colour):
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def test_the_committed_files_are_what_the_generator_draws():
    on_disk = (path for folder in ("art", "cards") for path in (ASSETS / folder).rglob("*.*"))
    committed = {path.relative_to(ASSETS).as_posix(): path for path in on_disk if path.suffix in (".svg", ".json")}
    assert committed.keys() == FILES.keys()
    stale = [name for name, path in committed.items() if path.read_text(encoding="utf-8") != FILES[name]]
    assert not stale, "run python -m tools.art"


def test_the_command_writes_every_file_and_a_small_contact_sheet(tmp_path):
    main(["--root", str(tmp_path)])
    assert all((tmp_path / "assets" / name).read_bytes() == text.encode() for name, text in FILES.items())
    assert (tmp_path / "docs" / "images" / "pack.png").stat().st_size < 400_000


def test_nothing_is_used_that_the_loader_drops():
    for name, text in PICTURES.items():
        for element in ElementTree.fromstring(text).iter():
            assert element.tag.rpartition("}")[2] in DRAWN_TAGS, name
            assert element.attrib.keys() <= GEOMETRY | PAINT, name


def test_no_two_pictures_are_alike_but_for_the_kings_whose_letter_is_the_same_in_german():
    assert len(set(PICTURES.values())) == len(PICTURES) - len(SUITS)


def test_the_pack_is_complete():
    english = {f"cards/{rank}{suit}.svg" for rank in "23456789TJQKA" for suit in "CSHD"}
    german = {f"cards/de/{rank}{suit}.svg" for rank in "JQK" for suit in "CSHD"}
    assert set(FACES) == english | german
    assert all('viewBox="0 0 250 350"' in PICTURES[name] for name in named("cards/"))
    assert len({court.animal for court in COURTS.values()}) == 12


@pytest.mark.parametrize(("rank", "count"), list(zip(RANKS, range(2, 11), strict=False)))
def test_a_number_card_shows_its_count_of_separate_pips(rank, count):
    assert len(LAYOUTS[rank]) == count
    for suit in SUITS:
        panel = pygame.Surface((114, 350), depth=8)
        pygame.surfarray.blit_array(panel, inked(f"cards/{rank}{suit}.svg")[:, 68:182].T.astype(np.uint8))
        panel.set_colorkey(0)
        assert len(pygame.mask.from_surface(panel).connected_components(200)) == count


def test_the_strip_that_shows_in_a_fan_tells_every_card_apart():
    strips = {name: inked(name)[:135, :68] for name in FACES if not name.startswith("cards/de/K")}
    assert len({strip.tobytes() for strip in strips.values()}) == len(strips)
    assert not [name for name, strip in strips.items() if strip[:, -2:].any()]


def test_courts_and_the_back_are_the_same_either_way_up():
    for name in named("cards/J", "cards/Q", "cards/K", "cards/back"):
        card = pixels(name, (250, 350))
        assert np.abs(card - card[::-1, ::-1]).mean() < 3, name


def test_an_ink_appears_only_on_its_own_suit():
    assert json.loads(FILES["cards/four-colour.json"]) == {SUIT_INKS[suit]: FOUR_COLOUR_INKS[suit] for suit in SUITS}
    assert len(set(SUIT_INKS.values())) == len(set(FOUR_COLOUR_INKS.values())) == 4
    for name in PICTURES:
        own = {SUIT_INKS[name[-5]]} if name in FACES or name.startswith("art/suits/") else set()
        assert colours(name) & set(SUIT_INKS.values()) == own, name


@pytest.mark.parametrize("ink", [*SUIT_INKS.values(), *FOUR_COLOUR_INKS.values()])
def test_inks_stand_out_from_the_card(ink):
    assert (luminance(CREAM) + 0.05) / (luminance(ink) + 0.05) >= 4.5


def test_icons_are_white_so_that_they_can_be_tinted():
    for name in named("art/icons/"):
        assert colours(name) == {"#ffffff"}, name
        assert 'viewBox="0 0 24 24"' in PICTURES[name]


def test_free_standing_pictures_are_not_cut_off_by_their_box():
    folders = ("icons/", "owl/", "pictures/", "badges/", "souvenirs/", "logo", "suits/", "felt")
    for name in named(*(f"art/{folder}" for folder in folders)):
        alpha = pixels(name, (320, 320))[..., 3]
        assert alpha.any(), name
        assert not alpha[[0, -1]].any() and not alpha[:, [0, -1]].any(), name


def test_portraits_fill_their_disc_and_stay_inside_it():
    distance = np.hypot(*(np.indices((200, 200)) - 99.5))
    for name in named("art/portraits/"):
        alpha = pixels(name, (200, 200))[..., 3]
        assert alpha[distance < 98].min() > 250 and not alpha[distance > 101.5].any(), name


def test_every_landscape_has_its_souvenir():
    assert LANDSCAPES.keys() == SOUVENIRS.keys()


@pytest.mark.parametrize("key", LANDSCAPES)
def test_a_landscape_is_small_has_no_holes_and_is_calm_under_the_path(key):
    name = f"art/maps/{key}.svg"
    picture = pixels(name, (960, 540))
    assert len(PICTURES[name]) <= 25_000
    assert picture.shape == (540, 960, 4) and picture[..., 3].min() > 250
    under_the_path = picture[185:425, 110:850, :3]
    ground = np.median(under_the_path, axis=(0, 1))
    assert (np.abs(under_the_path - ground).max(axis=2) > 32).mean() < 0.04
    behind_the_owl = picture[450:525, 14:90, :3].reshape(-1, 3)
    assert np.sort(np.unique(behind_the_owl, axis=0, return_counts=True)[1])[-3:].sum() > 0.95 * len(behind_the_owl)
    assert np.abs(ground - list(bytes.fromhex(CREAM[1:]))).max() > 60, "the cream path would not show"


def test_a_souvenir_has_a_white_edge_all_round():
    for name in named("art/souvenirs/"):
        sticker = pixels(name, (200, 200))
        inside = sticker[..., 3] > 0
        edge = shrunk(inside, 5) & ~shrunk(inside, 7)
        darkest = sticker[edge].min(axis=1)
        assert (darkest > 250).mean() > 0.9, name
        assert darkest.min() > 150, f"only the pale rim may reach into the edge of {name}"


def test_the_garland_joins_up_with_itself():
    alpha = pixels("art/garland.svg", (480, 90))[..., 3]
    assert alpha[:, 0].any()
    assert np.abs(alpha[:, 0] - alpha[:, -1]).max() < 40
