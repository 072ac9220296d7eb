"""Turns mouse, finger and key events into presses on the top scene's controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.ui.controls import Control, Device

if TYPE_CHECKING:
    from game.ui.app import App

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_MOUSE = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "up"}
_FINGER = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
# SDL's id for fingers that it makes up from a mouse or a trackpad, signed and unsigned.
_MOUSE_AS_FINGER = (-1, 2**32 - 1)
_BURST_SECONDS, _BURST_DISTANCE, _BURST_CLICKS = 0.4, 10, 3


class Inputs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._finger: int | None = None
        self._last_click = (-1.0, Vector2())
        self._burst: tuple[int, object] = (0, None)

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event may have changed the scene, which must then be drawn before the next one."""
        app = self._app
        if event.type == pygame.KEYDOWN:
            self._key(event)
            return True
        if event.type == pygame.TEXTINPUT and app.scenes.top.takes_text:
            app.scenes.top.typed(event.text)
            return True
        if event.type == pygame.MOUSEWHEEL and event.y:
            return app.scenes.top.wheel(event.y)
        # SDL reports every tap a second time, as a mouse event marked `touch`.
        if event.type in _MOUSE and not getattr(event, "touch", False) and getattr(event, "button", 1) == 1:
            return self._pointer(_MOUSE[event.type], "mouse", app.window.to_pixels(event.pos))
        if event.type in _FINGER and event.touch_id not in _MOUSE_AS_FINGER:
            if event.type == pygame.FINGERDOWN:
                self._finger = event.finger_id
            if event.finger_id == self._finger:
                width, height = app.window.surface.size
                return self._pointer(_FINGER[event.type], "touch", Vector2(event.x * width, event.y * height))
        if event.type == pygame.WINDOWLEAVE and app.controls.held is None:
            app.controls.pointer = None
            app.redraw()
        return False

    def press(self, control: Control | None) -> None:
        if control:
            controls = self._app.controls
            controls.focus(control.id)
            if controls.device != "key":
                # The focus is not shown, so a later Enter should mean the scene's main button.
                controls.focus(None)
            self._app.sound(control.sound)
            control.press()

    def _pointer(self, phase: str, device: Device, pixels: Vector2) -> bool:
        app, controls = self._app, self._app.controls
        position = pixels / app.canvas.scale
        before = (controls.device, controls.hovered)
        controls.device = device
        if phase == "move":
            controls.point(position)
            if controls.held or before != (controls.device, controls.hovered):
                app.redraw()
            return False
        if phase == "up":
            self.press(controls.release(position))
        elif not self._is_stray(position) and not controls.grab(position):
            app.scenes.top.hurry()
        return True

    def _is_stray(self, position: Vector2) -> bool:
        """The second or third click of a burst that began on something else."""
        (then, there), (clicks, began_in) = self._last_click, self._burst
        now, situation = self._app.now, self._app.scenes.top.situation
        self._last_click = (now, position)
        if now - then < _BURST_SECONDS and position.distance_to(there) < _BURST_DISTANCE and clicks < _BURST_CLICKS:
            self._burst = (clicks + 1, began_in)
            return situation != began_in
        self._burst = (1, situation)
        return False

    def _key(self, event: pygame.Event) -> None:
        app, controls, scene = self._app, self._app.controls, self._app.scenes.top
        key, mod = event.key, getattr(event, "mod", 0)
        if key == pygame.K_F11 or (key == pygame.K_f and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_GUI):
            app.window.toggle_fullscreen()
        elif key == pygame.K_q and mod & (pygame.KMOD_GUI | pygame.KMOD_CTRL) and not mod & pygame.KMOD_ALT:
            app.quit()
        elif scene.key(event):
            pass
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif key == pygame.K_TAB or key in _ARROWS:
            self._navigate(key, bool(mod & pygame.KMOD_SHIFT))
        elif not scene.hurry() and key in CONFIRM_KEYS:
            control, was_shown = controls.focused, controls.device == "key"
            controls.device = "key"
            if control and (was_shown or control.blind_enter):
                self.press(control)

    def _navigate(self, key: int, backwards: bool) -> None:
        controls = self._app.controls
        first_sight = controls.device != "key" and controls.focused is not None
        controls.device = "key"
        if self._app.scenes.top.hurry() or first_sight:
            return
        if key == pygame.K_TAB:
            controls.step_focus(-1 if backwards else 1)
        else:
            controls.move_focus(Vector2(_ARROWS[key]))
