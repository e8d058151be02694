"""Turns a click or a touch into button presses, for the window and the web page.

It works as a person would: press an arrow, and see what moved. The OLED's big letters name the
cursor's square, the LEDs show which grid it is on, and a menu's arrow shows the chosen line.
"""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from battleship.device.text import COLUMNS, ROWS
from battleship_sim.board.lettering import LETTER_WIDTH, ROW_PITCH
from battleship_sim.board.oled import HEIGHT, WIDTH
from battleship_sim.desk.pilot import cursor_square
from battleship_sim.desk.unit import LONG_PRESS_MS, TAP_MS, Unit
from battleship_sim.desk.views.signs import (
    arrow_row,
    crosshair_grid,
    is_dark,
    item_at,
    prompt_at,
    shows_more_at,
)

PATIENCE_MS = 1500  # for the OLED to follow a press: it waits for any animation
DOUBLE_CLICK_MS = 400
OLED = "oled"
_BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}
_STRIDES = {"up": -10, "down": 10, "left": -1, "right": 1}
_OTHER = {"own": "target", "target": "own"}


class Click(NamedTuple):
    """A square of a grid, or a letter of the OLED."""

    place: str
    row: int
    column: int

    @property
    def square(self) -> int:
        """The square's number."""
        return 10 * self.row + self.column


def point_at(unit: Unit, place: str, across: float, down: float) -> None:
    """Take a click on "own", "target" or "oled", at some shares of it from its top left corner."""
    if place == OLED:
        row, column = int(down * HEIGHT) // ROW_PITCH, int(across * WIDTH) // LETTER_WIDTH
        click = Click(place, max(0, min(row, ROWS - 1)), min(column, COLUMNS - 1))
    else:
        wiring = unit.wiring
        left, top, size = wiring.window
        click = Click(place, int(down * wiring.height) - top, int(across * wiring.width) - left)
        if not (0 <= click.row < size and 0 <= click.column < size):
            return
    if not isinstance(unit.hand, Pointer):
        unit.hand = Pointer(unit)
    unit.hand.click(click)


