"""Where things lie on the table: a function of the window's size and the number of players."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from pygame import FRect, Vector2

from game.engine.piles import hand_of
from game.session.model import TableModel
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.theme import MARGIN
from game.ui.table.cards import CARD

# The opponents' places, clockwise from the player's left, by their number.
_PLACES = {
    1: ("top",),
    2: ("left", "right"),
    3: ("left", "top", "right"),
    4: ("left", "top-left", "top-right", "right"),
    5: ("left", "top-left", "top", "top-right", "right"),
}
_TRICK_SMALL_TABLE = {"own": (0, 40, -1), "left": (-90, -14, 6), "right": (90, -14, -5)}
_TRICK_HEAD_TO_HEAD = {"own": (48, 22, -3), "top": (-48, -2, 4)}
_TRICK_LARGE_TABLE = {
    "own": (0, 54, 0),
    "left": (-162, 22, 5),
    "top-left": (-82, -34, 3),
    "top": (0, -52, 0),
    "top-right": (82, -34, -3),
    "right": (162, 22, -5),
}
_TRICK_OF_FOUR = {**_TRICK_LARGE_TABLE, "left": (-86, 4, 5), "right": (86, 4, -5)}
_WIDEST_STEP = CARD[0] + 6
TALL_PLATE = 80  # holds three rows of larger text


@dataclass(frozen=True)
class SeatLayout:
    plate: FRect
    hand: FRect  # the room for an opponent's cards
    trick: Vector2
    angle: float
    is_at_top: bool

    @property
    def portrait(self) -> FRect:
        side = self.plate.h - 14
        return FRect(self.plate.x + 7, self.plate.y + 7, side, side)


@dataclass(frozen=True)
class Layout:
    seats: tuple[SeatLayout, ...]
    trick_zoom: float
    centre: Vector2
    tray: FRect  # where the choices of trump, gifts and discards appear
    speech: FRect  # the prompt or the owl
    actions: FRect
    trump: FRect
    stock: Vector2
    talon: Vector2
    discards: Vector2
    is_in_rows: bool = False  # as in the review, which has none of the following
    hand_zoom: float = 1
    hand: FRect = field(default_factory=FRect)
    tools: FRect = field(default_factory=FRect)
    round_label: FRect = field(default_factory=FRect)
    tracker: FRect = field(default_factory=FRect)

    def hand_step(self, cards: int) -> float:
        usual = min(_WIDEST_STEP, max(62.0, 620 / max(cards, 1))) * self.hand_zoom
        return min(usual, (self.hand.w - CARD[0] * (3 + self.hand_zoom) / 4) / max(cards - 1, 1))

    def hand_slot(self, index: int, cards: int) -> Vector2:
        x = self.hand.centerx + (index - (cards - 1) / 2) * self.hand_step(cards)
        return Vector2(x, self.hand.y + CARD[1] * self.hand_zoom / 2)

    def hand_rects(self, cards: int) -> list[FRect]:
        """Of each card in the hand, the part that the next one leaves in sight."""
        width, height = CARD[0] * self.hand_zoom, CARD[1] * self.hand_zoom
        rects = [centred(self.hand_slot(index, cards), width, height).move_to(h=self.hand.h) for index in range(cards)]
        return [rect.move_to(w=min(rect.w, self.hand_step(cards))) for rect in rects[:-1]] + rects[-1:]


def around_the_table(canvas: Canvas, model: TableModel) -> Layout:
    board = model.board
    has_targets, has_stock = board.objective.has_targets, board.rules.turns_up
    dealt = min(board.rules.hand_size, len(board.pack) // board.players)
    # A puzzle needs the room at the top for the cards still out.
    is_puzzle = model.title and model.progress is None and not board.rules.variant
    zoom = 1.0 if has_stock or is_puzzle or board.players != 3 or dealt > 10 else 1.3 if dealt <= 6 else 1.15
    is_open = any(any(model.piles[hand_of(seat)]) for seat in board.clockwise(model.seat)[1:])
    size, larger_text = canvas.area.size, canvas.larger_text
    layout = _lay_out(size, board.players, model.seat, has_targets, has_stock, larger_text, zoom, is_open)
    # For larger indices the cards grow past the window's bottom, unless the tracker lies beside them.
    has_room = not has_stock or model.tracker is None
    return replace(layout, hand_zoom=max(zoom, 1.2)) if larger_text and has_room else layout


@lru_cache(maxsize=2)
def _lay_out(
    size: tuple[float, float],
    players: int,
    own_seat: int,
    has_targets: bool,
    has_stock: bool,
    larger_text: bool,
    zoom: float = 1,
    is_open: bool = False,
) -> Layout:
    area = FRect((0, 0), size)
    # On a very wide screen the table keeps to the middle, within one glance.
    room = FRect(0, 0, min(area.w, 1180), area.h).move_to(centerx=area.centerx).inflate(-2 * MARGIN, -2 * MARGIN)
    rise = CARD[1] * (zoom - 1)  # everything above larger cards moves up
    hand = FRect(room.x, room.bottom - CARD[1] * zoom + 2 + rise / 8, room.w, CARD[1] * zoom)
    floor = hand.y - 24
    places = _PLACES[players - 1]
    crowded = players != 3
    spare = area.h - theme.SMALLEST[1]
    centre = Vector2(area.centerx, (204 if crowded else 176) + spare / 2 - rise * 7 / 8)
    plate = FRect(0, 0, 190, 66)
    if players < 5 and (has_targets or larger_text):
        plate.size = (228 if has_targets else 206, TALL_PLATE)
        centre.y += 14 * (players == 4)  # clear of the cards under the taller plate at the top
    side_y = (166 if has_stock else 72) + spare / 2
    plates = {
        "own": plate.move_to(left=room.left, bottom=floor),
        "left": plate.move_to(left=room.left, top=side_y),
        "right": plate.move_to(right=room.right, top=side_y),
        "top": plate.move_to(centerx=area.centerx + 8, top=room.top),
        "top-left": plate.move_to(centerx=area.centerx + 8 - (196 if players == 6 else 130), top=room.top),
        "top-right": plate.move_to(centerx=area.centerx + 8 + (196 if players == 6 else 130), top=room.top),
    }
    spots = {2: _TRICK_HEAD_TO_HEAD, 3: _TRICK_SMALL_TABLE, 4: _TRICK_OF_FOUR}.get(players, _TRICK_LARGE_TABLE)
    if is_flat := is_open and players > 4:
        # Open cards at the top reach further down than a fan.
        spots = {place: (x, 64 if place == "own" else max(y, -20), angle) for place, (x, y, angle) in spots.items()}

    def seat_layout(seat: int) -> SeatLayout:
        place = ("own", *places)[(seat - own_seat) % players]
        box, (x, y, angle) = plates[place], spots[place]
        is_at_top = place.startswith("top")
        depth = 36 if is_at_top else plates["own"].top - box.bottom - 8
        return SeatLayout(box, FRect(box.x, box.bottom, box.w, depth), centre + Vector2(x, y), angle, is_at_top)

    tools = FRect(room.right - 144, room.y, 144, theme.TOUCH)
    trump = FRect(room.x, room.y, 182, 52)
    speech_height = 84 + (min(spare / 2 + (0 if crowded else 20), 30) if larger_text else 0)
    speech = FRect(plates["own"].right + 10, floor - speech_height, 0, speech_height)
    actions = FRect(room.right - 216, floor - 48, 216, 48)
    speech.w = actions.x - 10 - speech.x
    stock = Vector2(room.x + 42, room.y + 104)
    beside_hand = FRect(room.x, hand.y + 6, 204, 124)
    return Layout(
        seats=tuple(map(seat_layout, range(players))),
        hand=hand,
        hand_zoom=zoom,
        trick_zoom=0.92 if players <= 3 else 0.62 if is_flat else 0.75,
        centre=centre,
        tray=FRect(0, 0, 452, 176).move_to(center=centre + Vector2(0, 6)),
        speech=speech,
        actions=actions,
        tools=tools,
        trump=trump,
        round_label=tools.move(0, 46) if crowded or has_stock else FRect(tools.x - 112, tools.y, 104, tools.h),
        stock=stock,
        talon=stock + Vector2(46, 0) if crowded else Vector2(area.centerx, room.y + 38),
        discards=Vector2(trump.right + 30, trump.centery),
        tracker=beside_hand if crowded or has_stock else FRect(area.centerx - 222, room.y - 2, 444, 66),
    )
