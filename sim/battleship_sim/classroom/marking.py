"""`battleship lesson`: hands out a lesson, checks a pupil's work, or marks a class's."""

from __future__ import annotations

import threading
from functools import partial
from pathlib import Path

from battleship_sim.classroom.crew import Crew
from battleship_sim.classroom.handins import sheets
from battleship_sim.classroom.handins.choosing import HandIn
from battleship_sim.classroom.handins.collecting import collect
from battleship_sim.classroom.handins.exports import is_export
from battleship_sim.classroom.jobs import Check
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.verdicts import Result, Verdict, cut_short
from battleship_sim.errors import UserError
from battleship_sim.programs.confined import Confined
from battleship_sim.programs.limits import GAME_SECONDS, OUT_OF_MEMORY, RUN_SECONDS, Stopped


def hand_out(lesson: Lesson, paper: str) -> None:
    """Put the starter and the worksheet in the current folder, replacing nothing."""
    copy = Path(f"lesson{lesson.number}.py")
    check = f"battleship lesson {lesson.number} {copy}"
    if copy.exists():
        raise UserError(f"{copy} is there already. To check it: {check}")
    copy.write_bytes(lesson.starter.read_bytes())
    print(f"Wrote {copy}.")
    if not _worksheet_file(lesson).exists():
        print_worksheet(lesson, paper)
    print(f"To run it: battleship {'arena' if lesson.is_bot else '--code'} {copy}")
    print(f"To check it: {check}")


def print_worksheet(lesson: Lesson, paper: str) -> None:
    """Put the worksheet in the current folder, as a PDF."""
    from battleship_sim.printing.worksheets import write_worksheet

    write_worksheet(lesson.worksheet.read_text(encoding="utf-8"), _worksheet_file(lesson), paper)
    print(f"Wrote {_worksheet_file(lesson)}.")


def _worksheet_file(lesson: Lesson) -> Path:
    return Path(f"lesson{lesson.number}-worksheet.pdf")


def mark(lesson: Lesson, paths: list[Path], csv: Path | None) -> int:
    """Check one file, or a class's, and give the exit status: 1 if one file is not done yet."""
    for path in paths:
        if not (path.is_file() or path.is_dir()):
            raise UserError(f"there is no file called {path}")
    sheets.check_outputs([csv], paths)
    of_a_class = len(paths) > 1 or is_export(paths[0])
    results: dict[str, Result] = {}

    def check(hand_in: HandIn, crew: Crew) -> None:
        if hand_in.path:
            results[hand_in.name] = check_confined(lesson, hand_in.path, crew.stop)
        else:
            results[hand_in.name] = cut_short([], len(lesson.tasks), hand_in.problem)
        crew.advance()

    with (
        collect(paths, [csv], lesson.number) as hand_ins,
        Crew("Pupils", len(hand_ins), quiet=not of_a_class) as crew,
    ):
        for hand_in in hand_ins:
            crew.start(partial(check, hand_in, crew))
    rows = [_row(hand_in, results[hand_in.name]) for hand_in in hand_ins]
    if of_a_class:
        _show_class(rows)
        print(f"{sum(result.passed for result in results.values())} of {len(rows)} passed.")
        sheets.show_notes(hand_ins)
    else:
        print("\n".join(map(sheets.printable, results[hand_ins[0].name].lines())))
    if csv:
        sheets.write_csv(csv, rows)
    return 0 if of_a_class or results[hand_ins[0].name].passed else 1


def check_confined(lesson: Lesson, path: Path, stop: threading.Event) -> Result:
    """Check a file in a process of its own. If that has to be ended, the tasks left all fail."""
    verdicts: list[Verdict] = []
    with Confined(Check(lesson, path.absolute()), stop) as process:
        while True:
            message = process.receive(GAME_SECONDS if lesson.is_bot else RUN_SECONDS)
            if isinstance(message, Stopped):
                return cut_short(verdicts, len(lesson.tasks), message.cause, message.line)
            if isinstance(message, Result):
                for verdict in message.verdicts:
                    verdict.message = verdict.message.replace("MemoryError", OUT_OF_MEMORY)
                return message
            verdicts = message


def _row(hand_in: HandIn, result: Result) -> dict[str, str]:
    """Make a pupil's row. Its feedback is the first thing still to do, or else the last praise."""
    failed = [verdict for verdict in result.verdicts if not verdict.passed]
    feedback = f"Task {failed[0].task}: {failed[0]}" if failed else str(result.verdicts[-1])
    return {
        "pupil": hand_in.name,
        "passed": _yes_or_no(result.passed),
        "done": str(result.done),
        "tasks": str(len(result.verdicts)),
        "feedback": hand_in.problem or feedback,
        **sheets.hand_in_cells(hand_in),
        **{f"task_{verdict.task}": _yes_or_no(verdict.passed) for verdict in result.verdicts},
    }


def _yes_or_no(passed: bool) -> str:
    return "yes" if passed else "no"


def _show_class(rows: list[dict[str, str]]) -> None:
    cells = [
        [row["pupil"], row["passed"], f"{row['done']} of {row['tasks']}", row["feedback"]]
        for row in rows
    ]
    sheets.show(("pupil", "passed", "tasks", "feedback"), cells, ("pupil", "passed", "feedback"))
