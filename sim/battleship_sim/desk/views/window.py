"""The desk in a window, worked by keyboard, mouse and game pads."""

import os
import sys
from collections.abc import Callable
from string import ascii_lowercase, digits

import pygame
from pygame._sdl2 import controller

from battleship.device.buttons import NAMES
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.unit import TAP_MS
from battleship_sim.desk.views import handheld
from battleship_sim.desk.views.controls import CABLE_KEY
from battleship_sim.desk.views.cover import Cover
from battleship_sim.desk.views.pointer import OLED, point_at
from battleship_sim.desk.views.scene import Scene
from battleship_sim.desk.views.speaker import Speaker

FRAMES_A_SECOND = 60
_PLACES = {getattr(pygame, f"KSCAN_{key.upper()}"): key for key in ascii_lowercase + digits}
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
}


def has_display() -> bool:
    """Tell whether a window would be seen. A video driver that was asked for always counts."""
    asked = "SDL_VIDEODRIVER" in os.environ
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not (asked or desktop):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return asked or pygame.display.get_driver() not in ("offscreen", "dummy")


class Window:
    """Call `frame` again and again, or `run`."""

    def __init__(self, desk: Desk) -> None:
        pygame.display.init()
        controller.init()
        self.desk = desk
        self.scene = Scene(desk)
        self.open = True
        pygame.display.set_caption(f"Battleship: desk {desk.name}" if desk.name else "Battleship")
        self.surface = pygame.display.set_mode(self.scene.size, pygame.RESIZABLE)
        self.speakers = [Speaker() for _ in desk.units]
        self._pads: dict[int, controller.Controller] = {}
        self._clicked: tuple[int, str] | None = None
        self._fresh: set[tuple[int, str]] = set()  # presses that no unit has had time to see
        self._drawn: object = None

    def run(self, each_frame: Callable[[], None] = lambda: None) -> None:
        """Keep going until the window is closed."""
        clock = pygame.time.Clock()
        try:
            while self.open:
                self.frame()
                each_frame()
                for line in self.desk.console():
                    print(line, flush=True)
                clock.tick(FRAMES_A_SECOND)
        finally:
            pygame.quit()

    def frame(self) -> None:
        """Take the input, run the units, and draw them if they look different."""
        for event in pygame.event.get():
            self._handle(event)
        self.desk.keep_up()
        self._fresh.clear()
        for speaker, unit in zip(self.speakers, self.desk.units, strict=True):
            speaker.set_pitch(unit.pitch)
        appearance = (self.scene.appearance(), self.surface.size)
        if appearance != self._drawn:
            self._drawn = appearance
            self.scene.draw(self.surface)
            pygame.display.flip()

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.open = False
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key(self._key_name(event), event.type == pygame.KEYDOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(pygame.mouse.get_pos(), event.y)
        elif event.type == pygame.MOUSEBUTTONUP and self._clicked:
            self._act(*self._clicked, down=False)
            self._clicked = None
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            pad = controller.Controller(event.device_index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pads = list(self._pads)
            index = pads.index(event.instance_id) if event.instance_id in pads else 0
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            self._act(index % len(self.desk.units), _PAD_BUTTONS.get(event.button, ""), down)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None

    def _key_name(self, event: pygame.event.Event) -> str:
        """Name a letter or a digit by its place, and learn what is printed on that key."""
        printed = pygame.key.name(event.key)
        if not getattr(event, "scancode", 0):  # an on-screen keyboard's keys have no place
            return printed
        place = _PLACES.get(event.scancode)
        if place and place.isalpha() and printed in list(ascii_lowercase):
            self.scene.keycaps[place.upper()] = printed.upper()
        return place or (printed if len(printed) > 1 else "")

    def _key(self, name: str, down: bool) -> None:
        if name == CABLE_KEY and down and self.scene.has_cable:
            self.desk.toggle_cable()
        for index, keys in enumerate(self.scene.keys):
            self._act(index, keys.actions.get(name, ""), down)

    def _act(self, index: int, action: str, down: bool) -> None:
        unit = self.desk.units[index]
        if action in NAMES:
            if (index, action) in self._fresh:  # down and up within one frame must still count
                self.desk.run(TAP_MS)
                self._fresh.clear()
            self._fresh.add((index, action))
            (unit.held.add if down else unit.held.discard)(action)
        elif action == "power" and down:
            self.desk.toggle_power(unit)
        elif action == "cover" and down:
            self.scene.covers[index] = None if self.scene.covers[index] else Cover()

    def _click(self, spot: tuple[int, int]) -> None:
        scene = self.scene
        if scene.has_cable and scene.pen(self.surface).pixels(scene.cable_switch).collidepoint(
            spot
        ):
            self.desk.toggle_cable()
        controls = {**handheld.BUTTONS, "power": handheld.POWER, "cover": handheld.COVER}
        for index in range(len(self.desk.units)):
            pen = scene.pen(self.surface, index)
            for action, box in controls.items():
                if pen.pixels(box).collidepoint(spot):
                    self._clicked = (index, action)
                    self._act(index, action, True)
            unit = self.desk.units[index]
            places = {grid: handheld.panel_box(unit.wiring, grid) for grid in handheld.PANELS}
            for place, box in {**places, OLED: handheld.OLED}.items():
                if (area := pen.pixels(box)).collidepoint(spot):
                    point_at(unit, place, (spot[0] - area.x) / area.w, (spot[1] - area.y) / area.h)

    def _scroll(self, spot: tuple[int, int], notches: int) -> None:
        for index, unit in enumerate(self.desk.units):
            over = self.scene.pen(self.surface, index).pixels(handheld.OLED).collidepoint(spot)
            if over and notches and not unit.tapping:
                unit.tap("up" if notches > 0 else "down")
