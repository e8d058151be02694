"""The jobs that judge a pupil's program. Nobody else's code has run in their worker."""

from contextlib import redirect_stdout
from pathlib import Path

from battleship_sim.classroom import gunnery
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.checking import all_warnings, check_within_limits
from battleship_sim.classroom.lessons.verdicts import Result, Verdict, cut_short
from battleship_sim.classroom.scores import Score
from battleship_sim.programs import limits
from battleship_sim.programs.bots import Printed
from battleship_sim.programs.fault import Fault
from battleship_sim.web.inside.page import Message, Page, remarks, write_program
from battleship_sim.web.inside.timing import run_timed
from battleship_sim.web.inside.watching import filmed


def check(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Verdict`."""
    path, lesson = write_program(order["program"], folder), Lesson(order["lesson"])
    tasks, runs = len(lesson.tasks), 0

    def hear(verdicts: list[Verdict]) -> None:
        nonlocal runs
        runs += 1
        share = max(len(verdicts) / tasks, min(0.99, runs / gunnery.DEFAULT_GAMES))
        # A worker that is killed or crashes has no last word, so it says both in good time.
        endings = {
            ending: verdict(cut_short(verdicts, tasks, Fault(path.name, None, cause), path))
            for ending, cause in (("stuck", limits.STUCK), ("crashed", limits.CRASHED))
        }
        page.post({"kind": "progress", "share": share, "endings": endings})

    result = check_within_limits(lesson, path, run_timed, hear)
    if result.interrupted:
        page.post({"kind": "spent"})
    return verdict(result) | {"film": filmed(result.film)}


def verdict(result: Result) -> Message:
    """Give a `Verdict`."""
    return {
        "done": result.done,
        "stuck": result.stuck_at.task if result.stuck_at else 0,
        "feedback": result.feedback,
        "lines": result.lines(),
        "faults": [{"line": v.line, "words": v.message} for v in result.verdicts if not v.passed],
        "lacks": remarks(result.warnings, Path(result.file)),
    }


class _Shown(Printed):
    """Passes on what a bot prints at once, since the bot may never get to the end of its game."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def write(self, text: str) -> int:
        before = len(self.text)
        super().write(text)
        if self.text[before:]:
            self._page.post({"kind": "printed", "console": self.text[before:]})
        return len(text)


def measure(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Measurement`."""
    path, printed = write_program(order["program"], folder), _Shown(page)
    games: list[int] = []

    def hear(shots: list[int]) -> None:
        games.extend(shots)
        page.post({"kind": "progress", "share": len(games) / gunnery.DEFAULT_GAMES})
        printed.text = ""

    def play(tell: limits.Hear) -> Score:
        score = gunnery.measure(job, tell)
        warnings.extend([] if score.fault else gunnery.trial_fleets(path))
        return score

    job, warnings = gunnery.Job(str(path)), all_warnings(path)
    with redirect_stdout(printed):
        result = run_timed(play, path, limits.GAME, hear)
    score = Score(path.name, fault=result) if isinstance(result, Fault) else result
    lacks = remarks(warnings, path)
    if score.fault:
        failure = {"film": filmed(job.film), **remarks([score.fault], path)[0]}
        return {"score": None, "lacks": lacks, **failure}
    return {"score": charted(score), "lacks": lacks, "words": str(score), "line": None}


def charted(score: Score) -> Message:
    """Give a `Score`."""
    won = [sum(shots <= limit for shots in score.shots) / len(score.shots) for limit in range(101)]
    return {"name": score.name, "mean": score.mean, "won": won}
