"""Colours and squares, as a person would describe them."""

from collections import Counter
from collections.abc import Callable, Iterable

from battleship.rules import square_name
from battleship_sim.board.wiring import Rgb

MOST_NAMED = 8


def is_red(rgb: Rgb) -> bool:
    """Tell whether a colour would be called red."""
    return rgb[0] > 3 * max(rgb[1:])


def is_white(rgb: Rgb) -> bool:
    """Tell whether a colour would be called white."""
    return 3 * min(rgb) > 2 * max(rgb)


def marked(picture: list[Rgb], test: Callable[[Rgb], bool] = any) -> set[int]:
    """Give the lit squares that stand out from the background, or those of one colour."""
    background = Counter(picture).most_common(1)[0][0]
    return {square for square, rgb in enumerate(picture) if rgb != background and test(rgb)}


def named(squares: Iterable[int]) -> str:
    """List some squares, like "C2 D2"."""
    names = [square_name(square) for square in sorted(squares)]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return " ".join(names[:MOST_NAMED]) + more or "none"
