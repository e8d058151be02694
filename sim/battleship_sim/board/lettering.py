"""Reads the words back from an OLED's pixels, for the terminal, the mouse and the demo."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from battleship.device.text import COLUMNS, ROWS
from battleship_sim.board.oled import HEIGHT, WIDTH

LETTER_WIDTH, LETTER_HEIGHT, ROW_PITCH = 6, 12, 13
MOST_BIG_LETTERS = 4
BIG_MASK = (1 << 2 * LETTER_HEIGHT) - 1
UNKNOWN = "\ufffd"


class Reading(NamedTuple):
    """The big letters, if any, and the five lines."""

    big: str
    lines: tuple[str, ...]

    def __str__(self) -> str:
        return "\n".join(line for line in (self.big, *self.lines) if line)

    @property
    def legible(self) -> bool:
        """Whether the picture was nothing but the game's kind of text."""
        return UNKNOWN not in str(self)


@cache
def _letters() -> dict[tuple[int, ...], str]:
    """Map each letter's columns of pixels to the letter, from the font that Blinka ships."""
    displayio = find_spec("displayio")
    assert displayio
    font = Path(str(displayio.origin)).with_name("resources") / "ter-u12n.bdf"
    letters = {}
    for entry in font.read_text(encoding="latin-1").split("\nENCODING ")[1:]:
        code = int(entry.split()[0])
        if 0x20 <= code < 0x7F:
            rows = [int(row, 16) for row in entry.split("BITMAP")[1].split()[:LETTER_HEIGHT]]
            columns = (sum((row >> 7 - x & 1) << y for y, row in enumerate(rows)) for x in range(6))
            letters[tuple(columns)] = chr(code)
    return letters


def pixel_columns(pages: bytes) -> list[int]:
    """Give each column of the OLED as a number, with the top pixel as its lowest bit."""
    pages = pages.ljust(WIDTH * HEIGHT // 8, b"\0")
    return [int.from_bytes(pages[x::WIDTH], "little") for x in range(WIDTH)]


@lru_cache(maxsize=16)
def read_oled(pages: bytes) -> Reading:
    """Read the 1,024 bytes of an OLED."""
    columns = pixel_columns(pages)
    big = ""
    for count in (MOST_BIG_LETTERS, MOST_BIG_LETTERS - 1):
        width = 2 * LETTER_WIDTH * count
        big = _read_big(columns[:width])
        if big:
            columns[:width] = [column & ~BIG_MASK for column in columns[:width]]
            break
    lines = (_read_line(columns, ROW_PITCH * row, COLUMNS) for row in range(ROWS))
    return Reading(big, tuple(lines))


def _read_big(columns: list[int]) -> str:
    """Read letters of twice the size, or nothing if anything else is there."""
    tops = [column & BIG_MASK for column in columns]
    if tops[::2] != tops[1::2]:
        return ""
    halved = [sum((top >> 2 * y & 1) << y for y in range(LETTER_HEIGHT)) for top in tops[::2]]
    big = _read_line(halved, 0, len(halved) // LETTER_WIDTH)
    return "" if UNKNOWN in big else big


def _read_line(columns: list[int], top: int, count: int) -> str:
    strip = [column >> top & (1 << LETTER_HEIGHT) - 1 for column in columns]
    cells = (tuple(strip[x * LETTER_WIDTH : (x + 1) * LETTER_WIDTH]) for x in range(count))
    return "".join(_letters().get(cell, UNKNOWN) for cell in cells).rstrip()
