"""What squares and ships are called. An edition changes these words and nothing else."""

from __future__ import annotations

EDITIONS = ("battleship", "sea-battle")
LETTERS = "ABCDEFGHIJ"
_SHIP_NAMES = {
    "battleship": ("Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"),
    "sea-battle": ("Carrier", "Cruiser", "Destroyer", "Submarine", "Patrol boat"),
}


def ship_name(ship: int, edition: str = "battleship") -> str:
    """Name ship 0 (the longest) to 4 (the shortest)."""
    return _SHIP_NAMES[edition][ship]


def square_name(square: int, edition: str = "battleship") -> str:
    """Name a square, like "D4". Letters are rows in one edition and columns in the other."""
    letter, number = divmod(square, 10)
    if edition == "sea-battle":
        letter, number = number, letter
    return LETTERS[letter] + str(number + 1)


def parse_square(name: str, edition: str = "battleship") -> int:
    """Turn "D4", "d-4" or "D 4" into a square, or raise RuleError."""
    wanted = name.upper().replace("-", "").replace(" ", "")
    for square in range(100):
        if square_name(square, edition) == wanted:
            return square
    raise RuleError(name + " is off the grid, which runs from A1 to J10")


class RuleError(ValueError):
    """A broken rule. The message may hold {square} and {ship}, which `explain` fills in."""

    def __init__(self, message: str, square: int = 0, ship: int = 0) -> None:
        super().__init__(message)
        self.square = square
        self.ship = ship

    def explain(self, edition: str = "battleship") -> str:
        """Say what is wrong in the words of an edition."""
        message: str = self.args[0]
        message = message.replace("{square}", square_name(self.square, edition))
        return message.replace("{ship}", ship_name(self.ship, edition))

    def __str__(self) -> str:
        return self.explain()
