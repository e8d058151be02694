"""A pupil's bot as an opponent at a desk. A unit has its own, in battleship/computer/bot.py."""

from __future__ import annotations

import gc
import io
import numbers
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from battleship.computer import Opponent
from battleship.computer.bot import objection
from battleship.computer.view import View
from battleship.rules import RuleError
from battleship.rules.sea import Sea
from battleship_sim.programs.diagnosis import diagnose
from battleship_sim.programs.fault import Fault, ProgramError
from battleship_sim.programs.loading import (
    AT_INPUT,
    compile_program,
    folders_of,
    line_of,
    surroundings,
)
from battleship_sim.programs.ships import fleet_of
from battleship_sim.programs.thoughts import Overheard, Thought

MODULE = "__bot__"  # which hides no other, whatever the file is called
MOST_PRINTED = 2000  # letters


class Printed(io.TextIOBase):
    """Stands in for standard output, and keeps no more than the start of what a bot prints."""

    text = ""

    def write(self, text: str) -> int:
        """Take some text."""
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)


@contextmanager
def bot_from(path: Path, sea: Sea, thoughts: list[Thought] | None = None) -> Iterator[DeskBot]:
    """Run a file afresh for one game, and free all that it made. Its fault is a ProgramError.

    A thought is added to `thoughts` for each shot that the bot begins to choose.
    """
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(path)
    gc.freeze()  # so that the collection below looks at nothing but the bot's
    try:
        with surroundings(folders_of(path)):
            yield DeskBot(sea, path, module, [] if thoughts is None else thoughts)
    finally:
        vars(sys.modules.pop(MODULE)).clear()
        gc.collect()
        gc.unfreeze()


class DeskBot(Opponent):
    """Get one from `bot_from`."""

    _unfinished: Fault | None = None  # why the file did not run to its end

    def __init__(self, sea: Sea, path: Path, module: ModuleType, thoughts: list[Thought]) -> None:
        super().__init__(sea)
        self._path, self._module, self._thoughts = path, module, thoughts
        thoughts.append(Thought())
        try:
            with redirect_stdout(Overheard(thoughts[-1], sys.stdout)):
                exec(compile_program(path), vars(module))
        except (Exception, SystemExit) as error:
            self._unfinished = diagnose(error, path)
            if self._unfinished.kind != AT_INPUT or not hasattr(module, "choose_shot"):
                raise ProgramError(self._unfinished) from None
        if not callable(getattr(module, "choose_shot", None)):
            raise ProgramError(Fault(path.name, 1, "it has no function called choose_shot"))

    def choose(self, aimed: list[int]) -> int:
        """Ask the bot, and check what it returns."""
        if self._thoughts[-1].square is not None:
            self._thoughts.append(Thought())
        square = self._call("choose_shot", aimed)
        if isinstance(square, numbers.Integral) and not isinstance(square, bool):  # like numpy's
            square = int(square)
            self._thoughts[-1].square = square if square in range(100) else None
        if problem := objection(self.sea, aimed, square):
            raise self._refusal("choose_shot", problem)
        return int(square)

    def hide(self) -> bytes | None:
        """Give the bot's own fleet, or None if it leaves that to chance."""
        if not callable(getattr(self._module, "hide_fleet", None)):
            return None
        try:
            return fleet_of(self._call("hide_fleet", []), self.sea.options)
        except RuleError as error:
            raise self._refusal("hide_fleet", f"hide_fleet broke the rules: {error}") from None

    def _call(self, name: str, aimed: list[int]) -> Any:
        thought, view = self._thoughts[-1], View(self.sea, aimed)
        vars(view)["draw"] = thought.draw
        try:
            with redirect_stdout(Overheard(thought, sys.stdout)):
                return getattr(self._module, name)(view)
        except (Exception, SystemExit) as error:
            never_made = isinstance(error, NameError) and self._unfinished
            fault = never_made or diagnose(error, self._path)
            raise ProgramError(fault if fault.line else self._at(name, fault)) from None

    def _refusal(self, name: str, problem: str) -> ProgramError:
        return ProgramError(self._at(name, Fault(self._path.name, None, problem)))

    def _at(self, name: str, fault: Fault) -> Fault:
        return fault._replace(line=line_of(getattr(self._module, name), self._path))
