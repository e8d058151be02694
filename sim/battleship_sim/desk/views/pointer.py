"""Turns a click on a grid into button presses, for the window and the web page.

It works as a person would: press an arrow, and see where the cursor went. The OLED's big
letters name the cursor's square, and the LEDs show which grid it is on.
"""

from collections import deque
from collections.abc import Generator

from battleship_sim.desk.pilot import cursor_square
from battleship_sim.desk.unit import Unit

PATIENCE_MS = 1500  # for the big letters to follow a press: they wait for any animation
DOUBLE_CLICK_MS = 400
_BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}
_STRIDES = {"up": -10, "down": 10, "left": -1, "right": 1}


def point_at(unit: Unit, grid: str, across: float, down: float) -> None:
    """Walk the cursor to a square, or press A if it is there.

    `across` and `down` are shares of the panel, from its top left corner.
    """
    wiring = unit.wiring
    left, top, size = wiring.window
    row, column = int(down * wiring.height) - top, int(across * wiring.width) - left
    if 0 <= row < size and 0 <= column < size:
        if not isinstance(unit.hand, Pointer):
            unit.hand = Pointer(unit)
        unit.hand.click(grid, row * 10 + column)


class Pointer:
    """Carries out clicks in turn. Its generators yield whenever time must pass."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._clicks: deque[tuple[str, int]] = deque()
        self._now = 0.0
        self._arrived: tuple[str, int] | None = None  # where a walk has just left the cursor
        self._pressed: tuple[str, int] | None = None  # the click that has just pressed A
        self._pressed_at = 0.0
        self._work = self._serve()

    def click(self, grid: str, square: int) -> None:
        """Take a click. One on another square overrules any that are still waiting."""
        click = (grid, square)
        if click == self._pressed and self._now - self._pressed_at < DOUBLE_CLICK_MS:
            return  # A was pressed for the first half of this double click
        if click not in self._clicks:
            self._clicks.clear()
        self._clicks.append(click)

    def step(self, now: float) -> None:
        """Go on a little. Any other press of a button takes over from the mouse."""
        self._now = now
        if self._unit.held:
            self._clicks.clear()
            self._arrived, self._work = None, self._serve()
        elif not self._unit.tapping:
            next(self._work)

    def _serve(self) -> Generator[None, None, None]:
        while True:
            yield
            start = self._cursor()
            if self._arrived and self._arrived[1] != start:
                self._arrived = None
            if not self._clicks:
                continue
            click = self._clicks.popleft()
            if start is None:
                continue
            there = click == self._arrived
            end = start if there else (yield from self._walk(click[0], start, click[1]))
            self._arrived = None if end in (None, start) or end != click[1] else click
            if end == start:  # it is there, or a ship in hand can come no closer
                self._unit.tap("a")
                self._pressed, self._pressed_at = click, self._now
                self._clicks = deque(other for other in self._clicks if other != click)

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

    def _cursor_leaves(self, square: int) -> Generator[None, None, int | None]:
        give_up = self._now + PATIENCE_MS
        while (cursor := self._cursor()) in (square, None):
            if self._now > give_up:
                return None
            yield
        return cursor

    def _cursor(self) -> int | None:
        return cursor_square(self._unit.read(), self._unit.edition)
