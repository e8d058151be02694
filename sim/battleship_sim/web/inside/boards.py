"""To a board: checks and packs a pupil's work as `battleship deploy --zip` does."""

import re
from pathlib import Path

from battleship.computer import BOTS_FOLDER
from battleship_sim.deploy.bundle import zipped
from battleship_sim.deploy.extras import Extras, RefusalError
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.limits import Hear, Job, Limit, Result
from battleship_sim.web.inside.page import Message, Page, remarks, write_program
from battleship_sim.web.inside.timing import run_timed

# A drive's files, which were compiled when the page was built.
GAME, FOR_A_PROGRAM = Path("/board/game"), Path("/board/for-a-program")


def board(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Bundle`."""

    def run(job: Job[Result], program: Path, limit: Limit, hear: Hear) -> Result | Fault:
        return run_timed(job, program, limit, page.still_going)

    files, extras, more = _files_in(GAME), Extras(), {}
    files["settings.toml"] = _with_panels(files["settings.toml"], *order["panels"])
    mine = order["program"] or {"name": "", "source": ""}
    path = folder / mine["name"]
    try:
        if order["program"] and order["bot"]:
            write_program(mine, folder / BOTS_FOLDER)
            extras.add_folder(folder)
        elif order["program"]:
            extras.add_program(write_program(mine, folder), run)
            more = _files_in(FOR_A_PROGRAM)
        files |= more | extras.files
        doubts = extras.doubts(set(files))
    except RefusalError as error:
        return {"error": remarks([error.fault._replace(file=path.name)], path)[0]}
    words = set(re.findall(r"\w+", mine["source"]))
    return {
        "bytes": zipped(files).hex(),
        "doubts": remarks(doubts, path),
        "needs": [Path(name).stem for name in more if Path(name).stem in words],
    }


def _files_in(top: Path) -> dict[str, bytes]:
    paths = sorted(path for path in top.rglob("*") if path.is_file())
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}


def _with_panels(settings: bytes, width: int, height: int) -> bytes:
    for side, leds in ((b"WIDTH", width), (b"HEIGHT", height)):
        settings = re.sub(rb"(?<=PANEL_%b = )\d+" % side, b"%d" % leds, settings)
    return settings
