"""A bot's view of a game that a pupil's program keeps, as lists of squares. See Handheld."""

from __future__ import annotations

from battleship.computer.view import View
from battleship.rules.sea import HIT, MISS, MISSED, SUNK, Answer, Sea
from battleship.rules.waters import Waters


def view_of(fleet: list[list[int]], shots: list[int], size: int) -> View:
    """Tell a bot the answers to its shots, and where each sunk ship was. Any fleet will do."""
    for ship in fleet:
        if not isinstance(ship, (list, tuple, range)):
            raise ValueError(f"a fleet is a list of ships, like [[0, 1], [5, 6]], not of {ship!r}")
    for shot in shots:
        if not isinstance(shot, int) or not 0 <= shot < 100:
            raise ValueError(f"the shots must be squares from 0 to 99, and {shot!r} is not")
    return View(_OwnSea(fleet, shots, size), [])


class _OwnSea(Sea):
    def __init__(self, fleet: list[list[int]], shots: list[int], size: int) -> None:
        super().__init__(0)
        self.waters = Waters(size, tuple([len(ship) for ship in fleet]))
        self.shots = bytearray(shots)
        self.afloat = []
        self._last = MISSED
        for shot in shots:
            self.marks[shot] = MISS
        for number, ship in enumerate(fleet):
            hits = [square for square in ship if square in shots]
            mark = SUNK if len(hits) == len(ship) else HIT
            for square in hits:
                self.marks[square] = mark
            if mark == HIT:
                self.afloat.append(number)
            if hits and shots[-1] in hits:
                self._last = Answer(mark, number if mark == SUNK else None, None)

    def answer(self, shot: int) -> Answer:
        """Give the latest answer, which is the only one that a view asks for."""
        return self._last
