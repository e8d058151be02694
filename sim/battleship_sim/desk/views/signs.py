"""What can be told from the look of a unit, without understanding any of its sentences."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from battleship.device.text import COLUMNS
from battleship_sim.board.outputs import Outputs
from battleship_sim.board.wiring import GRIDS

ARROW, MORE = "> ", " v"
_ITEM = re.compile(r"[> ] \S")
_PROMPT = re.compile(r"(Hold )?\b([AB]): ")
_MORE_COLUMNS = 3  # a finger is wider than the sign


class Prompt(NamedTuple):
    """A button that a line names, as in "A: agree" or "Hold B: take one back"."""

    button: str
    held: bool


def arrow_row(lines: Sequence[str]) -> int | None:
    """Give the row of a menu's chosen line."""
    return next((row for row, line in enumerate(lines) if line.startswith(ARROW)), None)


def item_at(lines: Sequence[str], row: int) -> str:
    """Give a row's words, if it is in the same list as the arrow."""
    arrow = arrow_row(lines)
    if arrow is None or not all(map(_ITEM.match, lines[min(row, arrow) : max(row, arrow) + 1])):
        return ""
    words = lines[row][len(ARROW) :]
    return words.removesuffix(MORE).rstrip() if len(lines[row]) == COLUMNS else words


def shows_more_at(lines: Sequence[str], row: int, column: int) -> bool:
    """Tell whether a letter is at the sign that a list goes on below."""
    signed = len(lines[row]) == COLUMNS and lines[row].endswith(MORE)
    return signed and column >= COLUMNS - _MORE_COLUMNS and bool(item_at(lines, row))


def prompt_at(line: str, column: int) -> Prompt | None:
    """Give the prompt that a letter belongs to."""
    found = list(_PROMPT.finditer(line))
    begun = [each for each in found if each.start() <= column] or found[:1]
    return Prompt(begun[-1][2].lower(), bool(begun[-1][1])) if begun else None


def is_dark(unit: Outputs, grid: str) -> bool:
    """Tell whether no square of a grid is lit, like the target's while ships are placed."""
    return not any(map(any, unit.squares(grid)))


def crosshair_grid(unit: Outputs, cursor: int) -> str | None:
    """Give the one grid on which the rest of the cursor's row and column is lit."""
    side, (row, column) = range(unit.wiring.window[2]), divmod(cursor, 10)
    cross = ({10 * row + step for step in side} | {10 * step + column for step in side}) - {cursor}
    lights = {grid: unit.squares(grid) for grid in GRIDS}
    lit = [grid for grid in GRIDS if all(any(lights[grid][square]) for square in cross)]
    return lit[0] if len(lit) == 1 else None


def grid_in_play(unit: Outputs, cursor: int | None) -> str | None:
    """Give the grid that the player's eyes should be on, or None if it is the same as before."""
    if is_dark(unit, "target"):
        return None if is_dark(unit, "own") else "own"
    if cursor is not None:
        return crosshair_grid(unit, cursor)
    return None if unit.read().big else "target"
