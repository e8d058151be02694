"""Watch: one game of a pupil's bot, shot by shot."""

from contextlib import redirect_stdout
from pathlib import Path

from battleship.rules import HIT, MISS, SUNK, ship_squares
from battleship.rules.game import true_answers
from battleship.rules.sea import Sea
from battleship_sim.classroom import gunnery
from battleship_sim.programs import limits
from battleship_sim.programs.bots import Printed, bot_from
from battleship_sim.programs.fault import Fault, ProgramError
from battleship_sim.programs.limits import Hear
from battleship_sim.web.inside.page import Message, Page, remarks, write_program
from battleship_sim.web.inside.timing import run_timed

RESULTS = {MISS: "miss", HIT: "hit", SUNK: "sunk"}


def watch(page: Page, order: Message, folder: Path) -> Message:
    """Give a `Viewing` of one of the games that Measure plays."""
    path, game = write_program(order["program"], folder), order["game"]
    job = gunnery.Job(str(path), list(gunnery.draw_fleets(game + 1))[game:], first_game=game)
    hidden: list[list[int]] = []

    def play(tell: Hear) -> Fault | None:
        if fault := gunnery.measure(job, tell).fault:
            return fault
        try:
            with bot_from(path, Sea(0)) as bot:
                hidden.extend(ships_of(bot.hide() or b""))
        except ProgramError as error:
            return error.fault
        return None

    with redirect_stdout(Printed()):
        fault = run_timed(play, path, limits.GAME, page.still_going)
    error = remarks([fault], path)[0] if fault else None
    return {"film": filmed(job.film), "hidden": hidden, "error": error}


def ships_of(fleet: bytes) -> list[list[int]]:
    """List the squares of each ship."""
    return [list(ship_squares(ship, where)) for ship, where in enumerate(fleet)]


def filmed(film: gunnery.Film | None) -> Message | None:
    """Give a `Film`. If the bot failed, its last moment has no result."""
    if not film or not film.thoughts:
        return None
    sea, moments = Sea(0), []
    for thought in film.thoughts:
        result = 0
        if thought.square is not None and thought.square in sea.untried():
            answer = true_answers(film.fleet, 0, sea.shots + bytes([thought.square]))[-1]
            sea.record(thought.square, answer)
            result = answer.result
        moments.append(vars(thought) | {"result": RESULTS.get(result)})
    return {"ships": ships_of(film.fleet), "moments": moments}
