"""The three easier levels. They remember nothing: the sea's marks tell them all they use."""

from __future__ import annotations

import random

from battleship.computer import Opponent
from battleship.rules.fleet import neighbours
from battleship.rules.sea import HIT, UNTRIED


class Beginner(Opponent):
    """Fires at random."""

    def choose(self, aimed: list[int]) -> int:
        """Pick from the best kind of square that is left. Known water comes last of all."""
        marks = self.sea.marks[:]
        for square in aimed:
            marks[square] = 255
        unknown = [square for square in range(100) if marks[square] == UNTRIED]
        squares = self.favourites(unknown, marks) or unknown
        return random.choice(squares or [s for s in self.sea.untried() if s not in aimed])

    def favourites(self, unknown: list[int], marks: bytearray) -> list[int]:
        """Narrow down the unknown squares, if there is a reason to."""
        return []


class Easy(Beginner):
    """Fires at random, then at the neighbours of every hit, even once its ship has sunk."""

    def favourites(self, unknown: list[int], marks: bytearray) -> list[int]:
        """List the unknown squares beside hits."""
        hits = [square for square in self.sea.shots if marks[square] >= HIT]
        return [near for hit in hits for near in neighbours(hit) if marks[near] == UNTRIED]


class Medium(Beginner):
    """Hunts on a checkerboard, follows a line of hits both ways, and stops at a sinking."""

    def favourites(self, unknown: list[int], marks: bytearray) -> list[int]:
        """List the ends of lines of hits, or else squares beside a hit, or else dark squares."""
        beside, in_line = [], []
        for hit in self.sea.shots:
            if marks[hit] == HIT:
                around = neighbours(hit)
                for near in around:
                    if marks[near] == UNTRIED:
                        beside.append(near)
                        behind = 2 * hit - near
                        if behind in around and marks[behind] == HIT:
                            in_line.append(near)
        return in_line or beside or [s for s in unknown if (s // 10 + s) % 2 == 0]
