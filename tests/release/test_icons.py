import io
import struct

import pygame
import pytest

from tools.release import icons


def opened(data):
    return pygame.image.load(io.BytesIO(data))


def test_the_windows_icon_lists_each_picture_where_it_lies():
    data = icons.ico()
    assert struct.unpack_from("<3H", data) == (0, 1, len(icons.ICO_SIZES))
    sizes = []
    for width, height, *_, length, offset in struct.iter_unpack("<4B2H2I", data[6 : 6 + 16 * len(icons.ICO_SIZES)]):
        picture = opened(data[offset : offset + length])
        assert picture.size == (width or 256, height or 256)
        assert picture.get_at((0, 0)).a == 0 and picture.get_at(picture.get_rect().center).a == 255
        sizes.append(picture.width)
    assert {16, 32, 48, 256} <= set(sizes)
    assert offset + length == len(data)


def test_the_mac_icon_has_retina_sizes_and_a_margin():
    data = icons.icns()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    widths, at = {}, 8
    while at < len(data):
        kind, length = struct.unpack_from(">4sI", data, at)
        picture = opened(data[at + 8 : at + length])
        assert 0.75 < picture.get_bounding_rect().width / picture.width < 0.85
        widths[kind], at = picture.width, at + length
    assert {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}.items() <= widths.items()


@pytest.mark.parametrize("percent", [100, 200])
def test_the_installers_picture_is_a_plain_24_bit_bitmap(percent):
    header_size, width, height, _, depth = struct.unpack_from("<3i2H", icons.panel(percent), 14)
    assert (header_size, width, height, depth) == (40, 164 * percent // 100, 314 * percent // 100, 24)
