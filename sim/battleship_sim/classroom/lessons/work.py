"""A pupil's file, and the ways in which a check may try it."""

from __future__ import annotations

import inspect
import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from battleship_sim.board import power
from battleship_sim.board.chip import Chip
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.board.wiring import Wiring
from battleship_sim.classroom.gunnery import Film
from battleship_sim.classroom.lessons.bench import Bench, Call, Script
from battleship_sim.classroom.lessons.functions import (
    CALL_MS,
    START_MS,
    Functions,
    Namespace,
    Swaps,
)
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError, Verdict
from battleship_sim.programs.loading import AT_INPUT, read_program

Found = TypeVar("Found")
SEED = "lesson"
SMALL = 8  # squares along the side of a small unit's grid
MOST_CALLS = 5000


class _DoneError(Exception):
    """Leaves a board whose program was run by the check itself."""


class Work:
    """Every try is on a fresh board, with the standard wiring and the same random numbers."""

    def __init__(
        self, path: Path, drive: Path, on_progress: Callable[[], None], size: int = 10
    ) -> None:
        self.path = path
        self.size = size
        self.source = read_program(path)
        self.verdicts: list[Verdict] = []  # of the tasks so far
        self.on_progress = on_progress
        self.at_input = ""  # a sentence, if the program has stopped there
        self.slow = False  # so it may run out of time on another computer
        self.film: Film | None = None  # of the game in which a bot failed
        self._drive = drive
        if size == SMALL:
            (drive / "settings.toml").write_text(f"BATTLESHIP_PANEL_SIZE = {size}\n")

    def needs(self, *tasks: int) -> None:
        """Give up on this task unless some earlier ones are done."""
        for task in tasks:
            if not self.verdicts[task - 1].passed:
                raise NotYetError(f"This is checked once task {task} is done.")

    def on_a_small_unit(self, try_task: Callable[[Work], object], what: str = "it") -> str:
        """Try something again on 8 by 8 grids. Give "", or advice to go after the task's praise."""
        try:
            try_task(self._small)
        except NotYetError:
            return f" On a unit with 8 by 8 grids, {what} would go wrong: work from unit.size."
        return ""

    @cached_property
    def _small(self) -> Work:
        (self._drive / "small").mkdir()
        return Work(self.path, self._drive / "small", self.on_progress, SMALL)

    def run(
        self,
        script: Callable[[Bench], Script],
        oled: bool = True,
        swaps: Swaps | None = None,
        spy_on: str = "",
    ) -> Bench:
        """Run the program for as long as a script goes on. An error in it is a `CrashError`.

        A script that never reads the OLED is much quicker with `oled=False`. `swaps` are as for
        `call`. `spy_on` names a function, like "time.sleep", whose `calls` the bench is to list.
        """
        boot = self._boot(oled)
        bench = Bench(boot.wiring)
        steps: Iterator[Step] = script(bench)

        def host(report: Report) -> Step | None:
            bench.take(report)
            if report.fault and report.fault.kind != AT_INPUT:
                raise CrashError.of(report.fault, self.path)
            if report.fault:
                self.at_input = f" Your program stopped at input(), on line {report.fault.line}."
            return None if report.ended else next(steps, None)

        def on_start(chip: Chip) -> None:
            if spy_on:
                self._spy(spy_on, chip, bench.calls)

        power.run(boot, host, on_start, (lambda: Namespace(swaps)) if swaps else dict)
        for step in steps:  # the program has ended, but the script has not
            bench.now = step.until
        return bench

    def call(
        self,
        names: str,
        examine: Callable[[Functions], Found],
        swaps: Swaps | None = None,
        whole: bool = False,
    ) -> Found:
        """Start the program, stop it once it is up, and let `examine` call its functions.

        `names` are those that it must have, like "pack unpack". `swaps` replaces some of them,
        as they are defined, each by what a function makes of it. `whole` is for looking at what
        the program does by itself: it gets an OLED, and longer to run.
        """
        boot = self._boot(oled=whole)
        start_ms = CALL_MS if whole else START_MS
        bench = Bench(boot.wiring)
        found: list[Found] = []

        def host(report: Report) -> Step:
            bench.take(report)
            return Step(report.now + 100)

        def on_start(chip: Chip) -> None:
            program = Functions(self.path, chip, bench, swaps or {})
            program.start(names.split(), start_ms)
            found.append(examine(program))
            raise _DoneError

        try:
            power.run(boot, host, on_start)
        except _DoneError:
            return found[0]
        raise AssertionError("the board started no program")

    def _spy(self, name: str, chip: Chip, calls: list[Call]) -> None:
        """Wrap a function of the board's, which is made afresh or put back with each board."""
        owner, _, name = name.rpartition(".")
        holder = pkgutil.resolve_name(owner)
        real = getattr(holder, name)
        signature = inspect.signature(real)

        def noted(*arguments: Any, **named: Any) -> Any:
            if len(calls) < MOST_CALLS:
                frames = traceback.walk_stack(sys._getframe())
                lines = [n for frame, n in frames if frame.f_code.co_filename == str(self.path)]
                with suppress(TypeError):  # which the call itself will raise, in Python's words
                    given = signature.bind(*arguments, **named)
                    given.apply_defaults()
                    calls.extend([Call(chip.now, given.args, tuple(lines))] if lines else [])
            return real(*arguments, **named)

        setattr(holder, name, noted)

    def _boot(self, oled: bool) -> Boot:
        self.on_progress()
        # Handheld does without an OLED, but a program that opens the bus itself may not.
        wiring = Wiring() if oled or "I2C" in self.source else Wiring(oled="none")
        wiring.width = wiring.height = self.size
        return Boot([self.path], wiring, seed=SEED, drive=self._drive)
