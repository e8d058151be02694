"""What a worker does besides running a unit: check a lesson, measure a bot, and handle files."""

import signal
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from types import FrameType

from battleship_sim.classroom.gunnery import DEFAULT_GAMES, Job, measure
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.checking import check
from battleship_sim.classroom.lessons.verdicts import Verdict, cut_short
from battleship_sim.classroom.scores import Score
from battleship_sim.deploy.bundle import zipped
from battleship_sim.errors import UserError
from battleship_sim.programs import limits
from battleship_sim.programs.bots import Printed
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.gathering import warnings_for
from battleship_sim.programs.limits import Hear, Limit, Result
from battleship_sim.programs.loading import read_program
from battleship_sim.web.inside.page import Message, Page, remarks, write_program

BOARD = Path("/board")  # the drive's files, which were compiled when the page was built


class _OutOfTime(BaseException):
    """Carries a Fault past a pupil's `except Exception`."""


def check_lesson(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Verdict`."""
    path, lesson = write_program(order["program"], folder), Lesson(order["lesson"])
    so_far: list[list[Verdict]] = [[]]

    def hear(verdicts: list[Verdict]) -> None:
        so_far.append(verdicts[:])
        share = max(len(verdicts) / len(lesson.tasks), min(0.99, len(so_far) / DEFAULT_GAMES))
        page.post({"kind": "progress", "share": share})

    result = _run_timed(partial(check, lesson.number, path), path, lesson.limit, hear)
    if isinstance(result, Fault):
        result = cut_short(so_far[-1], len(lesson.tasks), result, path)
    return {
        "passed": result.passed,
        "lines": result.lines(),
        "faults": [{"line": v.line, "words": v.message} for v in result.verdicts if not v.passed],
        "lacks": remarks(result.warnings),
    }


def measure_bot(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Measurement`."""
    path, printed = write_program(order["program"], folder), Printed()
    games: list[int] = []

    def hear(shots: list[int]) -> None:
        games.extend(shots)
        page.post(
            {"kind": "progress", "share": len(games) / DEFAULT_GAMES, "console": printed.text}
        )
        printed.text = ""

    with redirect_stdout(printed):
        result = _run_timed(partial(measure, Job(str(path))), path, limits.GAME, hear)
    hear([])
    score = Score(path.name, fault=result) if isinstance(result, Fault) else result
    if score.fault:
        return {"score": None, "words": str(score), "line": score.fault.line}
    return {"score": charted(score), "words": str(score), "line": None}


def charted(score: Score) -> Message:
    """Give a `Score`."""
    won = [sum(shots <= limit for shots in score.shots) / len(score.shots) for limit in range(101)]
    return {"name": score.name, "mean": score.mean, "won": won}


def make_zip(_page: Page, order: Message, folder: Path) -> Message:
    """Give a `Zip`."""
    paths = sorted(path for path in BOARD.rglob("*") if path.is_file())
    files = {path.relative_to(BOARD).as_posix(): path.read_bytes() for path in paths}
    mine = order["program"] and write_program(order["program"], folder)
    if mine:
        files["bots/" + mine.name if order["bot"] else "code.py"] = mine.read_bytes()
    return {"bytes": zipped(files).hex(), "lacks": remarks(warnings_for(mine) if mine else [])}


def read_file(_page: Page, order: Message, folder: Path) -> str | None:
    """Give the text of a file that was opened, or None if it is no program."""
    (folder / "file").write_bytes(bytes.fromhex(order["bytes"]))
    try:
        source = read_program(folder / "file")
    except UserError:
        return None
    return None if "\0" in source else source


def _run_timed(job: limits.Job[Result], program: Path, limit: Limit, hear: Hear) -> Result | Fault:
    """Do as `run_confined` does, with no thread: worker.js raises SIGALRM a few times a second."""
    stopwatch = limits.Stopwatch(program, limit, hear)

    def on_alarm(_signal: int, frame: FrameType | None) -> None:
        if (fault := stopwatch.look(frame)) and fault.line:  # never while we are clearing up
            raise _OutOfTime(fault)

    before = signal.signal(signal.SIGALRM, on_alarm)
    try:
        return job(stopwatch.tell)
    except _OutOfTime as stop:
        return Fault(*stop.args[0])
    finally:
        signal.signal(signal.SIGALRM, before)


JOBS = {"check": check_lesson, "measure": measure_bot, "zip": make_zip, "read": read_file}
