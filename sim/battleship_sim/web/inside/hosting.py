"""A tournament in the page. One worker referees, and the page carries its messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from battleship_sim.classroom.tournament import knockout
from battleship_sim.classroom.tournament import seat as seats
from battleship_sim.classroom.tournament.duel import Ask
from battleship_sim.programs.fault import Fault
from battleship_sim.web.inside.page import Message, Page, write_program
from battleship_sim.web.inside.timing import run_timed
from battleship_sim.web.inside.watching import RESULTS, ships_of

BOT = Path("/bot")  # where an entrant's files stay, from one job to the next


def tournament(page: Page, order: Message, _folder: Path) -> Message:
    """Give a `Knockout`. No pupil's code runs in this worker."""
    names, seed = order["names"], order["seed"]
    pairs = knockout.draw(names, seed)
    page.post({"kind": "drawn", "order": [entrant for pair in pairs for entrant in pair]})

    def ask(entrant: int, message: Message) -> Message | Fault:
        page.post({"kind": "ask", "entrant": entrant, "message": message})
        reply: Message = page.wait(None)[0]["reply"]
        return Fault("", None, str(reply["fault"])) if "fault" in reply else reply

    @contextmanager
    def seated(entrant: int) -> Iterator[Ask]:
        yield partial(ask, entrant)
        page.post({"kind": "out", "entrant": entrant})

    rounds = knockout.play(pairs, seated, 0, seed, lambda: page.post({"kind": "played"}))
    titles = knockout.round_names(len(rounds))
    return {
        "seed": seed,
        "names": names,
        "initials": knockout.initials(names),
        "rounds": [
            {"title": title, "ties": list(map(_described, ties))}
            for title, ties in zip(titles, rounds, strict=True)
        ],
    }


def _described(tie: knockout.Tie) -> Message:
    game = tie.game and {
        "fleets": list(map(ships_of, tie.game.fleets)),
        "shots": [shot._asdict() | {"result": RESULTS[shot.result]} for shot in tie.game.shots],
        "reason": tie.game.reason,
    }
    return {"sides": tie.sides, "winner": tie.winner, "game": game}


def seat(page: Page, order: Message, _folder: Path) -> Message:
    """Give an entrant's reply to the referee, or a `fault`."""
    entrant = order["entrant"]
    if not isinstance(entrant, str):
        path = BOT / entrant["name"]
        entrant = str(path if path.exists() else write_program(entrant, BOT))

    job = partial(seats.reply, entrant, order["message"])
    reply = run_timed(job, Path(entrant), seats.TURN, page.still_going)
    return {"fault": reply.told_in(reply.file)} if isinstance(reply, Fault) else reply
