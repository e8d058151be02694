"""Lesson 5: a bot that hunts. One that reaches the goal passes, however it does so."""

from contextlib import redirect_stdout
from functools import partial

from battleship.rules import place, square_name
from battleship.rules.fleet import neighbours
from battleship.rules.game import true_answers
from battleship.rules.sea import Sea
from battleship_sim.classroom.lessons.bots import reaches, under_the_goal
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.programs.bots import Printed, bot_from
from battleship_sim.programs.fault import ProgramError

BOT = True
GOAL = 65
FLEET = bytes(place(square) for square in (12, 33, 54, 75, 91))
FIRST_HITS = (14, 35, 55, 76, 92)


def _shot_after_a_hit(work: Work, hit: int) -> int:
    sea = Sea(0)
    sea.record(hit, true_answers(FLEET, 0, bytearray([hit]), 0)[0])
    try:
        with redirect_stdout(Printed()), bot_from(work.path, sea) as bot:
            return bot.choose([])
    except ProgramError as error:
        raise CrashError.of(error.fault, work.path) from None


def next_to_hits(work: Work) -> str:
    """Task 1."""
    if not reaches(work, GOAL):
        for hit in FIRST_HITS:
            shot = _shot_after_a_hit(work, hit)
            if shot not in neighbours(hit):
                raise NotYetError(
                    f"After a hit on {square_name(hit)} (square {hit}), your bot fired at "
                    f"{square_name(shot)} (square {shot}), which is not next to it."
                )
    return "Your bot follows up its hits."


TASKS = (next_to_hits, partial(under_the_goal, goal=GOAL))
