"""Short animations. Each paints one frame over a finished picture, given its age in ms.

An LED rises and falls at most once in an effect, and effects start at least 500 ms apart, so
nothing flashes more than three times a second. An answer that is skipped to has no effect.
"""

from __future__ import annotations

from battleship.screens.drawing import theme

FLIGHT_MS = 700
RIPPLE_MS = 340
SINKING_MS = 700

_FLIGHT_STEPS = 12
# A shell and its tail, from the back
_SHELL = (theme.BLAST + 2, theme.BLAST + theme.SHADES - 1, theme.LAST_MISS)

# (rows, columns, distance in tenths of a square) for a quarter of the squares in a ripple
_RIPPLE = ((0, 1, 10), (1, 1, 14), (0, 2, 20), (1, 2, 22), (2, 1, 22))


def shade_of(ramp: int, gap: int) -> int:
    """Pick a shade that fades with the gap from a wave's crest, down to water."""
    return ramp + theme.SHADES - 1 - gap if gap < theme.SHADES else theme.WATER


def shell(grid: bytearray, square: int, size: int, age: int) -> None:
    """Drop a shell in an arc, from the far top corner of a sea to just short of a square.

    It passes over ships and water alike, or its gaps would show where the ships are.
    """
    row, column = divmod(square, 10)
    start = 0 if 2 * column >= size else size - 1
    step = _FLIGHT_STEPS * age // FLIGHT_MS - len(_SHELL)
    for colour in _SHELL:
        step += 1
        if 0 <= step < _FLIGHT_STEPS:
            across = abs(column - start) * step // _FLIGHT_STEPS
            down = row * step * step // _FLIGHT_STEPS**2
            grid[down * 10 + abs(start - across)] = colour


def ripple(grid: bytearray, square: int, ramp: int, age: int) -> None:
    """Spread a ring from a square: theme.SPLASH for a miss, theme.BLAST for a hit."""
    row, column = divmod(square, 10)
    crest = 3 + 27 * age // RIPPLE_MS
    for down, across, distance in _RIPPLE:
        shade = shade_of(ramp, abs(distance - crest))
        for _ in range(4 if shade else 0):
            down, across = across, -down  # a quarter turn
            y, x = row + down, column + across
            if 0 <= y < 10 and 0 <= x < 10 and grid[y * 10 + x] in (theme.WATER, theme.CROSSHAIR):
                grid[y * 10 + x] = shade


def sinking(grid: bytearray, wreck: list[int], age: int) -> None:
    """Let a ship burn, then go under from one end to the other."""
    for index, square in enumerate(wreck):
        sinks_at = SINKING_MS * (index + 2) // (len(wreck) + 1)
        if age < sinks_at:
            grid[square] = theme.BLAST + theme.SHADES - 1 - 6 * age // sinks_at
