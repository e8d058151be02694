"""`battleship lesson`: hands out a lesson's starter file, and checks a pupil's work."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from battleship.rules import square_name
from battleship_sim import firmware
from battleship_sim.board.wiring import Rgb
from battleship_sim.desk import Desk
from battleship_sim.errors import UserError
from battleship_sim.textfiles import decode
from battleship_sim.tools.arena import compete, draw_fleets
from battleship_sim.unit import Build, Unit

FOLDER = firmware.ROOT / "docs" / "lessons"
SETTLE_MS = 4000
BOT_GAMES = 200


class NotYetError(Exception):
    """What a pupil still has to do."""


def lesson(number: int, work: Path | None) -> int:
    """Copy the starter to the current folder or, given a file, check it. Give the exit status."""
    if work is None:
        copy = Path(f"lesson{number}.py")
        if copy.exists():
            raise UserError(
                f"{copy} is there already. To check it: battleship lesson {number} {copy}"
            )
        copy.write_bytes((FOLDER / str(number) / "starter.py").read_bytes())
        print(f"Wrote {copy}. When you are ready: battleship lesson {number} {copy}")
        return 0
    if not work.is_file():
        raise UserError(f"there is no file called {work}")
    try:
        print("Passed! " + CHECKS[number - 1](work.resolve()))
    except NotYetError as hint:
        print(f"Not yet: {hint}")
        return 1
    return 0


@contextlib.contextmanager
def _running(work: Path, units: int = 1, extra_tests: int = 0) -> Iterator[Desk]:
    """Run a program in the simulator. A lesson's extra tests go in before its `Handheld()`."""
    with tempfile.TemporaryDirectory() as folder:
        if extra_tests:
            source = decode(work.read_bytes()).partition("\nunit = Handheld()")[0]
            work = Path(folder, work.name)
            tests = (FOLDER / str(extra_tests) / "extra_tests.py").read_text(encoding="utf-8")
            work.write_text(f"{source}\n{tests}", encoding="utf-8")
        with Desk([Build(Path(folder), work, seed=1)] * units) as desk:
            _wait(desk, SETTLE_MS)
            yield desk


def _wait(desk: Desk, milliseconds: int) -> None:
    desk.run(milliseconds)
    for unit in desk.units:
        if unit.error:
            raise NotYetError(unit.error)


def _press(desk: Desk, buttons: str) -> None:
    for button in buttons.split():
        desk.units[0].tap(button)
        _wait(desk, 300)


def _lit(unit: Unit, grid: str, test: Callable[[Rgb], bool] = any) -> str:
    return " ".join(square_name(s) for s, rgb in enumerate(unit.squares(grid)) if test(rgb))


def _expect(what: str, found: str, wanted: str) -> None:
    if found != wanted:
        raise NotYetError(f"{what} should be {wanted}, but I see {found or 'none'}")


def _red(rgb: Rgb) -> bool:
    return rgb[0] > rgb[1] == rgb[2] == 0


def _white(rgb: Rgb) -> bool:
    return rgb[0] == rgb[1] == rgb[2] > 0


def _pass_extra_tests(work: Path, number: int) -> None:
    with _running(work, extra_tests=number) as desk:
        verdicts = [line for line in desk.console() if line.startswith("verdict: ")]
    if verdicts != ["verdict: good"]:
        raise NotYetError(verdicts[0][9:] if verdicts else "your functions never finished")


def _one_led(work: Path) -> str:
    with _running(work) as desk:
        unit = desk.units[0]
        _expect("the red square of your sea", _lit(unit, "own", _red), "D7")
        _expect("the white square of your sea", _lit(unit, "own", _white), "J10")
        _expect("the target's lit squares", _lit(unit, "target"), "C2 D2 E2 F2 G2")
    return "Every light is where it should be."


def _cursor(work: Path) -> str:
    with _running(work) as desk:
        unit = desk.units[0]
        for buttons, name in (("down down right", "C2"), ("up left", "B1"), ("left up up", "J10")):
            _press(desk, buttons)
            _expect(f"after {buttons}, the only light", _lit(unit, "target"), name)
            _expect("the name on the OLED", str(unit.read()).strip(), name)
        _press(desk, "a right down")
        _expect("after A and two moves, the lit squares", _lit(unit, "target"), "A1 J10")
        _expect("the red square", _lit(unit, "target", _red), "J10")
    return "The cursor moves, wraps and fires."


def _rules(work: Path) -> str:
    _pass_extra_tests(work, 3)
    with _running(work):
        return "Your rules agree with the game's, and your tests catch mistakes."


def _checksums(work: Path) -> str:
    _pass_extra_tests(work, 4)
    diagonal = " ".join(square_name(11 * step) for step in range(10))
    with _running(work, units=2) as desk:
        _press(desk, "a")
        _wait(desk, SETTLE_MS)
        _expect("the other unit's lit squares", _lit(desk.units[1], "target"), diagonal)
    return "Good messages arrive, and every flipped bit is caught."


def _bot_within(shots: int) -> Callable[[Path], str]:
    def check(work: Path) -> str:
        [score] = compete({work.name: str(work)}, draw_fleets(BOT_GAMES, 0, 1), 0, 1)
        if not score.mean:
            raise NotYetError(score.error)
        if score.mean >= shots:
            raise NotYetError(
                f"your bot needs {score.mean:.1f} shots a game. Get it under {shots}."
            )
        return f"Your bot needs {score.mean:.1f} shots a game."

    return check


CHECKS = (_one_led, _cursor, _rules, _checksums, _bot_within(65), _bot_within(50))
