"""Lesson 8: the power budget. An answer may be rounded, and the picture may be any."""

from collections.abc import Callable
from typing import Any

from battleship.device.leds import BOARD_MA
from battleship_sim.board.wiring import Rgb
from battleship_sim.classroom.lessons.bench import Bench
from battleship_sim.classroom.lessons.functions import Functions, Swaps, written
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

OFF, RED, WHITE = (0, 0, 0), (255, 0, 0), (255, 255, 255)
COLOURS = (OFF, RED, (0, 255, 0), (0, 0, 255), WHITE, (51, 0, 0), (24, 0, 0), (10, 130, 200))
FIRST_LIGHT_MA = 3  # what Handheld lights for a moment as it starts
BUDGET_MA, LEDS = 350, 200  # the starter's, which a pupil may change


def _light_ma(colours: list[Rgb]) -> float:
    return 20 * sum(map(sum, colours)) / 255


def _expect(
    program: Functions, wanted: float, within: float, why: str, name: str, *arguments: object
) -> None:
    given = program.call(name, *arguments)
    if not isinstance(given, int | float) or not abs(given - wanted) <= within:
        why = "is a return missing?" if given is None else why + "."
        shown = round(given, 3) if isinstance(given, float) else given
        words = f"{written(name, *arguments)} gave {quote(shown)}, not {round(wanted, 3):g}: {why}"
        raise NotYetError(words, program.line(name))


def one_led(work: Work) -> str:
    """Task 1."""

    def examine(program: Functions) -> None:
        for colour in COLOURS:
            light = _light_ma([colour])
            why = f"that is 1 mA for the chip and {light:.3g} mA for light"
            _expect(program, 1 + light, 0.5, why, "led_ma", colour)

    work.call("led_ma", examine)
    return "led_ma is right for dark, dim and bright colours."


def whole_unit(work: Work) -> str:
    """Task 2."""

    def examine(program: Functions) -> None:
        for colours in ([OFF], [RED, WHITE], [OFF] * 128, [WHITE] * 200, [(51, 0, 102), OFF] * 9):
            leds = len(colours) + _light_ma(colours)
            why = f"that is {BOARD_MA} mA for the board and {leds:g} mA for {len(colours)} LEDs"
            _expect(program, BOARD_MA + leds, 0.5, why, "unit_ma", colours)

    work.needs(1)
    work.call("unit_ma", examine)
    return "unit_ma adds up the whole unit."


def fraction(work: Work) -> str:
    """Task 3."""

    def examine(program: Functions) -> None:
        for colours, budget in (
            ([WHITE] * 5, 230),
            ([RED] * 10 + [OFF] * 190, 350),
            ([WHITE] * 128, 1000),
            ([RED, OFF], 500),
            ([OFF, OFF], 500),
            ([WHITE] * 25, 100),
            ([RED] + [OFF] * 199, 250),
        ):
            dark, light = BOARD_MA + len(colours), _light_ma(colours)
            wanted = 1 if light <= budget - dark else max(0, budget - dark) / light
            why = f"the unit takes {dark} mA when dark, and the light asks for {light:g} mA more"
            _expect(program, wanted, 0.006, why, "brightness", colours, budget)

    work.needs(2)
    work.call("brightness", examine)
    return "brightness fits any picture to any budget."


def _peak_light_ma(unit: Bench) -> float:
    """Give the most that the LEDs have been asked for, over their dark current."""
    frames = [(time, grid, p) for grid in ("own", "target") for time, p in unit.history(grid)]
    showing, peak = {}, 0.0
    for _, grid, picture in sorted(frames):
        showing[grid] = _light_ma(picture)
        peak = max(peak, sum(showing.values()))
    return peak


def within_budget(work: Work) -> str:
    """Task 4."""

    def measure(swaps: Swaps) -> tuple[float, float, float]:
        def examine(program: Functions) -> tuple[float, float, float]:
            if program.error:
                raise program.crash(program.error)
            budget = program.variables.get("BUDGET_MA", BUDGET_MA)
            leds = program.variables.get("LEDS", LEDS)
            if not (isinstance(budget, int | float) and isinstance(leds, int)):
                raise NotYetError("BUDGET_MA and LEDS must be numbers.")
            return _peak_light_ma(program.bench), BOARD_MA + leds, budget

        return work.call("brightness", examine, swaps)

    def halved(function: Callable[..., float]) -> Callable[..., float]:
        def half(*arguments: Any, **named: Any) -> float:
            return function(*arguments, **named) / 2

        return half

    work.needs(3)
    light, dark, budget = measure({})
    if light <= FIRST_LIGHT_MA:
        raise NotYetError("No LED lights. Multiply by the brightness first, and use int() last.")
    if dark + light > budget + 2:  # rounding to the nearest may go a hair over
        raise NotYetError(f"The unit takes {dark + light:.0f} mA, and the budget is {budget} mA.")
    if measure({"brightness": halved})[0] > 0.75 * light:
        raise NotYetError("The picture stays as bright when brightness gives less. Use its answer.")
    return f"The unit takes {dark + light:.0f} mA of its {budget}."


TASKS = (one_led, whole_unit, fraction, within_budget)
