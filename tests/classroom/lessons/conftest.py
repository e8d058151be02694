import contextlib
from pathlib import Path

import pytest

from battleship_sim.classroom.lessons.checking import check
from support.classes import released


class SeenEnough(BaseException):
    pass


@pytest.fixture
def first_fault():
    """Check a program, or the released solution with some of its text replaced.

    Give the first task that fails, like "2: line 5: ...", or None.
    """

    def run(number, program):
        if isinstance(program, dict):
            program = released(number, program)
        Path("mine.py").write_text(program, encoding="utf-8")
        faults = []

        def look(verdicts):
            faults.extend(f"{v.task}: {v}" for v in verdicts if not v.passed)
            if faults:
                raise SeenEnough

        with contextlib.suppress(SeenEnough):
            look(check(str(number), Path("mine.py"), look).verdicts)
        return faults[0] if faults else None

    return run
