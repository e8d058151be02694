"""Lesson 1: three things to light. A program may draw what else it likes, in its own time."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from battleship.rules import parse_square, square_name
from battleship_sim.board.wiring import Rgb
from battleship_sim.classroom.lessons.bench import Bench, Script
from battleship_sim.classroom.lessons.lights import is_red, is_white, marked, named
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError
from battleship_sim.classroom.lessons.work import Work

Test = Callable[[list[Rgb]], bool]
SHIP = range(parse_square("C2"), parse_square("G2") + 1, 10)
QUIET_MS = 4000  # with no change for so long, a program is taken to be waiting for a button
LONGEST_MS = 40_000
PRESSES = 3
MOST_PICTURES = 1000  # by then, a program that redraws without end has shown all that it has
SEEN_MS = 200
D7 = parse_square("D7")
LIGHT = "battleship.handheld.Handheld.light"
ROW_FIRST = "The row comes first, and then the column."
FROM_0 = "Both numbers count from 0, so A is row 0 and the first column is 0."
TO_THE_GRID = {
    "target": 'For the target grid, put "target" after the colour.',
    "own": 'For your own grid, leave out "target".',
}


class Drawing(NamedTuple):
    """What a task asks for."""

    grid: str
    squares: set[int]
    colour: Callable[[Rgb], bool]
    test: Test
    words: str


@lru_cache(maxsize=2)
def _show(work: Work) -> tuple[Bench, CrashError | None]:
    """Watch all that the program draws, pressing A whenever it seems to have finished."""
    benches = []

    def script(unit: Bench) -> Script:
        benches.append(unit)

        def changes() -> int:
            return len(unit.history("own")) + len(unit.history("target"))

        presses, before, changed_at = 0, changes(), 0.0
        while not unit.ended and unit.now < LONGEST_MS and changes() < MOST_PICTURES:
            yield from unit.wait(500)
            if changes() != before:
                before, changed_at = changes(), unit.now
            elif unit.now - changed_at >= QUIET_MS:
                if presses == PRESSES or all(_shown(unit, d.grid, d.test) for d in _wanted(work)):
                    break
                yield from unit.press("a")
                presses, changed_at = presses + 1, unit.now
        yield from unit.wait(SEEN_MS)

    try:
        return work.run(script, oled=False, spy_on=LIGHT), None
    except CrashError as crash:
        benches[0].now += SEEN_MS
        return benches[0], crash


def _drawings(unit: Bench, grid: str) -> list[list[Rgb]]:
    """List the finished pictures: those that the next change does more than add to."""
    pictures = [picture for _, picture in unit.history(grid)]
    return [
        picture
        for picture, later in zip(pictures, [*pictures[1:], None], strict=False)
        if later is None or any(picture[square] != later[square] for square in marked(picture))
    ]


def _shown(unit: Bench, grid: str, test: Test) -> bool:
    """Tell whether something was in a finished picture, and stayed long enough to be seen."""
    history = unit.history(grid)
    ends = [*(time for time, _ in history[1:]), unit.now]
    spans = zip(history, ends, strict=False)
    lasted = sum(end - time for (time, picture), end in spans if test(picture))
    return lasted >= SEEN_MS and any(map(test, _drawings(unit, grid)))


def _expect(work: Work, task: int) -> None:
    unit, crash = _show(work)
    grid, squares, colour, test, what = _wanted(work)[task - 1]
    if _shown(unit, grid, test):
        return
    if crash:
        raise crash
    if any(map(test, _drawings(unit, grid))):
        raise NotYetError(f"{what}, but that is rubbed out before anybody could see it.")
    other = "own" if grid == "target" else "target"
    if _shown(unit, other, test):
        raise NotYetError(f'{what}, but you drew that on the "{other}" grid. {TO_THE_GRID[grid]}')
    if found := _strays(work, grid, colour, squares):
        raise NotYetError(f"{what}, but you lit {named(found)}. {_slip(squares, found)}")
    if found := _strays(work, other, colour, set()):
        words = f'{what}, but you lit {named(found)} on the "{other}" grid. {TO_THE_GRID[grid]}'
        raise NotYetError(words)
    if squares <= _strays(work, grid, any, squares):
        raise NotYetError(f"{what}, but it is another colour.")
    raise NotYetError(f"{what}, but there is nothing like that yet.")


def _strays(work: Work, grid: str, colour: Callable[[Rgb], bool], wanted: set[int]) -> set[int]:
    """Give the squares of a colour, less the starter's A1 and those that other tasks ask for."""
    pictures = _drawings(_show(work)[0], grid)
    lit = max((marked(picture, colour) for picture in pictures), key=len, default=set[int]())
    asked = {square for each in _wanted(work) if each.grid == grid for square in each.squares}
    return lit - ((asked | {0}) - wanted)


def _slip(wanted: set[int], found: set[int]) -> str:
    """Name the likeliest reason for lighting one lot of squares in place of another."""
    if len(wanted) > 1 and found == wanted - {max(wanted)}:
        return "A range stops just before its second number."
    if found == {square % 10 * 10 + square // 10 for square in wanted}:
        return f"You have swapped the two numbers. {ROW_FIRST}"
    if len(wanted) > 1 and len(found) == 1:
        return "Is unit.light inside the loop, and does it use the loop's variable for its row?"
    return FROM_0 if min(found) - min(wanted) in (1, 10, 11) else f"{ROW_FIRST} {FROM_0}"


def _has_ship(picture: list[Rgb]) -> bool:
    lit = marked(picture)
    if not lit.issuperset(SHIP):
        return False
    colour, count = Counter(picture[square] for square in SHIP).most_common(1)[0]
    # Beside a ship of one colour, a square of another is part of some other drawing.
    hull = {square for square in lit if picture[square] == colour or count < 3}
    too_long = SHIP[0] - 10 in hull or SHIP[-1] + 10 in hull
    too_wide = any(hull.issuperset(square + side for square in SHIP) for side in (-1, 1))
    return not (too_long or too_wide)


def _wanted(work: Work) -> tuple[Drawing, ...]:
    def light(square: int, colour: Callable[[Rgb], bool], name: str) -> Drawing:
        words = f"{square_name(square)} should be {name} on your own grid"
        return Drawing("own", {square}, colour, lambda seen: square in marked(seen, colour), words)

    return (
        light(D7, is_red, "red"),
        light(11 * (work.size - 1), is_white, "white"),
        Drawing(
            "target", {*SHIP}, any, _has_ship, f"The target grid's ship should be {named(SHIP)}"
        ),
    )


def red_light(work: Work) -> str:
    """Task 1."""
    _expect(work, 1)
    return "D7 is red."


def white_light(work: Work) -> str:
    """Task 2."""
    _expect(work, 2)
    return "The corner is white." + work.on_a_small_unit(lambda small: _expect(small, 2))


def ship(work: Work) -> str:
    """Task 3. Being the last, it also answers for an error after everything is drawn."""
    _expect(work, 3)
    unit, crash = _show(work)
    if crash:
        raise crash
    # In a loop, the very same lines of the program light several of the squares.
    lit_by: dict[tuple[int, ...], set[int]] = {}
    for _, (_, row, column, _, grid), lines in unit.calls:
        if grid == "target" and (row, column) in [divmod(square, 10) for square in SHIP]:
            lit_by.setdefault(lines, set()).add(row)
    if lit_by and max(map(len, lit_by.values())) == 1:
        raise NotYetError(
            "The ship is right, but each square has a line of its own. Use one for loop instead.",
            next(iter(lit_by))[-1],
        )
    return "A loop draws the ship from C2 to G2."


TASKS = (red_light, white_light, ship)
