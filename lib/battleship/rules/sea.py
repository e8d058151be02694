"""What both players know about one sea: the shots at it, their answers, and what they prove."""

from __future__ import annotations

from collections import namedtuple

from battleship.rules.fleet import (
    FLEET_SQUARES,
    SHIPS,
    placements_through,
    ship_squares,
    surroundings,
)
from battleship.rules.options import NAME_HITS, NO_TOUCH

# A square's mark. Anything below MISS may still be fired at.
UNTRIED = 0
CLEAR = 1  # untried, but next to a wreck under no-touch, so known to be water
MISS = 2
HIT = 3
WRECK = 4

SUNK = WRECK  # an answer's result is MISS, HIT or SUNK: the mark that it leaves

# `ship` and `placement` are None unless the options make the answer give them away.
Answer = namedtuple("Answer", ("result", "ship", "placement"))


def answer_code(answer: Answer) -> int:
    """Pack an answer's result and ship into one byte."""
    return int(answer.result * 16 + (0 if answer.ship is None else answer.ship + 1))


def answer_of(code: int, placement: int | None = None) -> Answer:
    """Undo `answer_code`."""
    return Answer(code // 16, code % 16 - 1 if code % 16 else None, placement)


class Sea:
    """The public state of one player's sea. It never holds their fleet."""

    def __init__(self, options: int) -> None:
        self.options = options
        self.marks = bytearray(100)
        self.owners = bytearray(100)  # ship + 1, where the answers prove which ship it is
        self.shots = bytearray()
        self.afloat = list(SHIPS)
        self.unhit = FLEET_SQUARES
        self.wrecks: dict[int, list[int]] = {}  # for each sunk ship, where it may lie
        self._codes = bytearray()

    def untried(self) -> list[int]:
        """List the squares that may still be fired at."""
        marks = self.marks
        return [square for square in range(100) if marks[square] < MISS]

    def answer(self, shot: int) -> Answer:
        """Recall the result and ship that a shot was answered with. Shot -1 is the latest."""
        return answer_of(self._codes[shot])

    def record(self, square: int, answer: Answer) -> None:
        """Note a shot and its answer."""
        self.shots.append(square)
        self._codes.append(answer_code(answer))
        self.marks[square] = answer.result
        if answer.result != MISS:
            self.unhit = max(0, self.unhit - 1)
        if answer.ship is not None:
            self.owners[square] = answer.ship + 1
        if answer.result == SUNK:
            self.afloat.remove(answer.ship)
            if answer.placement is None:
                self.wrecks[answer.ship] = placements_through(answer.ship, square)
            else:
                self.wrecks[answer.ship] = [answer.placement]
            self._prove_wrecks()

    def _prove_wrecks(self) -> None:
        """Mark every square that must be part of a sunk ship, and never guess."""
        # Settling one wreck can rule out a placement of another, so go round until stable.
        proved = None
        while proved != self.owners:
            proved = self.owners[:]
            for ship in self.wrecks:
                self._narrow(ship)
        if self.unhit == sum([len(ship_squares(ship, 0)) for ship in self.afloat]):
            for square in self.shots:  # no ship afloat is wounded, so every hit is wreck
                if self.marks[square] == HIT:
                    self.marks[square] = WRECK

    def _narrow(self, ship: int) -> None:
        possible = [where for where in self.wrecks[ship] if self._could_lie(ship, where)]
        if not possible:
            return  # somebody lied, and the audit will say where
        self.wrecks[ship] = possible
        for square in ship_squares(ship, possible[0]):
            if all(square in ship_squares(ship, where) for where in possible):
                self.marks[square] = WRECK
                self.owners[square] = ship + 1
                if self.options & NO_TOUCH:
                    for near in surroundings(square, square):
                        self.marks[near] = self.marks[near] or CLEAR

    def _could_lie(self, ship: int, placement: int) -> bool:
        squares = ship_squares(ship, placement)
        allowed = (ship + 1,) if self.options & NAME_HITS else (ship + 1, 0)
        for square in squares:
            if self.marks[square] < HIT or self.owners[square] not in allowed:
                return False
        if self.options & NO_TOUCH:
            for near in surroundings(squares[0], squares[-1]):
                if self.marks[near] >= HIT and near not in squares:
                    return False
        return True
