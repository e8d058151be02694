"""What a bot printed and drew while it chose a shot, so that its game can be watched."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import Any, TextIO

MOST_PRINTED = 1000  # letters, for each shot
NOT_NUMBERS = "(view.draw needs a list of 100 numbers, one for each square.)\n"


@dataclass
class Thought:
    """`square` is the one that the bot returned, if it returned one, whether allowed or not."""

    printed: str = ""
    heat: list[float | None] | None = None
    square: int | None = None

    def draw(self, numbers: object) -> None:
        """Stand in for `View.draw`. That does nothing on a unit, so this never fails either."""
        if isinstance(numbers, dict) and all(square in range(100) for square in numbers):
            self.heat = _finite(map(numbers.get, range(100)))
        elif isinstance(numbers, list | tuple | bytearray) and len(numbers) == 100:
            self.heat = _finite(numbers)
        elif NOT_NUMBERS not in self.printed:
            self.printed += NOT_NUMBERS


class Overheard(io.TextIOBase):
    """Stands in for standard output. It passes everything on, and adds the start to a thought."""

    def __init__(self, thought: Thought, output: TextIO) -> None:
        self._thought, self._output = thought, output

    def write(self, text: str) -> int:
        """Take some text."""
        self._thought.printed += text[: max(0, MOST_PRINTED - len(self._thought.printed))]
        return self._output.write(text)


def _finite(values: Iterable[Any]) -> list[float | None]:
    real: tuple[Any, ...] = (int, float, Real)  # Real alone is slow, and this runs at every shot
    return [float(n) if isinstance(n, real) and -1e300 < n < 1e300 else None for n in values]
