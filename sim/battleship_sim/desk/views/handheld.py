"""Draws one handheld. Sizes are in the case's own units, which `scale` turns into pixels."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from battleship_sim.board.lettering import pixel_columns
from battleship_sim.board.oled import HEIGHT, WIDTH
from battleship_sim.board.wiring import Rgb, Wiring, coordinates
from battleship_sim.desk.unit import Unit
from battleship_sim.desk.views.colour import as_seen

SIZE = (630, 590)
PANELS = {"own": FRect(42, 92, 260, 260), "target": FRect(344, 92, 260, 260)}
OLED = FRect(187, 392, 256, 128)
POWER = FRect(548, 20, 52, 24)
COVER = FRect(150, 48, 152, 20)
BUTTONS = {
    "up": FRect(76, 394, 42, 44),
    "down": FRect(76, 478, 42, 44),
    "left": FRect(33, 437, 44, 42),
    "right": FRect(117, 437, 44, 42),
    "b": FRect(464, 456, 60, 60),
    "a": FRect(538, 408, 60, 60),
}
CASES = ((44, 74, 106), (92, 98, 62))
INK, FAINT_INK = (232, 238, 244), (178, 192, 206)
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def shade(colour: Rgb, factor: float) -> Rgb:
    """Lighten or darken a colour."""
    red, green, blue = (min(255, round(part * factor)) for part in colour)
    return red, green, blue


@lru_cache(maxsize=256)
def _lettering(words: str, pixels: int, colour: Rgb) -> Surface:
    pygame.font.init()
    return pygame.font.Font(None, pixels).render(words, True, colour)


@lru_cache(maxsize=512)
def _led(colour: Rgb, pitch: int) -> Surface:
    """Make an LED and its glow, to be added to the dark panel."""
    reach = pitch
    sprite = Surface((2 * reach, 2 * reach))
    for radius in range(reach, 0, -1):
        distance = radius / reach
        glow = 0.75 * (1 - distance) ** 2.2
        pygame.draw.circle(sprite, shade(colour, glow), (reach, reach), radius)
    pygame.draw.aacircle(sprite, shade(colour, 0.86), (reach, reach), pitch * 0.33)
    hot = pygame.Color(colour).lerp((255, 255, 255), 0.3 * (max(colour) / 255) ** 3)
    pygame.draw.aacircle(sprite, hot, (reach, reach), pitch * 0.21)
    return sprite


@lru_cache(maxsize=4)
def _oled(pages: bytes, dim: bool, size: tuple[int, int]) -> Surface:
    columns = pixel_columns(pages)
    pixels = bytes(column >> y & 1 for y in range(HEIGHT) for column in columns)
    picture = pygame.image.frombytes(pixels, (WIDTH, HEIGHT), "P")
    picture.set_palette([(4, 6, 10), (90, 120, 140) if dim else (190, 232, 255)])
    whole = Surface((WIDTH, HEIGHT))
    whole.blit(picture)
    return pygame.transform.smoothscale(pygame.transform.scale_by(whole, 6), size)


class Pen:
    """Draws on a surface, from an origin and at a scale."""

    def __init__(self, surface: Surface, origin: tuple[float, float], scale: float) -> None:
        self.surface, self.origin, self.scale = surface, origin, scale

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Turn a point into pixels."""
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def pixels(self, box: FRect) -> pygame.Rect:
        """Turn a box into pixels."""
        return pygame.Rect(self.point(box.x, box.y), (box.w * self.scale, box.h * self.scale))

    def box(self, box: FRect, colour: Rgb, radius: float = 0) -> None:
        """Fill a box with round corners."""
        pygame.draw.rect(self.surface, colour, self.pixels(box), 0, round(radius * self.scale))

    def disc(self, centre: tuple[float, float], radius: float, colour: Rgb) -> None:
        """Fill a circle."""
        pygame.draw.aacircle(self.surface, colour, self.point(*centre), radius * self.scale)

    def text(
        self,
        words: str,
        at: tuple[float, float],
        size: int,
        colour: Rgb = INK,
        anchor: str = "center",
    ) -> None:
        """Write some words."""
        picture = _lettering(words, max(6, round(size * self.scale)), colour)
        self.surface.blit(picture, picture.get_rect(**{anchor: self.point(*at)}))

    def switch(self, box: FRect, on: bool) -> None:
        """Draw a slide switch."""
        self.box(box, (52, 168, 104) if on else (20, 26, 34), box.h / 2)
        x = box.right - box.h / 2 if on else box.left + box.h / 2
        self.disc((x, box.centery), box.h / 2 - 3, INK)


