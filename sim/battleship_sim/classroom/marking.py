"""`battleship lesson`: hands out a lesson, checks a pupil's work, or marks a class's."""

from functools import partial
from pathlib import Path
from threading import Event

from battleship_sim.classroom.handins import sheets
from battleship_sim.classroom.handins.choosing import HandIn
from battleship_sim.classroom.handins.classlist import MOST_BYTES, read_class_list
from battleship_sim.classroom.handins.collecting import collect
from battleship_sim.classroom.handins.exports import is_export
from battleship_sim.classroom.handins.spreadsheet import as_csv, printable
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.checking import check_within_limits
from battleship_sim.classroom.lessons.verdicts import Result, cut_short
from battleship_sim.errors import UserError
from battleship_sim.programs.confined import run_confined
from battleship_sim.progress import on_all_cores, progress
from battleship_sim.textfiles import read_text


def hand_out(lesson: Lesson, paper: str) -> None:
    """Put the starter, the example and the worksheet in the current folder, replacing nothing."""
    starter, example = lesson.for_a_desk
    command = f"battleship lesson {lesson.number} {starter}"
    if Path(starter).exists():
        raise UserError(f"{starter} is there already. To check it: {command}")
    for name, source in lesson.for_a_desk.items():
        if not Path(name).exists():
            Path(name).write_bytes(source.encode())
            print(f"Wrote {name}.")
    if not _worksheet_file(lesson).exists():
        print_worksheet(lesson, paper)
    print(f"To run the example: {lesson.command_to_run(example)}")
    print(f"To run your own: {lesson.command_to_run(starter)}")
    print(f"To check it: {command}")


def print_worksheet(lesson: Lesson, paper: str) -> None:
    """Put the worksheet in the current folder, as a PDF."""
    from battleship_sim.printing.course import write_worksheets

    write_worksheets([lesson], _worksheet_file(lesson), paper)
    print(f"Wrote {_worksheet_file(lesson)}.")


def _worksheet_file(lesson: Lesson) -> Path:
    return Path(f"lesson{lesson.number}-worksheet.pdf")


def mark(lesson: Lesson, paths: list[Path], csv: Path | None, class_list: Path | None) -> int:
    """Check one file, or a class's, and give the exit status: 1 if one file is not done yet."""
    for path in paths:
        if not (path.is_file() or path.is_dir()):
            raise UserError(f"there is no file called {path}")
    pupils = read_class_list(read_text(class_list, MOST_BYTES)) if class_list else []
    sheets.check_outputs([csv], [*paths, class_list or Path()])
    of_a_class = len(paths) > 1 or is_export(paths[0]) or bool(pupils)

    def mark_one(hand_in: HandIn, stop: Event) -> Result:
        if hand_in.problem:
            result = cut_short([], len(lesson.tasks), hand_in.problem, hand_in.path)
        else:
            result = check_within_limits(lesson, hand_in.path, partial(run_confined, stop=stop))
        advance(1)
        return result

    with (
        collect(paths, [csv, class_list], lesson.number, pupils) as hand_ins,
        progress("Checking", len(hand_ins), logged=of_a_class) as advance,
    ):
        results = on_all_cores([partial(mark_one, hand_in) for hand_in in hand_ins])
    if of_a_class:
        for hand_in, result in zip(hand_ins, results, strict=True):
            hand_in.notes += [warning.cause for warning in result.warnings if not warning.line]
    rows = list(map(_row, hand_ins, results))
    if of_a_class:
        _show_class(rows)
        print(f"{sum(result.passed for result in results)} of {len(rows)} passed.")
        sheets.show_notes(hand_ins)
    else:
        print("\n".join(map(printable, results[0].lines())))
    if csv:
        csv.write_bytes(as_csv(rows))
    return 0 if of_a_class or results[0].passed else 1


def _row(hand_in: HandIn, result: Result) -> dict[str, str]:
    return {
        "pupil": hand_in.name,
        "passed": _yes_or_no(result.passed),
        "done": str(result.done),
        "tasks": str(len(result.verdicts)),
        "feedback": str(hand_in.problem or result.feedback),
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
