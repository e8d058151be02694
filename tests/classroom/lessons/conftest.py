import contextlib
from pathlib import Path

import pytest

from battleship_sim.classroom.lessons import FOLDER
from battleship_sim.classroom.lessons.checking import check


class SeenEnough(BaseException):
    pass


@pytest.fixture
def first_fault():
    """Check a program, or the lesson's solution with some of its text replaced.

    Give the first task that fails, like "2: line 5: ...", or None.
    """

    def run(number, program):
        if isinstance(program, dict):
            edits, program = program, (FOLDER / str(number) / "solution.py").read_text("utf-8")
            for old, new in edits.items():
                assert old in program
                program = program.replace(old, new)
        Path("mine.py").write_text(program, encoding="utf-8")
        faults = []

        def look(verdicts):
            faults.extend(f"{v.task}: {v}" for v in verdicts if not v.passed)
            if faults:
                raise SeenEnough

        with contextlib.suppress(SeenEnough):
            look(check(number, Path("mine.py"), look).verdicts)
        return faults[0] if faults else None

    return run
