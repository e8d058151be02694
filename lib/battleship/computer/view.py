"""What a pupil's bot is shown. This is a public API: see docs/bots.md.

The web page's Help is made from the docstrings below, each with the example at its end.
"""

from __future__ import annotations

from collections import namedtuple

from battleship.rules.fleet import neighbours
from battleship.rules.sea import HIT, Sea

_STATES = ("untried", "clear", "miss", "hit", "sunk")

Shot = namedtuple("Shot", ("square", "result", "length"))


class View:
    """What a bot knows of the game so far. It is a copy, so changing it does nothing.

    Example:
        def choose_shot(view):
            return view.untried[0]
    """

    def __init__(self, sea: Sea, aimed: list[int]) -> None:
        lengths = sea.waters.lengths
        self._waters = sea.waters
        self._options = sea.options
        self._marks = bytes(sea.marks)
        self._untried = [square for square in sea.untried() if square not in aimed]
        self._hits = [square for square in sea.shots if sea.marks[square] == HIT]
        self._afloat = [lengths[ship] for ship in sea.afloat]
        self._last = None
        if sea.shots:
            result, ship, _ = sea.answer(-1)
            length = None if ship is None else lengths[ship]
            self._last = Shot(sea.shots[-1], _STATES[result], length)

    @property
    def size(self) -> int:
        """How many squares the sea has along a side: 10, or 8 on a small sea.

        Example:
            last_row = view.size - 1
        """
        return self._waters.size

    @property
    def fleet(self) -> list[int]:
        """A list of the lengths of all the ships, sunk or not.

        Example:
            print(len(view.fleet), "ships")
        """
        return list(self._waters.lengths)

    @property
    def untried(self) -> list[int]:
        """A list of the squares that may be fired at, in order.

        Example:
            if 44 in view.untried:
                return 44
        """
        return self._untried

    @property
    def hits(self) -> list[int]:
        """A list of the hits that are not known to be part of a sunk ship, oldest first.

        Example:
            for hit in view.hits:
                print(hit)
        """
        return self._hits

    @property
    def afloat(self) -> list[int]:
        """A list of the lengths of the ships that have not sunk.

        Example:
            shortest = min(view.afloat)
        """
        return self._afloat

    @property
    def last(self) -> Shot | None:
        """The latest shot, or None: its square, its result and, if named, its ship's length.

        Example:
            if view.last is not None:
                print(view.last.square, view.last.result)
        """
        return self._last

    def state(self, square: int) -> str:
        """Say what is known of a square: "untried", "clear", "miss", "hit" or "sunk".

        A square beyond a small sea is "outside".

        Example:
            print(view.state(44))
        """
        return _STATES[self._marks[square]] if self._waters.holds(_checked(square)) else "outside"

    def neighbours(self, square: int) -> list[int]:
        """List the squares above, below, left and right that are on the sea.

        Example:
            print(view.neighbours(44))
        """
        around = neighbours(_checked(square), self._options)
        return [near for near in around if self._waters.holds(near)]

    def draw(self, numbers: object) -> None:
        """Show your own numbers as a heat map, when you press Watch. Give one for each square.

        Example:
            numbers = [0] * 100
            numbers[44] = 5
            view.draw(numbers)
        """


def _checked(square: int) -> int:
    if not isinstance(square, int) or not 0 <= square < 100:
        raise ValueError(f"{square!r} is not a square from 0 to 99")
    return square
