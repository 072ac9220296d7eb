"""Turns mouse, finger and key events into presses on the top scene's controls."""

import pygame
from pygame import Vector2

from game.ui.kit.controls import Control, Controls, Device
from game.ui.kit.display import Display
from game.ui.kit.scene import SceneManager
from game.ui.kit.sound import Sounds

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
# pygame's own repeat is for all keys or none, and a held Enter would play a whole hand.
_REPEATING = (*_ARROWS, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE)
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.09  # seconds
_MOUSE = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "up"}
_FINGER = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
# After these, the release of the button may never arrive.
_LOSING_THE_POINTER = (pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
# SDL's id for fingers that it makes up from a mouse or a trackpad, signed and unsigned.
_MOUSE_AS_FINGER = (-1, 2**32 - 1)
_BURST_SECONDS, _BURST_DISTANCE, _BURST_CLICKS = 0.4, 10, 3


class Inputs:
    def __init__(self, scenes: SceneManager, controls: Controls, display: Display, sounds: Sounds) -> None:
        self._scenes, self._controls, self._display, self._sounds = scenes, controls, display, sounds
        self.now = 0.0
        self.is_exploring = False  # whether the latest input moved the pointer or the focus, or laid a finger down
        self._finger: int | None = None
        self._last_click = (-1.0, Vector2())
        self._burst: tuple[int, object] = (0, None)
        self._repeat: tuple[pygame.Event, float] | None = None  # a held key, and when it comes again

    def repeats(self) -> list[pygame.Event]:
        """The press of a held key, if it is due again."""
        if self._repeat and not pygame.key.get_pressed()[self._repeat[0].key]:
            self._repeat = None
        if not self._repeat or self.now < self._repeat[1]:
            return []
        self._repeat = (self._repeat[0], self.now + _REPEAT_EVERY)
        return [self._repeat[0]]

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event may have changed the scene, which must then be drawn before the next one."""
        scene, controls, window = self._scenes.top, self._controls, self._display.window
        is_other_button = event.type == pygame.MOUSEBUTTONDOWN and event.button in (2, 3)
        if event.type in _LOSING_THE_POINTER or is_other_button:
            return controls.cancel()
        if event.type == pygame.KEYDOWN:
            if not self._repeat or event is not self._repeat[0]:
                self._repeat = (event, self.now + _REPEAT_AFTER) if event.key in _REPEATING else None
            self._key(_as_latin(event))
            return True
        if event.type == pygame.TEXTINPUT and scene.takes_text:
            scene.typed(event.text)
            return True
        if event.type == pygame.MOUSEWHEEL and event.y:
            return scene.wheel(event.y)
        # SDL reports every tap a second time, as a mouse event marked `touch`.
        if event.type in _MOUSE and not getattr(event, "touch", False) and getattr(event, "button", 1) == 1:
            return self._pointer(_MOUSE[event.type], "mouse", window.to_pixels(event.pos))
        if event.type in _FINGER and event.touch_id not in _MOUSE_AS_FINGER:
            if event.type == pygame.FINGERDOWN:
                self._finger = event.finger_id
            if event.finger_id == self._finger:
                width, height = window.surface.size
                return self._pointer(_FINGER[event.type], "touch", Vector2(event.x * width, event.y * height))
        if event.type == pygame.WINDOWLEAVE and controls.held is None:
            controls.pointer = None
            self._display.invalidate()
        return False

    def _press(self, control: Control | None) -> None:
        if control:
            self._controls.focus(control.id)
            if self._controls.device != "key":
                # The focus is not shown, so a later Enter should mean the scene's main button.
                self._controls.focus(None)
            self._sounds.play(control.sound)
            control.press()

    def _pointer(self, phase: str, device: Device, pixels: Vector2) -> bool:
        controls, position = self._controls, pixels / self._display.canvas.scale
        before = (controls.device, controls.hovered)
        controls.device = device
        self.is_exploring = phase == "move" or (phase, device) == ("down", "touch")
        if phase == "move":
            controls.point(position)
            if controls.held or before != (controls.device, controls.hovered):
                self._display.invalidate()
            return False
        if phase == "up":
            self._press(controls.release(position))
        elif not self._is_stray(position) and not controls.grab(position):
            self._scenes.top.hurry()
        return True

    def _is_stray(self, position: Vector2) -> bool:
        """Whether this is the second or third click of a burst that began on something else."""
        (then, there), (clicks, began_in) = self._last_click, self._burst
        now, situation = self.now, self._scenes.top.situation
        self._last_click = (now, position)
        if now - then < _BURST_SECONDS and position.distance_to(there) < _BURST_DISTANCE and clicks < _BURST_CLICKS:
            self._burst = (clicks + 1, began_in)
            return situation != began_in
        self._burst = (1, situation)
        return False

    def _key(self, event: pygame.Event) -> None:
        controls, scene, window = self._controls, self._scenes.top, self._display.window
        key, mod = event.key, getattr(event, "mod", 0)
        self.is_exploring = key == pygame.K_TAB or key in _ARROWS
        if key == pygame.K_F11 or (key == pygame.K_f and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_GUI):
            window.toggle_fullscreen()
        elif key == pygame.K_q and mod & (pygame.KMOD_GUI | pygame.KMOD_CTRL) and not mod & pygame.KMOD_ALT:
            window.close()
        elif (key == pygame.K_ESCAPE and controls.cancel()) or scene.key(event):
            pass
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif key == pygame.K_TAB or key in _ARROWS:
            self._navigate(key, bool(mod & pygame.KMOD_SHIFT))
        elif not scene.hurry() and key in CONFIRM_KEYS:
            control, was_shown = controls.focused, controls.device == "key"
            controls.device = "key"
            if control and (was_shown or control.blind_enter):
                self._press(control)

    def _navigate(self, key: int, backwards: bool) -> None:
        controls = self._controls
        first_sight = controls.device != "key" and controls.focused is not None
        controls.device = "key"
        if self._scenes.top.hurry() or first_sight:
            return
        if key == pygame.K_TAB:
            controls.step_focus(-1 if backwards else 1)
        else:
            controls.move_focus(Vector2(_ARROWS[key]))


def _as_latin(event: pygame.Event) -> pygame.Event:
    """A letter of another alphabet counts as the Latin letter that a US keyboard has in its place."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    # Only letters: Dvorak has punctuation in those places, and the Latin letters elsewhere.
    if 0 <= place < 26 and not 0 < event.key < 128 and event.key <= 0x10FFFF:
        return pygame.Event(event.type, {**event.dict, "key": pygame.K_a + place})
    return event