class Pointer:
    """Carries out clicks in turn. Its generators yield whenever time must pass.

    A click on a square only aims. A is pressed for the next, if that is on the same square and
    the cursor has stayed there.
    """

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._clicks: deque[Click] = deque()
        self._now = 0.0
        self._aim: tuple[Click, int] | None = None  # a click, and where it has left the cursor
        self._pressed: Click | None = None  # the click that has just pressed a button
        self._pressed_at = 0.0
        self._work = self._serve()

    def click(self, click: Click) -> None:
        """Take a click. One in another place overrules any that are still waiting."""
        if _alike(click, self._pressed) and self._now - self._pressed_at < DOUBLE_CLICK_MS:
            return  # the first half of this double click has done the work
        if click not in self._clicks:
            self._clicks.clear()
        self._clicks.append(click)

    def step(self, now: float) -> None:
        """Go on a little. Any other press of a button takes over from the mouse."""
        self._now = now
        if self._unit.held:
            self._clicks.clear()
            self._aim, self._work = None, self._serve()
        elif not self._unit.tapping:
            next(self._work)

    def _serve(self) -> Generator[None, None, None]:
        while True:
            yield
            if self._aim and not self._still_aimed(*self._aim):
                self._aim = None
            if self._clicks:
                click = self._clicks.popleft()
                yield from self._on_oled(click) if click.place == OLED else self._on_grid(click)

    def _press(self, button: str, click: Click, milliseconds: int = TAP_MS) -> None:
        self._unit.tap(button, milliseconds)
        self._aim, self._pressed, self._pressed_at = None, click, self._now
        self._clicks = deque(other for other in self._clicks if not _alike(other, click))

    # The grids

    def _on_grid(self, click: Click) -> Generator[None, None, None]:
        if self._aim and self._aim[0] == click:
            self._press("a", click)
            return
        self._aim, start = None, self._cursor()
        if start is None and self._unit.read().big:  # some news hides the cursor until a press
            self._unit.tap("left")
            self._unit.tap("right")
            yield
            start = yield from self._cursor_leaves(None)
            if start is None:  # the game is over, and more clicks would only skip the cheering
                self._clicks.clear()
        end = None if start is None else (yield from self._walk(click.place, start, click.square))
        if end is not None and (end == click.square or self._ship_covers(click, end)):
            self._aim = (click, end)

    def _still_aimed(self, click: Click, cursor: int) -> bool:
        """At an open table, the cursor can go to the same square of the other grid."""
        elsewhere = crosshair_grid(self._unit, cursor) == _OTHER[click.place]
        return self._cursor() == cursor and not elsewhere

    def _ship_covers(self, click: Click, cursor: int) -> bool:
        """Tell whether a ship in hand, which can come no closer, lies on the clicked square."""
        lights = self._unit.squares(click.place)
        return is_dark(self._unit, _OTHER[click.place]) and lights[click.square] == lights[cursor]

    def _walk(self, grid: str, start: int, goal: int) -> Generator[None, None, int | None]:
        """Give where the cursor ends up, or None if it is not on this grid or has gone."""
        at, seen = start, False
        for on, back, unit_of in (("down", "up", 10), ("right", "left", 1)):
            while (gap := goal // unit_of % 10 - at // unit_of % 10) or (
                start == goal and not seen
            ):
                button = on if gap > 0 else back
                before = self._unit.squares(grid)
                self._unit.tap(button)
                yield
                after = self._unit.squares(grid)
                moved = yield from self._cursor_leaves(at)
                if moved is None:
                    return None
                seen = seen or any(before[square] != after[square] for square in (at, moved))
                if seen and gap and moved == at + _STRIDES[button]:
                    at = moved
                    continue
                # It wrapped round an edge, or that step was only to see which grid it is on.
                self._unit.tap(_BACK[button])
                yield
                if (yield from self._cursor_leaves(moved)) != at or not seen:
                    return None
                break
        return at

    def _cursor_leaves(self, square: int | None) -> Generator[None, None, int | None]:
        give_up = self._now + PATIENCE_MS
        while (cursor := self._cursor()) in (square, None):
            if self._now > give_up:
                return None
            yield
        return cursor

    def _cursor(self) -> int | None:
        return cursor_square(self._unit.read(), self._unit.edition)

    # The OLED

    def _on_oled(self, click: Click) -> Generator[None, None, None]:
        lines = self._unit.read().lines
        if shows_more_at(lines, click.row, click.column):
            yield from self._move_arrow(click.row + 1)
        elif item := item_at(lines, click.row):
            yield from self._move_arrow(click.row)
            if (yield from self._arrow_reaches(item)):
                self._press("a", click)
        elif prompt := prompt_at(lines[click.row], click.column):
            untapped = self._cursor() is not None and not self._aim  # and A might fire at it
            if prompt.button != "a" or not untapped:
                self._press(prompt.button, click, LONG_PRESS_MS if prompt.held else TAP_MS)

    def _move_arrow(self, row: int) -> Generator[None, None, None]:
        gap = row - (arrow_row(self._unit.read().lines) or 0)
        for _ in range(abs(gap)):
            self._unit.tap("down" if gap > 0 else "up")
        if gap:
            yield

    def _arrow_reaches(self, item: str) -> Generator[None, None, bool]:
        """The list may scroll, or give way to another screen, so look for the item itself."""
        give_up = self._now + PATIENCE_MS
        while self._now <= give_up:
            lines = self._unit.read().lines
            if (row := arrow_row(lines)) is not None and item_at(lines, row) == item:
                return True
            yield
        return False


def _alike(click: Click, other: Click | None) -> bool:
    """Two halves of a double click may land on different letters of a line."""
    return click == other or bool(other and click.place == OLED and click[:2] == other[:2])
