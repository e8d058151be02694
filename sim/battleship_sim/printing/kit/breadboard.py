"""The two full-size boards, solderless and soldered: where their holes are, and which are joined.

A board lies with column 1 on the left and row a at the bottom. A hole is named like "c12", or like
"top+12" on the rail that is printed with that sign. Lengths are millimetres from the middle of the
board, with y upwards. The outline and the mounting holes are those of Adafruit's Perma-Proto.
"""

import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

STEP = 2.54
COLUMNS = range(1, 61)
LENGTH, WIDTH, THICKNESS = 157.48, 50.8, 1.6
MOUNTING_HOLES = (-74.93, 0.0, 74.93)  # along the middle, and 3.2 mm wide
ROWS = "jihgfedcba"  # from the top
RAILS = ("top+", "top-", "low+", "low-")
HEIGHTS = (8.5, 7.5, 5.5, 4.5, 3.5, 2.5, 1.5, -1.5, -2.5, -3.5, -4.5, -5.5, -7.5, -8.5)  # in steps

Point = TypeVar("Point", bound=Hashable)


@dataclass(frozen=True)
class Board:
    """A kind of board. The same hole's name is not always the same place on another kind."""

    name: str
    rows: tuple[str, ...]  # from the top, with the rails
    soldered: bool  # and so it goes in the case, with its buttons and switch on leads

    def position(self, hole: str) -> tuple[float, float]:
        """Give a hole's x and y."""
        row, column = split(hole)
        return (column - 30.5) * STEP, HEIGHTS[self.rows.index(row)] * STEP

    def middle(self, holes: Iterable[str]) -> tuple[float, float]:
        """Give the point half-way between the outermost of some holes."""
        xs, ys = zip(*map(self.position, holes), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


SOLDERLESS = Board("breadboard", ("top+", "top-", *ROWS, "low+", "low-"), soldered=False)
PERMA_PROTO = Board("Perma-Proto", ("top-", "top+", *ROWS, "low-", "low+"), soldered=True)


def split(hole: str) -> tuple[str, int]:
    """Give a hole's row and column."""
    found = re.fullmatch(r"(\D+)(\d+)", hole)
    if not found or found[1] not in (*ROWS, *RAILS) or int(found[2]) not in COLUMNS:
        raise ValueError(f"a breadboard has no hole {hole}")
    return found[1], int(found[2])


def strip(hole: str) -> str:
    """Name the metal strip under a hole: a whole rail, or half a column."""
    row, column = split(hole)
    return row if len(row) > 1 else f"{'a-e' if row <= 'e' else 'f-j'} {column}"


def groups(joins: Iterable[tuple[Point, Point]]) -> list[set[Point]]:
    """Gather points into the sets that some joins connect."""
    found: list[set[Point]] = []
    for ends in joins:
        touched = [group for group in found if group.intersection(ends)]
        found = [group for group in found if group not in touched] + [set(ends).union(*touched)]
    return found
