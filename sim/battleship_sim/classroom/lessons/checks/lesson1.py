"""Lesson 1: three things to light. A program may draw what else it likes, in its own time."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from battleship.rules import parse_square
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
COUNT_FROM_0 = "The row comes first, and both numbers count from 0."


@lru_cache(maxsize=1)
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
                if presses == PRESSES or all(_shown(unit, *drawing) for drawing in _DRAWINGS):
                    break
                yield from unit.press("a")
                presses, changed_at = presses + 1, unit.now
        yield from unit.wait(SEEN_MS)

    try:
        return work.run(script, oled=False), None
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


def _expect(work: Work, grid: str, test: Test, what: str, colour: Callable[[Rgb], bool]) -> None:
    unit, crash = _show(work)
    if _shown(unit, grid, test):
        return
    if crash:
        raise crash
    if any(map(test, _drawings(unit, grid))):
        raise NotYetError(f"{what}, but that is rubbed out before anybody could see it.")
    other = "own" if grid == "target" else "target"
    if _shown(unit, other, test):
        raise NotYetError(f'{what}, but you drew that on the "{other}" grid.')
    found = max((marked(picture, colour) for picture in _drawings(unit, grid)), key=len, default=())
    if not found:
        raise NotYetError(f"{what}, but there is nothing like that yet.")
    raise NotYetError(f"{what}, but you lit {named(found)}. {COUNT_FROM_0}")


def _has_red_light(picture: list[Rgb]) -> bool:
    return parse_square("D7") in marked(picture, is_red)


def _has_white_light(picture: list[Rgb]) -> bool:
    return parse_square("J10") in marked(picture, is_white)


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


_DRAWINGS = (("own", _has_red_light), ("own", _has_white_light), ("target", _has_ship))


def red_light(work: Work) -> str:
    """Task 1."""
    _expect(work, "own", _has_red_light, "D7 should be red on your own grid", is_red)
    return "D7 is red."


def white_light(work: Work) -> str:
    """Task 2."""
    _expect(work, "own", _has_white_light, "J10 should be white on your own grid", is_white)
    return "J10 is white."


def ship(work: Work) -> str:
    """Task 3. Being the last, it also answers for an error after everything is drawn."""
    _expect(work, "target", _has_ship, f"The target grid's ship should be {named(SHIP)}", any)
    if crash := _show(work)[1]:
        raise crash
    return "The ship lies from C2 to G2."


TASKS = (red_light, white_light, ship)
