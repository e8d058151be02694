"""What a check finds, as data, and the words for it."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from battleship_sim.classroom.gunnery import Film
from battleship_sim.programs.fault import Fault

LONGEST_VALUE = 60


class NotYetError(Exception):
    """What a pupil still has to do, and the line of their file to look at, if there is one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class CrashError(NotYetError):
    """The pupil's code raised an error."""

    @classmethod
    def of(cls, fault: Fault, work: Path) -> CrashError:
        """Point at the fault's line, or else name the other file that it is in."""
        return cls(fault.cause, fault.line) if fault.file == work.name else cls(str(fault))


@dataclass
class Verdict:
    """How one task went."""

    task: int
    passed: bool
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + self.message


@dataclass
class Result:
    """A verdict for each task, and the lines that may not work elsewhere."""

    verdicts: list[Verdict]
    warnings: list[Fault] = field(default_factory=list)
    file: str = ""
    interrupted: bool = False  # before its last task was over
    film: Film | None = None  # of the game in which a bot failed

    @property
    def done(self) -> int:
        """How many tasks passed."""
        return sum(verdict.passed for verdict in self.verdicts)

    @property
    def passed(self) -> bool:
        """Whether every task did."""
        return self.done == len(self.verdicts)

    @property
    def stuck_at(self) -> Verdict | None:
        """The first task that is not done."""
        return next((verdict for verdict in self.verdicts if not verdict.passed), None)

    @property
    def feedback(self) -> str:
        """The first thing still to do, or else the last praise."""
        stuck = self.stuck_at
        return f"Task {stuck.task}: {stuck}" if stuck else str(self.verdicts[-1])

    def lines(self) -> list[str]:
        """Give the report that a pupil reads. Tasks that one error stops share a line."""
        outcome = "Passed!" if self.passed else "Not yet:"
        lines = [f"{outcome} {self.done} of {len(self.verdicts)} tasks done."]
        for (passed, words), group in groupby(self.verdicts, lambda v: (v.passed, str(v))):
            first, *others = (verdict.task for verdict in group)
            tasks = f"Tasks {first}-{others[-1]}" if others else f"Task {first}"
            lines.append(f"{tasks}, {'done' if passed else 'not yet'}: {words}")
        return lines + [f"Warning, {warning.told_in(self.file)}" for warning in self.warnings]


def cut_short(verdicts: list[Verdict], tasks: int, fault: Fault, work: Path) -> Result:
    """Give the result of a check that could not go on: the tasks that are left all fail."""
    left = range(len(verdicts) + 1, tasks + 1)
    crash = CrashError.of(fault, work)
    failed = [Verdict(task, False, str(crash), crash.line) for task in left]
    return Result(verdicts + failed, [] if failed else [fault], work.name, interrupted=True)


def quote(value: object) -> str:
    """Write a value as a pupil would type it, cut short if it is long."""
    text = repr(value)
    if isinstance(value, str) and '"' not in value and "'" not in value:
        text = f'"{text[1:-1]}"'
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 3] + "..."
