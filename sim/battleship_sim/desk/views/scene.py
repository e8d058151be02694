"""The whole picture: the units, their cable and a line of help. It also knows what is where."""

import textwrap

import pygame
from pygame import FRect, Surface

from battleship_sim.board.wiring import Rgb
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.views import handheld
from battleship_sim.desk.views.controls import CABLE_KEY, keys_for
from battleship_sim.desk.views.cover import Cover
from battleship_sim.desk.views.handheld import FAINT_INK, Pen
from battleship_sim.errors import UserError

MARGIN, GAP, TOP, BOTTOM = 18, 24, 44, 42
BACKGROUND = (17, 21, 28)
HELP = "Click a menu's line to choose it. Click a square to go there, and again to fire or place."


class Scene:
    """Fits the desk to a surface of any size."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.keys = keys_for(len(desk.units))
        self.keycaps: dict[str, str] = {}  # the player's letters, by their places
        self.covers: list[Cover | None] = [None] * len(desk.units)
        width, height = handheld.SIZE
        self.lefts = [MARGIN + index * (width + GAP) for index in range(len(desk.units))]
        self.size = (self.lefts[-1] + width + MARGIN, TOP + height + BOTTOM)
        self.has_cable = len(desk.units) > 1 or desk.port is not None
        self.cable_switch = FRect(0, 0, 52, 24).move_to(center=(self.size[0] / 2, 20))

    def pen(self, surface: Surface, unit: int | None = None) -> Pen:
        """Give a pen for the scene, or for one unit's case."""
        scale = min(surface.width / self.size[0], surface.height / self.size[1])
        left = (surface.width - self.size[0] * scale) / 2
        top = (surface.height - self.size[1] * scale) / 2
        pen = Pen(surface, (left, top), scale)
        return pen if unit is None else Pen(surface, pen.point(self.lefts[unit], TOP), scale)

    def appearance(self) -> object:
        """Give something that changes whenever the picture would."""
        desk = self.desk
        units = [
            (dict(u.frames), bytes(u.oled.pages), u.oled.contrast, u.buttons_down, u.powered)
            + (u.fault, u.edition, bool(u.pitch))
            for u in desk.units
        ]
        status = desk.port and desk.port.status
        return units, self._through_covers(), desk.cable, status, dict(self.keycaps)

    def draw(self, surface: Surface) -> None:
        """Draw everything."""
        surface.fill(BACKGROUND)
        pen = self.pen(surface)
        if self.has_cable:
            self._draw_cable(pen)
        if self.desk.name:
            pen.text(f"Desk {self.desk.name}", (MARGIN + 6, 20), 24, anchor="midleft")
        covered = self._through_covers()
        for index, unit in enumerate(self.desk.units):
            case = self.pen(surface, index)
            names = {part: self._as_printed(keys) for part, keys in self.keys[index].names.items()}
            handheld.draw_handheld(case, unit, names, covered[index])
        errors = [str(unit.fault) for unit in self.desk.units if unit.fault]
        bottom = (self.size[0] / 2, self.size[1] - 16)
        if errors:
            lines = textwrap.wrap(errors[0], self.size[0] // 6, max_lines=2)
            pen.text("\n".join(lines), bottom, 17, (255, 130, 120))
        else:
            status = self.desk.port.status if self.desk.port else HELP
            pen.text(textwrap.fill(status, self.size[0] // 7, max_lines=2), bottom, 19, FAINT_INK)

    def _as_printed(self, keys: str) -> str:
        return " ".join(self.keycaps.get(key, key) for key in keys.split())

    def _through_covers(self) -> list[list[Rgb] | None]:
        return [
            cover.over(unit.picture("own"), self.desk.now) if cover else None
            for cover, unit in zip(self.covers, self.desk.units, strict=True)
        ]

    def _draw_cable(self, pen: Pen) -> None:
        plugged, switch = self.desk.cable == "on", self.cable_switch
        colour = (226, 140, 60) if plugged else (96, 72, 52)
        if self.desk.port:
            sockets = [self.lefts[0] + 500.0]
        else:
            sockets = [switch.centerx - 200, switch.centerx + 200]
        for x in sockets:
            end = switch.centerx + (0 if plugged else 70 if x > switch.centerx else -70)
            pen.box(FRect(min(x, end) - 3, 17, abs(end - x) + 6, 6), colour, 3)
            pen.box(FRect(x - 3, 17, 6, 20), colour, 3)
            pen.box(FRect(x - 11, 30, 22, 20), (120, 128, 140), 4)
        pen.box(switch.inflate(8, 8), (60, 68, 80), 16)
        pen.switch(switch, plugged)
        label = f"cable [{self._as_printed(CABLE_KEY.upper())}]"
        pen.text(label, (switch.right + 12, 34), 18, FAINT_INK, "midleft")


def picture(desk: Desk) -> Surface:
    """Draw the desk, with no need for a display."""
    scene = Scene(desk)
    surface = Surface(scene.size)
    scene.draw(surface)
    return surface


def save_picture(desk: Desk, path: str) -> None:
    """Write the desk's picture as a PNG."""
    try:
        with open(path, "wb") as file:
            pygame.image.save(picture(desk), file, "png")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise UserError(f"cannot write {path[:300]}: {cause}") from None
