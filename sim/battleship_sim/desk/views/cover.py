"""Hides a fleet from the other player, and leaves the shots at it in view."""

from battleship_sim.board.wiring import Rgb

DARK = (0, 0, 0)
RIPPLE_MS = 400


class Cover:
    """Lets through white, red and orange: misses, hits and wrecks. Ships have other hues."""

    def __init__(self) -> None:
        self._since: dict[int, tuple[Rgb, float]] = {}  # each LED's colour, and from when

    def over(self, picture: list[Rgb], now: float) -> list[Rgb]:
        """Give what can be seen of some LEDs."""
        seen = []
        for place, rgb in enumerate(picture):
            if place not in self._since or self._since[place][0] != rgb:
                self._since[place] = (rgb, now)
            seen.append(rgb if _is_shot(rgb, now - self._since[place][1]) else DARK)
        return seen


def _is_shot(rgb: Rgb, age: float) -> bool:
    red, green, blue = rgb
    if blue:
        return red == green == blue
    # A blast's ripple is orange too, and its gaps would give away the ships. But it soon passes.
    return 4 * green < red or (2 * green <= red + 1 and red > 0 and age > RIPPLE_MS)
