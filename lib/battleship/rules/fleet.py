"""Where ships lie.

A placement is one byte: the ship's top or left square, plus 100 if it lies down the grid.
A fleet is five placements, longest ship first.
"""

from __future__ import annotations

import random

from battleship.rules.names import RuleError
from battleship.rules.options import NO_TOUCH

SHIP_LENGTHS = (5, 4, 3, 3, 2)
SHIPS = range(5)
FLEET_SQUARES = 17
DOWN = 100
NOWHERE = 255  # the placement of a ship that is not on the grid


def place(square: int, down: bool = False) -> int:
    """Make the placement that starts on a square and lies across, or down."""
    return square + DOWN if down else square


def fits(ship: int, placement: int) -> bool:
    """Tell whether a placement keeps the whole ship on the grid."""
    along = placement % 10 if placement < DOWN else placement // 10 - 10
    return along + SHIP_LENGTHS[ship] <= 10


def ship_squares(ship: int, placement: int) -> range:
    """Give the squares that a ship covers, if it fits."""
    start = placement % DOWN
    step = 1 if placement < DOWN else 10
    return range(start, start + step * SHIP_LENGTHS[ship], step)


def placements_through(ship: int, square: int) -> list[int]:
    """List every placement of a ship that is on the grid and covers a square."""
    reach = SHIP_LENGTHS[ship] - 1
    row, column = divmod(square, 10)
    left = row * 10
    top = DOWN + column
    across = range(left + max(0, column - reach), left + min(column, 9 - reach) + 1)
    down = range(top + 10 * max(0, row - reach), top + 10 * min(row, 9 - reach) + 1, 10)
    return list(across) + list(down)


def along_edge(placement: int) -> bool:
    """Tell whether a ship lies wholly in the first or last row or column."""
    return (placement // 10 if placement < DOWN else placement % 10) in (0, 9)


def neighbours(square: int) -> list[int]:
    """List the squares above, below, left and right of a square."""
    row, column = divmod(square, 10)
    steps = ((-10, row > 0), (10, row < 9), (-1, column > 0), (1, column < 9))
    return [square + step for step, on_grid in steps if on_grid]


def surroundings(first: int, last: int) -> list[int]:
    """List the squares from first to last, and all that touch them, even at a corner."""
    rows = range(max(0, first // 10 - 1), min(10, last // 10 + 2))
    columns = range(max(0, first % 10 - 1), min(10, last % 10 + 2))
    return [row * 10 + column for row in rows for column in columns]


def check_ship(ship: int, placement: int, taken: bytearray, options: int) -> None:
    """Raise RuleError unless a ship may lie here. `taken` is non-zero under the others."""
    if not fits(ship, placement):
        raise RuleError("the {ship} at {square} is off the grid", placement % DOWN, ship)
    squares = ship_squares(ship, placement)
    for square in squares:
        if taken[square]:
            raise RuleError("the {ship} overlaps a ship at {square}", square, ship)
    if options & NO_TOUCH:
        for square in surroundings(squares[0], squares[-1]):
            if taken[square]:
                raise RuleError("the {ship} touches a ship at {square}", square, ship)


def check_fleet(fleet: bytes, options: int = 0) -> bytearray:
    """Raise RuleError unless a fleet is legal. Return its chart: ship + 1 on each square."""
    if len(fleet) != len(SHIPS):
        raise RuleError(f"a fleet has 5 ships, not {len(fleet)}")
    chart = bytearray(100)
    for ship in SHIPS:
        check_ship(ship, fleet[ship], chart, options)
        for square in ship_squares(ship, fleet[ship]):
            chart[square] = ship + 1
    return chart


def random_fleet(options: int = 0, edge_weight: int = 1) -> bytes:
    """Draw a legal fleet. All are equally likely, unless ships along an edge get more weight."""
    lines = list(range(1, 9)) + [0, 9] * edge_weight
    while True:
        # Moving only the ship that clashes would favour some fleets, so start again.
        fleet = bytes([_random_placement(ship, random.choice(lines)) for ship in SHIPS])
        try:
            check_fleet(fleet, options)
        except RuleError:
            continue
        return fleet


def _random_placement(ship: int, line: int) -> int:
    along = random.randrange(11 - SHIP_LENGTHS[ship])
    return DOWN + along * 10 + line if random.randrange(2) else line * 10 + along
