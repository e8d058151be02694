"""Lesson 5: a bot that hunts. The check makes up the answers, to see where it fires next."""

from battleship.rules import HIT, square_name
from battleship.rules.fleet import neighbours
from battleship.rules.sea import MISSED, Answer
from battleship_sim.classroom.lessons.bots import mean_shots, trial, under_the_goal
from battleship_sim.classroom.lessons.lights import named
from battleship_sim.classroom.lessons.verdicts import NotYetError
from battleship_sim.classroom.lessons.work import Work

BOT = True
GOAL = 65
TRIALS = 6
SIDES = 4  # of a square
MISSES = 24  # in a row, which leave room for every ship
STRAYS = 2  # among those, since a bot may have an opening of its own


def next_to_hits(work: Work) -> str:
    """Task 1. One shot can be next to a hit by luck, so a bot with a poor score must keep on."""
    follow_ups = 1 if mean_shots(work, GOAL) < GOAL else SIDES
    for misses in range(TRIALS):
        with trial(work, misses) as bot:
            for _ in range(misses):
                bot.sea.record(bot.choose([]), MISSED)
            hit = bot.choose([])
            bot.sea.record(hit, Answer(HIT, None, None))
            near = [square for square in neighbours(hit) if square in bot.sea.untried()]
            for _ in near[:follow_ups]:
                if (shot := bot.choose([])) not in near:
                    raise NotYetError(
                        f"After a hit on {square_name(hit)} (square {hit}), your bot fired at "
                        f"{square_name(shot)} (square {shot}), which is not next to it. "
                        f"It had not tried {named(near)}."
                    )
                near.remove(shot)
                bot.sea.record(shot, MISSED)
    return "Your bot follows up its hits."


def chessboard(work: Work) -> str:
    """Task 2. Either colour will do."""
    mean_shots(work, GOAL)
    for seed in range(TRIALS):
        with trial(work, seed) as bot:
            for _ in range(MISSES):
                bot.sea.record(bot.choose([]), MISSED)
        shots = bot.sea.shots
        dark = [square for square in shots if (square // 10 + square % 10) % 2 == 0]
        light = [square for square in shots if square not in dark]
        if min(len(dark), len(light)) > STRAYS:
            cure = "Choose only among the dark ones."
            if len({square % 2 for square in shots}) == 1:
                cure = "It uses every other column, which makes stripes. Add the row to the column."
            raise NotYetError(
                f"With no hit to follow, your bot fired at dark squares ({named(dark[:3])}) and "
                f"at light ones ({named(light[:3])}). {cure}"
            )
    work.needs(1)
    return "It hunts on a chessboard. " + under_the_goal(work, GOAL)


TASKS = (next_to_hits, chessboard)
