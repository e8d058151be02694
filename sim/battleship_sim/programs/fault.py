"""The one value that says what is wrong with a user's program, however it was read or run."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

Error = TypeVar("Error", bound=BaseException)


class Fault(NamedTuple):
    """A file's name and a line, as far as they are known, and the cause in words."""

    file: str
    line: int | None
    cause: str
    kind: str = ""  # the name of the error's class, if Python raised one

    @staticmethod
    def among(places: Sequence[tuple[str, int | None]], program: Path, cause: str) -> Fault:
        """Blame the last of some files and lines that is in a program, or in a file beside it."""
        own = [(Path(file).name, n) for file, n in places if Path(file).parent == program.parent]
        return Fault(*(own[-1] if own else (program.name, None)), cause)

    def told_in(self, file: str) -> str:
        """Say it to somebody who is looking at a file, and needs no telling of that one's name."""
        place = [self.file] if self.file not in ("", file) else []
        place += [f"line {self.line}"] if self.line else []
        return f"{' '.join(place)}: {self.cause}" if place else self.cause

    def __str__(self) -> str:
        return self.told_in("")


class ProgramError(Exception):
    """Ends a job at a program's fault."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def advised(error: Error, advice: str) -> Error:
    """Add a cure to an error whose own words must stay the chip's."""
    vars(error)["advice"] = advice
    return error
