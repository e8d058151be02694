"""The lessons and their checks. Nothing here needs a thread, a process or a solution file.

Lesson N is the folder docs/lessons/N and the file checks/lessonN.py.
"""

import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from battleship_sim import firmware
from battleship_sim.classroom.lessons import checks
from battleship_sim.programs import limits

FOLDER = firmware.ROOT / "docs" / "lessons"
PLAN = FOLDER / "README.md"  # the teacher's, for the whole course
_EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
_FOR_A_RUN_BUTTON = """

# Leave these two lines. They are for an editor's Run button.
if __name__ == "__main__":
    print("This is a bot. To see it play, type: battleship arena {}")
"""


@dataclass(frozen=True)
class Lesson:
    """One lesson, by its number, like "2" or "2b"."""

    number: str

    @property
    def starter(self) -> Path:
        """The program that a pupil starts from."""
        return FOLDER / self.number / "starter.py"

    @property
    def worksheet(self) -> Path:
        """The pupil's sheet, in Markdown."""
        return FOLDER / self.number / "worksheet.md"

    @property
    def notes(self) -> Path:
        """The teacher's notes, in Markdown."""
        return FOLDER / self.number / "README.md"

    @property
    def solution(self) -> Path:
        """One right answer. No check reads it."""
        return FOLDER / self.number / "solution.py"

    @property
    def title(self) -> str:
        """The worksheet's heading, like "Lesson 2: Buttons and a cursor"."""
        return self.worksheet.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")

    @property
    def example(self) -> str:
        """The short program that the worksheet opens with."""
        return str(_EXAMPLE.findall(self.worksheet.read_text(encoding="utf-8"))[0])

    @property
    def for_a_desk(self) -> dict[str, str]:
        """The files that the command hands out, by name: the starter, and then the example."""
        files = {
            f"lesson{self.number}.py": self.starter.read_text(encoding="utf-8"),
            f"example{self.number}.py": self.example,
        }
        ending = _FOR_A_RUN_BUTTON if self.is_bot else ""
        return {name: source + ending.format(name) for name, source in files.items()}

    @property
    def units(self) -> int:
        """How many units the work is run on."""
        return int(getattr(self._checks, "UNITS", 1))

    @property
    def borrows(self) -> bool:
        """Whether the work is built from the functions of earlier lessons."""
        return bool(getattr(self._checks, "BORROWS", False))

    def command_to_run(self, file: str) -> str:
        """Give what to type in place of the page's Run or Measure."""
        units = f"--units {self.units} " if self.units > 1 else ""
        return f"battleship arena {file}" if self.is_bot else f"battleship {units}--code {file}"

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


def without_links(notes: Path) -> str:
    """Give a teacher's Markdown less its first paragraph, which only links to other files."""
    title, _links, rest = notes.read_text(encoding="utf-8").split("\n\n", 2)
    return f"{title}\n\n{rest}"


def all_lessons() -> dict[str, Lesson]:
    """Find every lesson that has a check, in order."""
    numbers = [found.name.removeprefix("lesson") for found in pkgutil.iter_modules(checks.__path__)]
    return {number: Lesson(number) for number in sorted(numbers)}
