"""Lesson 3: two rules, and tests for them. A test is judged by the mistakes that it catches."""

import ast
import functools
import inspect
import re
from collections.abc import Callable
from itertools import combinations
from typing import Any

from battleship.rules import place, square_name
from battleship.rules.fleet import fits
from battleship.rules.waters import SMALL_SEA, waters_of
from battleship_sim.classroom.lessons.bench import Bench, Script
from battleship_sim.classroom.lessons.functions import Functions, TimeUp
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError
from battleship_sim.classroom.lessons.work import SMALL, Work

Mistake = Callable[..., Any]  # is given the right function, and then the arguments of a call
SHIPS = ([0, 1], [13, 23, 33], [96, 97, 98, 99], [25, 35, 45, 55, 65])
MISSES = [50, 7, 14, 24, 2]
_ANSWERS = re.compile("True|False|miss|hit|sunk")


def _try_fits(work: Work) -> None:
    options = SMALL_SEA if work.size == SMALL else 0
    waters = waters_of(options)

    def examine(program: Functions) -> None:
        for ship, length in enumerate(waters.lengths):
            for down in (False, True):
                for start in waters.squares:
                    wanted = fits(ship, place(start, down), options)
                    why = (
                        f"a ship of {length} that {'is upright' if down else 'goes across'} from "
                        f"{square_name(start)} {'is on' if wanted else 'goes off'} the grid"
                    )
                    program.expect(wanted, "fits", start, length, down, why=why)

    work.call("fits", examine)


def fits_rule(work: Work) -> str:
    """Task 1."""
    _try_fits(work)
    return "fits is right for every ship on every square." + work.on_a_small_unit(_try_fits)


def answer_rule(work: Work) -> str:
    """Task 2."""

    def examine(program: Functions) -> None:
        for ship in SHIPS:
            for count in range(len(ship) + 1):
                for hits in map(list, combinations(ship, count)):
                    for earlier in (hits, [*MISSES[:2], *hits[::-1], *MISSES[2:]]):
                        for shot in sorted({*ship, ship[0] + 9, 43} - {*earlier}):
                            wanted = "sunk" if count + 1 == len(ship) else "hit"
                            wanted = wanted if shot in ship else "miss"
                            program.expect(wanted, "answer", ship, earlier, shot)

    work.call("answer", examine)
    return "answer is right for ships of every length."


def _test_names(work: Work, program: Functions) -> list[str]:
    """Find the functions that take nothing and either assert something or are named as tests."""
    asserting = {
        node.name
        for node in ast.parse(work.source).body
        if isinstance(node, ast.FunctionDef)
        and any(isinstance(part, ast.Assert) for part in ast.walk(node))
    }
    return [
        name
        for name, value in program.variables.items()
        if inspect.isfunction(value)
        and (name in asserting or name.lower().startswith("test"))
        and not value.__code__.co_argcount
        and "Handheld" not in value.__code__.co_names  # which cannot be made twice
    ]


def _run_tests(work: Work, program: Functions) -> list[object]:
    """Give what each test returns, or raise what the first to fail does."""
    if program.error:
        raise program.crash(program.error) from program.error
    results = []
    for name in _test_names(work, program):
        try:
            results.append(program.call(name))
        except CrashError as crash:
            if not isinstance(crash.__cause__, TimeUp):  # which may be a main loop, and no test
                raise
    return results


def _outcome(work: Work, program: Functions) -> object:
    """Sum up a program's tests. Printing an answer is no test, so answers are blanked out."""
    unit = program.bench
    shown = _ANSWERS.sub("", unit.console + " ".join(unit.text().split()))
    lights = unit.squares("own"), unit.squares("target")
    return shown, lights, [result for result in _run_tests(work, program) if result is False]


def _spoilt(right: Callable[..., Any], mistake: Mistake) -> Callable[..., Any]:
    @functools.wraps(right)
    def wrong(*arguments: object, **named: object) -> object:
        call = inspect.signature(right).bind(*arguments, **named)
        call.apply_defaults()
        return mistake(right, *call.args)

    return wrong


def _caught_by_a_test_function(work: Work, program: Functions, name: str, mistake: Mistake) -> bool:
    right = program.variables[name]
    program.variables[name] = _spoilt(right, mistake)
    try:
        _run_tests(work, program)
    except CrashError:
        return True
    finally:
        program.variables[name] = right
    return False


def _caught_by_the_program(work: Work, name: str, mistake: Mistake) -> bool:
    """Run it all with the mistake and without, for tests that are not functions which assert."""
    outcome = functools.partial(_outcome, work)
    usual = work.call(name, outcome, whole=True)
    try:
        swaps = {name: lambda right: _spoilt(right, mistake)}
        return work.call(name, outcome, swaps, whole=True) != usual
    except CrashError:
        return True


def _try_mistakes(work: Work, name: str, mistakes: dict[str, Mistake]) -> None:
    def examine(program: Functions) -> list[str]:
        try:
            _run_tests(work, program)
        except CrashError as crash:
            if not isinstance(crash.__cause__, AssertionError):
                raise
            words = "This test fails, although fits and answer are right. Check what it expects."
            raise NotYetError(words, crash.line) from None
        return [
            words
            for words, mistake in mistakes.items()
            if not _caught_by_a_test_function(work, program, name, mistake)
        ]

    work.needs(1, 2)
    for words in work.call(name, examine):
        if not _caught_by_the_program(work, name, mistakes[words]):
            raise NotYetError(f"Your tests would all still pass if {name} {words}.")


def fits_tests(work: Work) -> str:
    """Task 3."""
    mistakes: dict[str, Mistake] = {
        "took every ship to go across": lambda right, start, length, _down, *more: right(
            start, length, False, *more
        ),
        "refused a ship that only just fits": lambda right, start, length, *more: right(
            start, length + 1, *more
        ),
    }
    _try_mistakes(work, "fits", mistakes)
    return "Your tests catch mistakes in fits." + work.on_a_small_unit(
        lambda small: small.call("fits", functools.partial(_run_tests, small)), "one of your tests"
    )


def answer_tests(work: Work) -> str:
    """Task 4. Being the last, it also answers for an error anywhere else in the program."""

    def watch(unit: Bench) -> Script:
        yield from unit.wait(4000)

    mistakes: dict[str, Mistake] = {
        'never said "sunk"': lambda right, *call: right(*call).replace("sunk", "hit"),
        'never said "hit"': lambda right, *call: right(*call).replace("hit", "sunk"),
    }
    _try_mistakes(work, "answer", mistakes)
    work.run(watch, oled=False)
    return "Your tests catch mistakes in answer."


TASKS = (fits_rule, answer_rule, fits_tests, answer_tests)
