"""Cards as sprites on a timeline. A movement is an offset that shrinks to zero, so it can always be cut short."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card
from game.engine.piles import Move, Place
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.cards import CARD, draw_card, moving_card

# A face-down card has a slot and no identity.
Key = Card | tuple[Place, int]
_UNSEEN_TURN = 4  # degrees


class Pose(NamedTuple):
    place: Place
    x: float
    y: float
    zoom: float = 1
    angle: float = 0
    face: Card | None = None
    vanishes: bool = False  # not drawn once it has arrived
    tucked: bool = False  # lies under the name plates


@dataclass
class Sprite:
    pose: Pose
    origin: Pose
    duration: float = 0
    elapsed: float = 0  # negative while it waits for its turn

    @property
    def is_moving(self) -> bool:
        return self.elapsed < self.duration

    @property
    def progress(self) -> float:
        if not self.is_moving:
            return 1.0
        time = max(self.elapsed, 0) / self.duration
        return 1 - (1 - time) ** 3 * (1 + 2 * time)

    @property
    def now(self) -> Pose:
        if not self.is_moving:
            return self.pose
        start, end, done = self.origin, self.pose, self.progress
        return Pose(
            end.place,
            start.x + (end.x - start.x) * done,
            start.y + (end.y - start.y) * done,
            start.zoom + (end.zoom - start.zoom) * done,
            start.angle + (end.angle - start.angle) * done,
            (start if done < 0.5 else end).face,
        )

    @property
    def rect(self) -> FRect:
        pose = self.now
        return centred((pose.x, pose.y), CARD[0] * pose.zoom, CARD[1] * pose.zoom)


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[Key, Sprite] = {}

    def __getitem__(self, key: Key) -> Sprite:
        return self._sprites[key]

    def __contains__(self, key: Key) -> bool:
        return key in self._sprites

    @property
    def is_moving(self) -> bool:
        return any(sprite.is_moving for sprite in self._sprites.values())

    def advance(self, seconds: float) -> None:
        for sprite in self._sprites.values():
            sprite.elapsed += seconds

    def finish(self) -> None:
        for sprite in self._sprites.values():
            sprite.duration = sprite.elapsed = 0

    def aim(self, poses: Mapping[Key, Pose], duration: float, snapping: Key | None = None) -> None:
        """Sends every sprite whose pose has changed on its way. The poses come in drawing order."""
        old, self._sprites = self._sprites, {}
        for key, pose in poses.items():
            sprite = old.get(key)
            if sprite is None or key == snapping:
                sprite = Sprite(pose, pose)
            elif sprite.pose != pose:
                flips = sprite.pose.face != pose.face
                left = sprite.duration - sprite.elapsed
                sprite = Sprite(pose, sprite.now, max(duration * (3 if flips else 1), left if duration else 0))
            self._sprites[key] = sprite

    def fly(self, poses: Mapping[Key, Pose], moves: Sequence[Move], pack: Pose, duration: float, gap: float) -> None:
        """Like `aim`, with the moved cards setting off one after another."""
        old = {key: sprite.now for key, sprite in self._sprites.items()}
        leaving = [key for key, pose in old.items() if key not in poses or poses[key].place != pose.place]
        arriving = [key for key, pose in poses.items() if key not in old or old[key].place != pose.place]
        self.aim(poses, duration * 0.6)
        for index, move in enumerate(moves):
            source = _claim(leaving[::-1], old, move.source, move.card)
            target = _claim(arriving, poses, move.target, move.card)
            if source is not None:
                leaving.remove(source)
            if target is not None:
                arriving.remove(target)
                origin = pack if source is None else old[source]
                self._sprites[target] = Sprite(poses[target], origin, duration, -index * gap if duration else 0)

    def draw(self, canvas: Canvas, tucked: bool, paint: Callable[[Card, Sprite], None]) -> None:
        """One of the two layers. `paint` draws the face-up cards, with whatever marks they wear."""
        waiting_at = None
        for sprite in self._sprites.values():
            if sprite.pose.tucked != tucked or (pose := sprite.now).vanishes:
                continue
            if sprite.elapsed < 0 and pose.face is None:
                # The undealt pack is many cards on one spot.
                if waiting_at == pose[1:]:
                    continue
                waiting_at = pose[1:]
            if pose.face:
                paint(pose.face, sprite)
            else:
                draw_sprite(canvas, sprite)


def _claim(keys: Iterable[Key], poses: Mapping[Key, Pose], place: Place, card: Card | None) -> Key | None:
    there = [key for key in keys if poses[key].place == place]
    return next((key for key in there if card and card in (key, poses[key].face)), there[0] if there else None)


def draw_sprite(canvas: Canvas, sprite: Sprite, dim: bool = False) -> None:
    pose, start, end = sprite.now, sprite.origin, sprite.pose
    flips = sprite.is_moving and start.face != end.face
    # Turning a picture is dear, and nobody sees a fan's cards turn by a few degrees as it closes up.
    keeps_shape = start.zoom == end.zoom and abs(start.angle - end.angle) <= _UNSEEN_TURN and not flips
    if not sprite.is_moving or sprite.elapsed <= 0 or keeps_shape:
        draw_card(canvas, pose.face, (pose.x, pose.y), pose.zoom, end.angle if keeps_shape else pose.angle, dim)
        return
    squeeze = abs(math.cos(math.pi * sprite.progress)) if flips else 1.0
    canvas.place(moving_card(canvas, pose.face, pose.zoom, pose.angle, squeeze), (pose.x, pose.y))
