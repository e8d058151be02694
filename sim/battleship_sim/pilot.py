"""Plays a unit as a person does: by looking at it, and pressing its buttons."""

from __future__ import annotations

import random
import re

from battleship.computer.simple import Medium
from battleship.rules import HIT, MISS, SUNK, RuleError, parse_square
from battleship.rules.sea import Sea
from battleship_sim.board.wiring import Rgb
from battleship_sim.lettering import Reading

_GO_ON = (
    *("> Resume game", "> Place at random", "> Ready", "> Next game", "> More", "> OK"),
    *("A: agree", "A: more", "A: hand over", "press A"),
)
_BRIGHT = 10  # a hit or a salvo's mark is at least this bright, and a wreck or a hint is not


def cursor_square(reading: Reading, edition: str) -> int | None:
    """Give the square that the big letters name."""
    try:
        return parse_square(reading.big, edition)
    except RuleError:
        return None


def route(start: int, end: int, wrap: bool = True) -> list[str]:
    """List the presses that take the cursor from one square to another."""
    presses = []
    for distance, on, back in (
        (end // 10 - start // 10, "down", "up"),
        (end % 10 - start % 10, "right", "left"),
    ):
        steps = (distance + 4) % 10 - 4 if wrap else distance
        presses += [on if steps > 0 else back] * abs(steps)
    return presses


class Pilot:
    """Goes from the main menu to the end of a match, shooting like the medium level."""

    def __init__(self, play: str = "Play linked", seed: int | None = None) -> None:
        self.play = play
        self.finished = False
        self._random = random.Random(seed)

    def plan(self, reading: Reading, target: list[Rgb], edition: str = "battleship") -> list[str]:
        """Give the buttons to press next. None at all means wait, and look again."""
        words = str(reading)
        self.finished = "> Rematch" in words and "unchecked" not in words
        cursor = cursor_square(reading, edition)
        if "Your turn" in words and cursor is not None:
            return [*route(cursor, self._aim(target, cursor)), "a"]
        if any(prompt in words for prompt in (*_GO_ON, "> " + self.play)):
            return ["a"]
        if "> Review" in words or "> Menu" in words:  # a press came too late for the battle
            return ["up"]
        if re.match("BATTLESHIP|SEA BATTLE", words):
            return ["down"]
        return []

    def _aim(self, target: list[Rgb], cursor: int) -> int:
        sea = Sea(0)
        aimed = []
        for square, (red, green, blue) in enumerate(target):
            if red and red == green == blue:
                sea.marks[square] = MISS
            elif red and not green and not blue:
                sea.marks[square] = SUNK if red < _BRIGHT else HIT
                sea.shots.append(square)
            elif red == blue >= _BRIGHT:
                aimed.append(square)
        # The cursor hides its own square, so that one is chosen only when no other is left.
        if set(sea.untried()) - {cursor, *aimed}:
            aimed.append(cursor)
        elif cursor not in sea.untried() or cursor in aimed:
            return (cursor + 1) % 100
        random.seed(self._random.random())
        return Medium(sea).choose(aimed)
