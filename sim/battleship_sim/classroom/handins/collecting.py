"""Gives a command one hand-in for each pupil, with all the notes on it."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from battleship_sim.classroom.handins.choosing import HandIn
from battleship_sim.classroom.handins.classlist import NOTHING, call_the_roll
from battleship_sim.classroom.handins.pile import Pile, compare, tell_apart
from battleship_sim.classroom.lessons.checking import all_warnings
from battleship_sim.programs.fault import Fault
from battleship_sim.progress import progress


@contextlib.contextmanager
def collect(
    paths: list[Path],
    not_work: list[Path | None],
    lesson: str | None = None,
    class_list: Sequence[str] = (),
) -> Iterator[list[HandIn]]:
    """Gather files, folders and zips, for a lesson or else for the arena. Use it in a `with`.

    `not_work` are the command's own files, which are nobody's wherever they lie. Everybody in
    `class_list` gets a row.
    """
    with contextlib.ExitStack() as cleanup:
        with progress("Sorting the files"):
            pile = Pile(paths, cleanup, {path.resolve() for path in not_work if path})
            hand_ins = pile.hand_ins(lesson)
            roll = call_the_roll(class_list, [hand_in.name for hand_in in hand_ins])
            for hand_in, notes in zip(hand_ins, roll.notes, strict=True):
                hand_in.notes += notes
            for name, notes in roll.absent:
                hand_ins.append(HandIn(name, problem=Fault("", None, NOTHING), notes=notes))
            tell_apart(hand_ins)
            compare(hand_ins)
            for hand_in in hand_ins:
                lacks = [] if hand_in.problem else all_warnings(hand_in.path)
                hand_in.notes += [lack.told_in(hand_in.path.name) for lack in lacks]
        yield sorted(hand_ins, key=lambda hand_in: hand_in.name.casefold())
