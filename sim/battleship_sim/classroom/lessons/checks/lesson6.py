"""Lesson 6: a bot that counts placements. One that reaches the goal passes, however it does so."""

from functools import partial

from battleship_sim.classroom.lessons.bots import reaches, under_the_goal
from battleship_sim.classroom.lessons.functions import Functions
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

BOT = True
GOAL = 50
SHIP = range(3)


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


def impossible_placements(work: Work) -> str:
    """Task 1."""
    if not reaches(work, GOAL):
        work.call("weight", _try_weight)
    return "Impossible placements count for nothing."


TASKS = (impossible_placements, partial(under_the_goal, goal=GOAL))
