"""What a worker does besides running a unit: check a lesson, measure a bot, and make a zip."""

from __future__ import annotations

import io
import re
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import FrameType

from battleship.computer import BotError
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.checking import check
from battleship_sim.classroom.lessons.verdicts import Verdict, cut_short
from battleship_sim.classroom.scores import DEFAULT_GAMES, Score
from battleship_sim.deploy.bundle import zipped
from battleship_sim.web.inside.page import Message, Page
from battleship_sim.web.inside.programs import lacks, write_program
from battleship_sim.web.inside.scoring import charted, games_of

BOARD = Path("/board")  # the drive's files, which were compiled when the page was built
GAME_SECONDS, RUN_SECONDS = 10, 40  # twice the desktop's limits, as a browser is slower
MOST_PRINTED = 2000  # letters from each game


class _Printed(io.TextIOBase):
    """The start of what a bot has printed."""

    text = ""

    def write(self, text: str) -> int:
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)


class OutOfTime(BaseException):
    """Ends a pupil's code, and says which line it was on."""

    def __init__(self, seconds: int, line: int) -> None:
        self.cause = f"out of time after {seconds} seconds: is there an endless loop?"
        self.line = line


def check_lesson(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Verdict`."""
    path = write_program(order["program"], folder)
    lesson = Lesson(order["lesson"])
    so_far: list[Verdict] = []
    tries = 0  # runs of a program, or games of a bot
    with _watched(page, path, GAME_SECONDS if lesson.is_bot else RUN_SECONDS) as progress:

        def on_progress(verdicts: list[Verdict]) -> None:
            nonlocal tries
            so_far[:], tries = verdicts, tries + 1
            progress(max(len(verdicts) / len(lesson.tasks), min(0.99, tries / DEFAULT_GAMES)), "")

        try:
            result = check(lesson.number, path, on_progress)
        except OutOfTime as stop:
            result = cut_short(so_far, len(lesson.tasks), stop.cause, stop.line)
    return {
        "passed": result.passed,
        "lines": result.lines(),
        "faults": [{"line": v.line, "words": v.message} for v in result.verdicts if not v.passed],
        "lacks": [{"line": line, "words": words} for line, words in result.warnings],
    }


def measure_bot(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Measurement`."""
    path = write_program(order["program"], folder)
    score, printed = Score(path.name), _Printed()
    with _watched(page, path, GAME_SECONDS) as progress, redirect_stdout(printed):
        try:
            for shots in games_of(str(path)):
                score.shots.append(shots)
                progress(len(score.shots) / DEFAULT_GAMES, printed.text)
                printed.text = ""
        except BotError as error:
            score.error = str(error)
        except OutOfTime as stop:
            score.error = f"{path.name} line {stop.line}: {stop.cause}"
        progress(1, printed.text)
    if score.error:
        line = re.match(re.escape(path.name) + r" line (\d+):", score.error)
        return {"score": None, "words": score.error, "line": line and int(line[1])}
    words = f"Over {len(score.shots)} games, your bot needs {score.mean:.1f} shots a game."
    return {"score": charted(score), "words": words, "line": None}


def make_zip(_page: Page, order: Message, _folder: Path) -> Message:
    """Give a `Zip`."""
    paths = sorted(path for path in BOARD.rglob("*") if path.is_file())
    files = {path.relative_to(BOARD).as_posix(): path.read_bytes() for path in paths}
    program = order["program"]
    if program:
        place = "bots/" + program["name"] if order["bot"] else "code.py"
        files[place] = program["source"].encode(errors="replace")
    return {"bytes": zipped(files).hex(), "lacks": lacks(program)}


@contextmanager
def _watched(page: Page, path: Path, seconds: int) -> Iterator[Callable[[float, str], None]]:
    """Give a way to report progress. When none is made, stop the pupil's code.

    worker.js raises SIGALRM a few times a second. The page kills a worker that is past even this.
    """
    heard = page.clock()

    def progress(share: float, console: str) -> None:
        nonlocal heard
        heard = page.clock()
        page.post({"kind": "progress", "share": share, "console": console})

    def on_alarm(_signal: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != str(path):
            frame = frame.f_back
        if frame and page.clock() - heard > seconds * 1000:
            raise OutOfTime(seconds, frame.f_lineno)

    progress(0, "")
    before = signal.signal(signal.SIGALRM, on_alarm)
    try:
        yield progress
    finally:
        signal.signal(signal.SIGALRM, before)


JOBS = {"check": check_lesson, "measure": measure_bot, "zip": make_zip}
