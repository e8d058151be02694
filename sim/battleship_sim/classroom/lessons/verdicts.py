"""What a check finds, as data, and the words for it."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby

LONGEST_VALUE = 60


class NotYetError(Exception):
    """What a pupil still has to do, and the line of their file to look at, if there is one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class CrashError(NotYetError):
    """The pupil's code raised an error."""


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
    """A verdict for each task, and the lines that would not work on a board."""

    verdicts: list[Verdict]
    warnings: list[tuple[int, str]] = field(default_factory=list)

    @property
    def done(self) -> int:
        """How many tasks passed."""
        return sum(verdict.passed for verdict in self.verdicts)

    @property
    def passed(self) -> bool:
        """Whether every task did."""
        return self.done == len(self.verdicts)

    def lines(self) -> list[str]:
        """Give the report that a pupil reads. Tasks that one error stops share a line."""
        outcome = "Passed!" if self.passed else "Not yet:"
        lines = [f"{outcome} {self.done} of {len(self.verdicts)} tasks done."]
        for (passed, words), group in groupby(self.verdicts, lambda v: (v.passed, str(v))):
            first, *others = (verdict.task for verdict in group)
            tasks = f"Tasks {first}-{others[-1]}" if others else f"Task {first}"
            lines.append(f"{tasks}, {'done' if passed else 'not yet'}: {words}")
        return lines + [f"Warning, line {line}: {words}" for line, words in self.warnings]


def cut_short(verdicts: list[Verdict], tasks: int, cause: str, line: int | None = None) -> Result:
    """Give the result of a check that could not go on: the tasks that are left all fail."""
    left = range(len(verdicts) + 1, tasks + 1)
    return Result(verdicts + [Verdict(task, False, cause, line) for task in left])


def quote(value: object) -> str:
    """Write a value as a pupil would type it, cut short if it is long."""
    text = repr(value)
    if isinstance(value, str) and '"' not in value and "'" not in value:
        text = f'"{text[1:-1]}"'
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 3] + "..."
