"""Plays a unit as a person does: by looking at it, and pressing its buttons."""

import random
import re

from battleship.rules import RuleError, parse_square
from battleship.rules.fleet import neighbours
from battleship.rules.options import SMALL_SEA
from battleship.rules.waters import waters_of
from battleship_sim.board.lettering import Reading
from battleship_sim.board.wiring import Rgb

_GO_ON = (
    *("> Resume game", "> Place at random", "> Ready", "> Next game", "> More", "> OK"),
    *("> Hand it over", "> Start", "A: agree", "A: more", "A: hand over", "A: use older"),
)
_ENDS = ("> Rematch", "> Try again")
_WEAPON_CHANCE = 0.3
_BRIGHT = 10  # a hit or a salvo's mark is at least this bright, and a wreck or a hint is not


def cursor_square(reading: Reading, edition: str) -> int | None:
    """Give the square that the big letters name."""
    try:
        return parse_square(reading.big, edition)
    except RuleError:
        return None


def route(start: int, end: int, size: int = 10) -> list[str]:
    """List the presses that take the cursor to a square, round the edge if that is nearer."""
    presses = []
    for distance, on, back in (
        (end // 10 - start // 10, "down", "up"),
        (end % 10 - start % 10, "right", "left"),
    ):
        steps = (distance + size // 2 - 1) % size - size // 2 + 1
        presses += [on if steps > 0 else back] * abs(steps)
    return presses


class Pilot:
    """Goes from the main menu to the end of a match. It hunts, and follows up its hits."""

    def __init__(self, play: str = "Play linked", seed: int | None = None) -> None:
        self.play = play
        self.finished = False
        self.patient = False  # it watches each shot fly
        self._random = random.Random(seed)

    def plan(self, reading: Reading, target: list[Rgb], edition: str = "battleship") -> list[str]:
        """Give the buttons to press next. None at all means wait, and look again."""
        words = str(reading)
        at_menu = bool(re.match("BATTLESHIP|SEA BATTLE", words))
        ended = any(end in words for end in _ENDS) or ("> Missions" in words and not at_menu)
        self.finished = ended and "unchecked" not in words
        cursor = cursor_square(reading, edition)
        if ended:
            return []
        if "Your turn" in words and cursor is not None:
            small = len(re.findall(r"[\d-]", reading.lines[-1])) == len(waters_of(SMALL_SEA).ships)
            options = SMALL_SEA if small else 0
            presses = route(cursor, self._aim(target, cursor, options), waters_of(options).size)
            weapon = "B: weapons" in words and self._random.random() < _WEAPON_CHANCE
            return presses + (["b", "a"] if weapon else ["a"])
        if "A: skip" in words:  # arrows, which fire nothing if they come too late
            return [] if self.patient else ["left", "right"]
        if "Left then Right" in words or "press Right" in words:
            return ["left", "right"]
        if any(prompt in words for prompt in (*_GO_ON, "> " + self.play)):
            return ["a"]
        if "> Review" in words or "> Main menu" in words:  # a press came too late for the battle
            return ["up"]
        return ["down"] if at_menu else []

    def _aim(self, target: list[Rgb], cursor: int, options: int) -> int:
        squares = waters_of(options).squares
        hits, free = [], []
        for square in squares:
            red, green, blue = target[square]
            if red >= _BRIGHT and not green and not blue:
                hits.append(square)
            elif not red or not (red == green == blue or green == blue == 0 or red == blue):
                free.append(square)
        # The cursor hides its own square, so that one is chosen only when no other is left.
        if not set(free) - {cursor}:
            return cursor if free else squares[(squares.index(cursor) + 1) % len(squares)]
        free = [square for square in free if square != cursor]
        beside = [(hit, near) for hit in hits for near in neighbours(hit, options) if near in free]
        in_line = [near for hit, near in beside if 2 * hit - near in hits]
        dark = [square for square in free if (square // 10 + square) % 2 == 0]
        return self._random.choice(in_line or [near for _, near in beside] or dark or free)
