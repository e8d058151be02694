"""Lesson 5: a bot that hunts. One that reaches the goal passes, however it does so."""

from __future__ import annotations

from battleship.computer import BotError
from battleship.computer.bot import Bot
from battleship.rules import place, square_name
from battleship.rules.fleet import neighbours
from battleship.rules.game import true_answers
from battleship.rules.sea import Sea
from battleship_sim.classroom.lessons.bots import measure, quietly
from battleship_sim.classroom.lessons.verdicts import NotYetError
from battleship_sim.classroom.lessons.work import Work

BOT = True
GOAL = 65
FLEET = bytes(place(square) for square in (12, 33, 54, 75, 91))
FIRST_HITS = (14, 35, 55, 76, 92)


def _shot_after_a_hit(work: Work, hit: int) -> int:
    sea = Sea(0)
    sea.record(hit, true_answers(FLEET, 0, bytearray([hit]), 0)[0])
    try:
        with quietly():
            return Bot(sea, str(work.path)).choose([])
    except BotError as error:
        raise work.crash(str(error)) from None


def next_to_hits(work: Work) -> str:
    """Task 1."""
    if measure(work, GOAL)[0] >= GOAL:
        for hit in FIRST_HITS:
            shot = _shot_after_a_hit(work, hit)
            if shot not in neighbours(hit):
                raise NotYetError(
                    f"After a hit on {square_name(hit)} (square {hit}), your bot fired at "
                    f"{square_name(shot)} (square {shot}), which is not next to it."
                )
    return "Your bot follows up its hits."


def hunting(work: Work) -> str:
    """Task 2."""
    mean, words = measure(work, GOAL)
    if mean >= GOAL:
        raise NotYetError(f"{words} Get it under {GOAL}.")
    return words


TASKS = (next_to_hits, hunting)
