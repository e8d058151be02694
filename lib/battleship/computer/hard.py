"""The hard level: it fires where most ships could still lie. docs/opponents.md has the method."""

from __future__ import annotations

import random

from battleship.computer import Opponent
from battleship.loader import load
from battleship.rules.fleet import SHIP_LENGTHS, SHIPS, along_edge, ship_squares
from battleship.rules.sea import Sea

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.computer import Thought
    from battleship.computer.placements import Placements

FREE_HEAT = 8  # for each free placement on a square
WOUNDED_HEAT = 5000  # shared out over a ship's placements, for one that covers a hit
EXTRA_HIT = 32  # how many times more it counts for each further hit
EDGE_ODDS = 0.0005  # before any shot, that the whole fleet is along the edges
EDGE_SHARE = 5  # one placement in five is along an edge
MOST_EDGE_BOOST = 30

_placements = load("computer.placements")  # so that it leaves memory when this file does
_RISING = bytes(square // 10 + square % 10 for square in range(100))  # each square's diagonal
_FALLING = bytes(square // 10 + 9 - square % 10 for square in range(100))


class Hard(Opponent):
    """After each choice, `heat` has the score of every untried square."""

    def __init__(self, sea: Sea) -> None:
        super().__init__(sea)
        self._placements: Placements = _placements.Placements(sea)
        self.heat = [0] * 100

    def think(self, count: int) -> Thought:
        """Choose a volley."""
        return self.complete([], count)

    def complete(self, aimed: list[int], count: int) -> Thought:
        """Add to the squares aimed at so far, until there are so many."""
        placements = self._placements
        yield from placements.catch_up()
        cover = placements.cover[:]
        squares = self.sea.untried()
        volley: list[int] = []
        while True:
            if len(volley) < len(aimed):
                square = aimed[len(volley)]
            else:
                yield from self._score(cover, squares)
                square = self._hottest(squares)
            if len(volley) + 1 == count:
                yield volley + [square]
                return
            # The rest of a salvo gains nothing from placements that this shot already tests.
            for covered in placements.free_through(square):
                if not any(earlier in covered for earlier in volley):
                    for other in covered:
                        cover[other] -= 1
            volley.append(square)
            squares.remove(square)
            yield None

    def _hottest(self, squares: list[int]) -> int:
        heat = self.heat
        best = max(heat[square] for square in squares)
        ties = [square for square in squares if heat[square] == best]
        return random.choice(ties)

    def _score(self, cover: bytearray, squares: list[int]) -> Thought:
        placements = self._placements
        boost = self._edge_boost()
        heat = self.heat
        for square in squares:
            heat[square] = FREE_HEAT * cover[square]
        for square in squares if boost else ():
            along_edges = min(placements.edge_cover[square], cover[square])
            heat[square] += int(FREE_HEAT * boost * along_edges)
        yield None
        hunting = True
        for ship in SHIPS:
            share = WOUNDED_HEAT // (placements.free[ship] + 1)
            for placement, hits in placements.wounded[ship].items():
                hunting = False
                weight = share * EXTRA_HIT ** (hits - 1)
                if boost and along_edge(placement):
                    weight += int(weight * boost)
                for square in ship_squares(ship, placement):
                    heat[square] += weight
        yield None
        # Even a miss on the lattice is a shot that the hunt would have needed anyway.
        spacing = SHIP_LENGTHS[self.sea.afloat[-1]]
        divisor = 4 if hunting and spacing == 2 else 8
        usable = [square for square in squares if cover[square]]
        for square in _lattice(usable, spacing):
            heat[square] += heat[square] // divisor
        yield None

    def _edge_boost(self) -> float:
        """Weigh the evidence that the fleet is along the edges. Give the extra weight for those."""
        placements = self._placements
        if placements.inland_hit:
            return 0
        odds = EDGE_ODDS * EDGE_SHARE ** len(SHIPS)
        for ship in SHIPS:
            if placements.free[ship]:
                odds *= placements.edge_free[ship] / placements.free[ship]
        boost = min(odds * EDGE_SHARE, MOST_EDGE_BOOST)
        return boost if boost * FREE_HEAT > 0.5 else 0


def _lattice(squares: list[int], spacing: int) -> list[int]:
    """Of the sets of diagonals that no ship can slip between, pick the one with fewest squares."""
    lattices = []
    for diagonal in (_RISING,) if spacing == 2 else (_RISING, _FALLING):
        phases = [diagonal[square] % spacing for square in squares]
        for phase in range(spacing):
            lattices.append((phases.count(phase), random.random(), phase, diagonal))
    _, _, phase, diagonal = min(lattices)
    return [square for square in squares if diagonal[square] % spacing == phase]
