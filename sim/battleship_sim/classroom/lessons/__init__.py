"""The lessons and their checks. Nothing here needs a thread, a process or a solution file.

Lesson N is the folder docs/lessons/N and the file checks/lessonN.py.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from battleship_sim import firmware
from battleship_sim.classroom.lessons import checks
from battleship_sim.programs import limits

FOLDER = firmware.ROOT / "docs" / "lessons"


@dataclass(frozen=True)
class Lesson:
    """One lesson, by its number."""

    number: int

    @property
    def starter(self) -> Path:
        """The program that a pupil starts from."""
        return FOLDER / str(self.number) / "starter.py"

    @property
    def worksheet(self) -> Path:
        """The pupil's sheet, in Markdown."""
        return FOLDER / str(self.number) / "worksheet.md"

    @property
    def notes(self) -> Path:
        """The teacher's notes, in Markdown."""
        return FOLDER / str(self.number) / "README.md"

    @property
    def solution(self) -> Path:
        """One right answer. No check reads it."""
        return FOLDER / str(self.number) / "solution.py"

    @property
    def title(self) -> str:
        """The worksheet's heading, like "Lesson 2: Buttons and a cursor"."""
        return self.worksheet.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")

    @property
    def is_bot(self) -> bool:
        """Whether the work is a bot, rather than a program for the unit."""
        return bool(getattr(self._checks, "BOT", False))

    @property
    def limit(self) -> limits.Limit:
        """The time that the work may take."""
        return limits.GAME if self.is_bot else limits.RUN

    @property
    def tasks(self) -> tuple[Callable[..., str], ...]:
        """The check of each task, in order."""
        return tuple(self._checks.TASKS)

    @property
    def _checks(self) -> ModuleType:
        return import_module(f"{checks.__name__}.lesson{self.number}")


def all_lessons() -> dict[int, Lesson]:
    """Find every lesson that has a check, in order."""
    endings = [found.name.removeprefix("lesson") for found in pkgutil.iter_modules(checks.__path__)]
    return {number: Lesson(number) for number in sorted(map(int, filter(str.isdigit, endings)))}
