"""Where each ship could still lie, kept up to date one shot at a time.

Each of the 760 placements of a single ship is free, wounded (it covers a hit) or dead.
A shot changes only the few placements through its square, so nothing is ever recounted.
"""

from __future__ import annotations

from battleship.rules.fleet import (
    SHIP_LENGTHS,
    SHIPS,
    along_edge,
    placements_through,
    ship_squares,
    surroundings,
)
from battleship.rules.options import NO_TOUCH
from battleship.rules.sea import CLEAR, HIT, MISS, SUNK, WRECK, Sea

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# How many placements in one line of the grid cover each of its squares, over all five ships.
_IN_LINE = [sum([min(i + 1, 10 - i, length) for length in SHIP_LENGTHS]) for i in range(10)]
_EDGE = (0, 9)
FREE_HEAT = 8  # what one free placement adds to a square, so that an eighth is a whole number


class Placements:
    """`cover` sums the free placements on each square, and `edge_cover` those along an edge."""

    def __init__(self, sea: Sea) -> None:
        self._sea = sea
        self._seen = 0
        self._blocked = bytearray(100)
        self._taken = [bytearray(200) for _ in SHIPS]  # non-zero once a placement is not free
        self.wounded: list[dict[int, int]] = [{} for _ in SHIPS]  # the hits that each covers
        self.free = [20 * (11 - length) for length in SHIP_LENGTHS]
        self.edge_free = [4 * (11 - length) for length in SHIP_LENGTHS]
        self.cover = [FREE_HEAT * (down + across) for down in _IN_LINE for across in _IN_LINE]
        self.edge_cover = bytearray(100)
        for index, count in enumerate(_IN_LINE):
            for line in _EDGE:
                self.edge_cover[line * 10 + index] += FREE_HEAT * count
                self.edge_cover[index * 10 + line] += FREE_HEAT * count
        self.inland_hit = False

    def catch_up(self) -> Iterator[None]:
        """Take in the shots since last time, yielding after each slice of work."""
        sea = self._sea
        sinking = False
        while self._seen < len(sea.shots):
            square = sea.shots[self._seen]
            result, ship, _ = sea.answer(self._seen)
            self._seen += 1
            if result == HIT:
                self._wound(square, ship)
            else:
                self._block(square)
            yield None
            if ship is not None:
                yield from self._pin_down(ship, square if result == HIT else -1)
                sinking = sinking or result == SUNK
            if result != MISS:
                yield from self._note_hit(square)
        for square in range(100 if sinking else 0):
            if sea.marks[square] in (WRECK, CLEAR) and not self._blocked[square]:
                self._block(square)
                yield None

    def discount(self, heat: list[int], square: int, earlier: list[int]) -> None:
        """Take away the free placements that one more shot of a salvo will test."""
        for ship in SHIPS:
            for placement in placements_through(ship, square):
                if not self._taken[ship][placement]:
                    squares = ship_squares(ship, placement)
                    if not any(shot in squares for shot in earlier):
                        for other in squares:
                            heat[other] -= FREE_HEAT

    def _block(self, square: int) -> None:
        """Kill every placement through a square."""
        self._blocked[square] = 1
        for ship in SHIPS:
            taken, wounded = self._taken[ship], self.wounded[ship]
            if self.free[ship] or wounded:
                for placement in placements_through(ship, square):
                    if not taken[placement]:
                        self._take(ship, placement)
                    elif placement in wounded:
                        del wounded[placement]

    def _wound(self, square: int, named: int | None) -> None:
        for ship in SHIPS:
            wounded = self.wounded[ship]
            for placement in placements_through(ship, square):
                if not self._taken[ship][placement]:
                    self._take(ship, placement)
                    wounded[placement] = 0
                if placement in wounded:
                    wounded[placement] += 1
                    # A ship that lay wholly on hits would have been called sunk.
                    if wounded[placement] == SHIP_LENGTHS[ship] or named not in (None, ship):
                        del wounded[placement]

    def _pin_down(self, ship: int, square: int) -> Iterator[None]:
        """Kill a ship's placements that miss a square. For a sunk ship, that is all of them."""
        wounded = self.wounded[ship]
        for placement in list(wounded):
            if square not in ship_squares(ship, placement):
                del wounded[placement]
        taken, room = self._taken[ship], 11 - SHIP_LENGTHS[ship]
        for line in range(10 if self.free[ship] else 0):
            across = range(10 * line, 10 * line + room)
            for placements in (across, range(100 + line, 100 + 10 * room, 10)):
                for placement in placements:
                    if not taken[placement]:
                        self._take(ship, placement)
            yield None

    def _note_hit(self, square: int) -> Iterator[None]:
        row, column = divmod(square, 10)
        if row not in _EDGE and column not in _EDGE:
            self.inland_hit = True
        if self._sea.options & NO_TOUCH:  # no ship can be on a hit's corners
            for near in surroundings(square, square):
                if near // 10 != row and near % 10 != column and not self._blocked[near]:
                    self._block(near)
                    yield None

    def _take(self, ship: int, placement: int) -> None:
        self._taken[ship][placement] = 1
        self.free[ship] -= 1
        squares, cover = ship_squares(ship, placement), self.cover
        for square in squares:
            cover[square] -= FREE_HEAT
        if along_edge(placement):
            self.edge_free[ship] -= 1
            for square in squares:
                self.edge_cover[square] -= FREE_HEAT
