"""Numbers a record's players as the desk numbers its units.

In a linked game the units settle between them which is player 1, and each notes its own number
in its record. On a desk that has both, player 1 should be unit 1.
"""

import re

from battleship.play.record import OWN_PLAYER

# The page uses this too, so it keeps to what JavaScript's patterns share with Python's.
PLAYER_NUMBER = "^[12](?=:)|" + "|".join(
    f"(?<={before})[12]" for before in ("^fleet ", "^resigned: ", "^winner: ", "hints-", OWN_PLAYER)
)


class Scribe:
    """Copies one unit's console."""

    def __init__(self, unit: int) -> None:
        self._unit = unit
        self._swapping = False

    def copy(self, line: str) -> str:
        """Give a line as it belongs in the desk's record."""
        if line.startswith("edition: "):
            self._swapping = False
        elif line.startswith(OWN_PLAYER):
            self._swapping = line != f"{OWN_PLAYER}{self._unit}"
        if not self._swapping:
            return line
        return re.sub(PLAYER_NUMBER, lambda number: str(3 - int(number[0])), line)
