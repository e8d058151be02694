"""Lesson 6: a bot that counts placements, with the starter's `weight` or in a way of its own."""

from battleship.rules import MISS, ship_squares, square_name
from battleship.rules.fleet import placements_through
from battleship.rules.game import true_answers
from battleship.rules.sea import HIT, Sea
from battleship_sim.classroom.gunnery import draw_fleets
from battleship_sim.classroom.lessons.bots import mean_shots, trial, under_the_goal
from battleship_sim.classroom.lessons.functions import Functions
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

BOT = True
GOAL = 50
SHIP = range(3)
TRIALS = 10


def _try_weight(program: Functions) -> None:
    for state in ("miss", "sunk", "clear", "untried"):
        for square in SHIP:
            states = [state if other == square else "untried" for other in range(100)]
            given = program.call("weight", SHIP, states)
            if bool(given) != (state == "untried") or given is None:
                wanted = "more than 0" if state == "untried" else "0"
                raise NotYetError(
                    f"For a ship on squares that are {quote(states[: len(SHIP)])}, "
                    f"weight gave {quote(given)}. It should give {wanted}.",
                    program.line("weight"),
                )


def _has_room(sea: Sea, square: int) -> bool:
    """Tell whether any ship that is afloat could cover a square."""
    return any(
        all(sea.marks[each] < MISS or sea.marks[each] == HIT for each in ship_squares(ship, where))
        for ship in sea.afloat
        for where in placements_through(ship, square)
    )


def _watch_for_waste(work: Work) -> None:
    for seed, fleet in enumerate(list(draw_fleets(TRIALS))):
        with trial(work, seed) as bot:
            while (sea := bot.sea).afloat:
                shot = bot.choose([])
                if not _has_room(sea, shot):
                    words = f"Your bot fired at {square_name(shot)}, where no ship had room to be."
                    raise NotYetError(words)
                sea.record(shot, true_answers(fleet, 0, sea.shots + bytes([shot]))[-1])


def impossible_placements(work: Work) -> str:
    """Task 1. A good bot that has done away with the starter's `weight` is judged by its shots."""
    good = mean_shots(work, GOAL) < GOAL
    try:
        work.call("weight", _try_weight)
    except NotYetError as fault:
        if not good:
            raise
        try:
            _watch_for_waste(work)
        except NotYetError as waste:
            raise (fault if fault.line else waste) from None
    return "Impossible places count for nothing."


def hits_count(work: Work) -> str:
    """Task 2."""
    work.needs(1)
    return under_the_goal(work, GOAL, "Does a place that covers a hit count for much more?")


TASKS = (impossible_placements, hits_count)