def draw_handheld(pen: Pen, unit: Unit, keys: dict[str, str], covered: list[Rgb] | None) -> None:
    """Draw a unit. `keys` names each control's key, and `covered` is what a cover lets through."""
    case = CASES[unit.number - 1]
    body = FRect((0, 0), SIZE)
    pen.box(body.move(0, 8), shade(case, 0.45), 44)
    pen.box(body, shade(case, 1.35), 44)
    pen.box(body.inflate(-5, -5).move(0, 1), case, 42)
    title = "S E A   B A T T L E" if unit.edition == "sea-battle" else "B A T T L E S H I P"
    pen.text(title, (42, 30), 28, anchor="midleft")
    pen.text(f"power [{keys['power']}]", (POWER.left - 8, POWER.centery), 18, FAINT_INK, "midright")
    pen.switch(POWER, unit.powered)
    pen.text("SHIPS HIDDEN" if covered else "YOUR SEA", (42, 59), 19, anchor="midleft")
    pen.text("TARGET", (344, 59), 19, anchor="midleft")
    cover = f"{'uncover' if covered else 'cover'} [{keys['cover']}]"
    pen.text(cover, COVER.midright, 18, FAINT_INK, "midright")
    _draw_panel(pen, unit, "own", covered or unit.picture("own"))
    _draw_panel(pen, unit, "target", unit.picture("target"))
    pen.box(OLED.inflate(20, 20), shade(case, 0.5), 12)
    pen.box(OLED.inflate(14, 14), (4, 6, 10), 9)
    place = pen.pixels(OLED)
    pen.surface.blit(_oled(bytes(unit.oled.pages), unit.oled.contrast < 64, place.size), place)
    _draw_buttons(pen, unit, keys, case)
    for hole in range(9):  # the piezo's grille, which lights as it sounds
        pen.disc((267 + 12 * hole, 556), 3, shade(case, 2.2 if unit.pitch else 0.5))


def panel_box(wiring: Wiring, grid: str) -> FRect:
    """Give the place of a panel of any shape, as big as its room on the case allows."""
    room = PANELS[grid]
    pitch = room.w / max(wiring.width, wiring.height)
    return FRect(0, 0, pitch * wiring.width, pitch * wiring.height).move_to(center=room.center)


def sea_box(wiring: Wiring, grid: str) -> FRect:
    """Give the part of a panel that is the sea."""
    panel, (left, top, size) = panel_box(wiring, grid), wiring.window
    pitch = panel.w / wiring.width
    return FRect(panel.x + left * pitch, panel.y + top * pitch, size * pitch, size * pitch)


def _draw_panel(pen: Pen, unit: Unit, grid: str, picture: list[Rgb]) -> None:
    panel, sea = panel_box(unit.wiring, grid), sea_box(unit.wiring, grid)
    width, size = unit.wiring.width, unit.wiring.window[2]
    pitch = panel.w / width
    pen.box(panel.inflate(6, 6), (7, 11, 18), min(10, pitch / 2))
    if sea.size != panel.size:
        pen.box(sea, (13, 22, 38), pitch / 3)
    columns, rows = coordinates(size, unit.edition)
    label_size = min(18, round(pitch * 1.3))
    for index in range(size):
        along = (index + 0.5) * pitch
        pen.text(columns[index], (sea.x + along, panel.y - 11), label_size, FAINT_INK)
        pen.text(rows[index], (panel.x - 14, sea.y + along), label_size, FAINT_INK)
    glows = []
    for place, rgb in enumerate(picture):
        centre = (panel.x + (place % width + 0.5) * pitch, panel.y + (place // width + 0.5) * pitch)
        pen.disc(centre, pitch * 0.33, (22, 29, 40))
        if any(rgb):
            sprite = _led(as_seen(rgb), max(2, round(pitch * pen.scale)))
            glows.append((sprite, sprite.get_rect(center=pen.point(*centre))))
    pen.surface.set_clip(pen.pixels(panel.inflate(4, 4)))
    for sprite, spot in glows:
        pen.surface.blit(sprite, spot, special_flags=pygame.BLEND_RGB_ADD)
    pen.surface.set_clip(None)


def _draw_buttons(pen: Pen, unit: Unit, keys: dict[str, str], case: Rgb) -> None:
    rubber = (30, 34, 42)
    hub = BUTTONS["up"].union(BUTTONS["down"])
    pen.disc(hub.center, 74, shade(case, 0.78))
    for name in _ARROWS:
        pen.box(BUTTONS[name].move(0, 4), (10, 12, 16), 7)
    pen.box(FRect(0, 0, 50, 42).move_to(center=hub.center), rubber)
    pen.box(FRect(0, 0, 42, 50).move_to(center=hub.center), rubber)
    for name, button in BUTTONS.items():
        down = name in unit.buttons_down
        top = button.move(0, 4) if down else button
        if name in _ARROWS:
            pen.box(top, shade(rubber, 2.2 if down else 1), 7)
            dx, dy = _ARROWS[name]
            corners = ((9 * dx, 9 * dy), (8 * dy - 4 * dx, 8 * dx - 4 * dy))
            corners += ((-8 * dy - 4 * dx, -8 * dx - 4 * dy),)  # type: ignore[assignment]
            points = [pen.point(top.centerx + x, top.centery + y) for x, y in corners]
            pygame.draw.polygon(pen.surface, FAINT_INK, points)
        else:
            colour = (214, 62, 54) if name == "a" else (226, 178, 60)
            pen.disc(button.move(0, 2).center, 36, shade(case, 0.78))
            pen.disc(button.move(0, 4).center, 30, shade(colour, 0.5))
            pen.disc(top.center, 30, shade(colour, 0.82 if down else 1))
            pen.text(
                name.upper(), (top.centerx, top.centery + 1), 34, INK if name == "a" else rubber
            )
            pen.text(f"[{keys[name]}]", (button.centerx, button.bottom + 19), 18, FAINT_INK)
    pen.text(f"[{keys['move']}]", (hub.centerx, 546), 18, FAINT_INK)
    pen.text("hold to pause", (BUTTONS["b"].centerx, 552), 16, FAINT_INK)
