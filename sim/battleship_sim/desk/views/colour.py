"""How an LED looks to an eye."""

from functools import cache

from battleship_sim.board.wiring import Rgb


@cache
def as_seen(rgb: Rgb) -> Rgb:
    """Give the screen colour for an LED's bytes. Even (4, 4, 4) is a clear white."""
    strongest = max(rgb)
    if not strongest:
        return rgb
    brightness = min(1.0, 0.22 + 0.78 * (sum(rgb) / 30) ** 0.75)
    if strongest < 3:
        brightness *= 0.8
    red, green, blue = (round(255 * brightness**0.8 * (part / strongest) ** 0.8) for part in rgb)
    # A pure blue pixel is much darker on a screen than a blue LED is.
    return red, max(green, blue * 2 // 5) if blue > red else green, blue
