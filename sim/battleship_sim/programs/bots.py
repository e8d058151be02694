"""A pupil's bot as an opponent at a desk. A unit has its own, in battleship/computer/bot.py."""

import gc
import io
import numbers
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from battleship.computer import Opponent
from battleship.computer.bot import objection
from battleship.computer.view import View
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
def bot_from(path: Path, sea: Sea) -> Iterator[Opponent]:
    """Run a file afresh for one game, and free all that it made. Its fault is a ProgramError."""
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(path)
    gc.freeze()  # so that the collection below looks at nothing but the bot's
    try:
        with surroundings(folders_of(path)):
            yield _Bot(sea, path, module)
    finally:
        vars(sys.modules.pop(MODULE)).clear()
        gc.collect()
        gc.unfreeze()


class _Bot(Opponent):
    _unfinished: Fault | None = None  # why the file did not run to its end

    def __init__(self, sea: Sea, path: Path, module: ModuleType) -> None:
        super().__init__(sea)
        self._path, self._module = path, module
        try:
            exec(compile_program(path), vars(module))
        except (Exception, SystemExit) as error:
            self._unfinished = diagnose(error, path)
            if self._unfinished.kind != AT_INPUT or not hasattr(module, "choose_shot"):
                raise ProgramError(self._unfinished) from None
        if not callable(getattr(module, "choose_shot", None)):
            raise ProgramError(Fault(path.name, 1, "it has no function called choose_shot"))

    def choose(self, aimed: list[int]) -> int:
        try:
            square = self._module.choose_shot(View(self.sea, aimed))
        except (Exception, SystemExit) as error:
            never_made = isinstance(error, NameError) and self._unfinished
            raise ProgramError(never_made or diagnose(error, self._path)) from None
        if isinstance(square, numbers.Integral) and not isinstance(square, bool):  # like numpy's
            square = int(square)
        if problem := objection(self.sea, aimed, square):
            line = line_of(self._module.choose_shot, self._path)
            raise ProgramError(Fault(self._path.name, line, problem))
        return int(square)
