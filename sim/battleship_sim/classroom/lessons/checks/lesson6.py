"""Lesson 6: a bot that counts placements. One that reaches the goal passes, however it does so."""

from __future__ import annotations

from battleship_sim.classroom.lessons.bots import measure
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
    if measure(work, GOAL)[0] >= GOAL:
        work.call("weight", _try_weight)
    return "Impossible placements count for nothing."


def likely_placements(work: Work) -> str:
    """Task 2."""
    mean, words = measure(work, GOAL)
    if mean >= GOAL:
        raise NotYetError(f"{words} Get it under {GOAL}.")
    return words


TASKS = (impossible_placements, likely_placements)
