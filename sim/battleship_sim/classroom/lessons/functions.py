"""Calls a pupil's functions, wherever in the file they stand and whatever else it does."""

import copy
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from battleship_sim.board.chip import Chip
from battleship_sim.board.wiring import Rgb
from battleship_sim.classroom.lessons.bench import Bench
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError, quote
from battleship_sim.programs.diagnosis import diagnose
from battleship_sim.programs.loading import compile_program, line_of

Swaps = dict[str, Callable[[Any], Any]]
START_MS = 3000  # on the board's clock, for the program to set itself up
CALL_MS = 10_000  # for any one call, and for a slow program to reach its functions
MOST_PASSES = 100_000  # of loops, in the same time


class TimeUp(BaseException):
    """Stops a pupil's code in a loop or a sleep, and leaves the board running."""


class Namespace(dict[str, Any]):
    """A program's variables, some of which are swapped as soon as they are set."""

    def __init__(self, swaps: Swaps) -> None:
        super().__init__(__name__="__main__")
        self._swaps = swaps

    def __setitem__(self, name: str, value: Any) -> None:
        swap = self._swaps.get(name) if callable(value) else None
        super().__setitem__(name, swap(value) if swap else value)


class Functions:
    """A program to start, stop and then call. It lives only as long as its board."""

    def __init__(self, path: Path, chip: Chip, bench: Bench, swaps: Swaps) -> None:
        self.bench = bench
        self.variables = Namespace(swaps)
        self.error: Exception | None = None  # what the program itself raised, if anything
        self._path = path
        self._chip = chip
        self.variables["__file__"] = path.name

    def start(self, names: list[str], milliseconds: float) -> None:
        """Run the program for so long, or longer if it has yet to define some functions."""

        def time_up() -> bool:
            missing = any(name not in self.variables for name in names)
            return self._chip.now >= (CALL_MS if missing else milliseconds)

        try:
            with self._stopping(time_up):
                exec(compile_program(self._path), self.variables)
        except (TimeUp, SystemExit):
            pass
        except EOFError as error:  # at input(), which matters only if it is in the way
            self.error = None if self.variables.keys() >= {*names} else error
        except Exception as error:
            self.error = error
        self._chip.end_step()
        for name in names:
            if not callable(self.variables.get(name)):
                if self.error:
                    raise self.crash(self.error)
                raise NotYetError(f"There is no function called {name}. Keep the starter's name.")

    def call(self, name: str, *arguments: object) -> Any:
        """Give what a function returns. An error or an endless loop is a `CrashError`."""
        due = self._chip.now + CALL_MS
        try:
            with self._stopping(lambda: self._chip.now >= due):
                return self.variables[name](*copy.deepcopy(arguments))
        except (TimeUp, SystemExit) as stop:
            words = f"{written(name, *arguments)} never gave an answer."
            if isinstance(stop, TimeUp):
                words += " Is there an endless loop?"
            raise CrashError(words, self.crash(stop).line) from stop
        except Exception as error:
            crash = self.crash(error)
            words = f"{written(name, *arguments)} stopped with {crash}"
            raise CrashError(words, crash.line or self.line(name)) from error

    def expect(self, wanted: object, name: str, *arguments: object, why: str = "") -> None:
        """Call a function, and complain unless it gives the right thing."""
        given = self.call(name, *arguments)
        if given != wanted:
            words = f"{written(name, *arguments)} gave {quote(given)}, not {quote(wanted)}"
            words += f": {why}." if why else "."
            if given is None:
                words += " Is a return missing?"
            raise NotYetError(words, self.line(name))

    def squares(self, grid: str) -> list[Rgb]:
        """Give what a grid shows now."""
        self._chip.end_step()
        return self.bench.squares(grid)

    def line(self, name: str) -> int | None:
        """Give the line where a function is defined, if that is in the pupil's file."""
        return line_of(self.variables[name], self._path)

    def crash(self, error: BaseException) -> CrashError:
        """Say what an error was, and where."""
        return CrashError.of(diagnose(error, self._path), self._path)

    @contextmanager
    def _stopping(self, time_up: Callable[[], bool]) -> Iterator[None]:
        rests = itertools.count()

        def watch() -> None:
            if time_up() or next(rests) > MOST_PASSES:
                raise TimeUp

        self._chip.at_rest = watch
        try:
            yield
        finally:
            self._chip.at_rest = lambda: None


def written(name: str, *arguments: object) -> str:
    """Write a call as a pupil would."""
    return f"{name}({', '.join(map(quote, arguments))})"
