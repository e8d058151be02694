"""Lesson 2: a cursor, which is judged by steering it."""

from functools import partial

from battleship_sim.classroom.lessons.bench import Script
from battleship_sim.classroom.lessons.player import Player, every_way, over_the_edges, steer
from battleship_sim.classroom.lessons.verdicts import CrashError
from battleship_sim.classroom.lessons.work import Work


def arrows(work: Work) -> str:
    """Task 1."""
    steer(work, every_way)
    return "All four arrows move the cursor."


def wrapping(work: Work) -> str:
    """Task 2."""
    work.needs(1)
    wraps = partial(steer, moves=over_the_edges)
    try:
        wraps(work)
    except CrashError as crash:
        cure = "Does every arrow wrap? % happens before + and -, unless you use brackets."
        raise CrashError(f"{str(crash).rstrip('.')}. {cure}", crash.line) from None
    return "The cursor wraps at all four edges." + work.on_a_small_unit(wraps)


def names(work: Work) -> str:
    """Task 3."""

    def moves(player: Player) -> Script:
        yield from player.go_to(0)
        for button in ["right", "down"] * (work.size - 1):
            yield from player.move(button)
            yield from player.see_name()

    work.needs(1)
    steer(work, moves, oled=True)
    return "The OLED names every row and column."


def shots(work: Work) -> str:
    """Task 4. The cursor goes back over the first shot, which must still be there after."""

    def moves(player: Player) -> Script:
        yield from player.go_to(12)
        yield from player.see_shots()
        for buttons in ("right down", "up left left"):
            yield from player.fire()
            for button in buttons.split():
                yield from player.move(button)
                yield from player.see_shots()

    work.needs(1)
    steer(work, moves)
    return "Shots stay red."


TASKS = (arrows, wrapping, names, shots)
