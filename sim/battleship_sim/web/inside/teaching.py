"""The jobs of the teacher's view. None of them runs a pupil's code."""

from contextlib import ExitStack, suppress
from pathlib import Path

from battleship_sim.classroom.handins import names
from battleship_sim.classroom.handins.choosing import HandIn, listed
from battleship_sim.classroom.handins.classlist import NOTHING, call_the_roll, read_class_list
from battleship_sim.classroom.handins.exports import is_export
from battleship_sim.classroom.handins.pile import Pile, compare, tell_apart
from battleship_sim.classroom.handins.programs import is_a_bot
from battleship_sim.classroom.handins.pupils import Pupil
from battleship_sim.classroom.handins.spreadsheet import as_csv, printable
from battleship_sim.classroom.lessons import Lesson, all_lessons
from battleship_sim.classroom.lessons.verdicts import cut_short
from battleship_sim.errors import UserError
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.gathering import gather
from battleship_sim.programs.loading import folders_of
from battleship_sim.web.inside.judging import verdict
from battleship_sim.web.inside.page import GIVEN, Message, Page


def sort(_page: Page, order: Message, _folder: Path) -> list[Message]:
    """Give a `Row` for each pupil, with what they have for one lesson, or else for every lesson."""
    given = list(GIVEN.iterdir())
    top = given[0] if len(given) == 1 and is_export(given[0]) else GIVEN
    with ExitStack() as cleanup:
        try:
            pile = Pile([top], cleanup)
        except UserError as error:
            raise UserError(str(error).replace(f"{GIVEN} ", "What you chose ")) from None
        people = [HandIn(printable(pupil.name), qualifier=pupil.qualifier) for pupil in pile.pupils]
        tell_apart(people)
        every = not order["lesson"]
        rows = [
            _row(pile, p, each.name, every) for p, each in zip(pile.pupils, people, strict=True)
        ]
        for lesson in all_lessons().values() if every else [Lesson(order["lesson"])]:
            hand_ins = pile.hand_ins(lesson.number, strict=every)
            for hand_in, person in zip(hand_ins, people, strict=True):
                hand_in.name = person.name
            compare(hand_ins)
            for row, hand_in in zip(rows, hand_ins, strict=True):
                if hand_in.file:
                    row["cells"][lesson.number] = _cell(hand_in, lesson, row["notes"])
                elif not every:
                    row["notes"].append(printable(str(hand_in.problem)))
        for row, hand_in in zip(rows, pile.hand_ins(None), strict=True):
            marked = printable(hand_in.file) in [cell["file"] for cell in row["cells"].values()]
            if not hand_in.problem and is_a_bot(hand_in.source) and not marked:
                with suppress(UserError):
                    row["bot"] = _program(hand_in.path)
    return rows


def _row(pile: Pile, pupil: Pupil, label: str, every: bool) -> Message:
    notes = pile.doubts_about(pupil)
    programs = [file for file in pupil.files if pile.reader.is_program(file)]
    unplaced = [file for file in programs if pile.reader.lesson_of(file) not in all_lessons()]
    if every and not programs:
        notes.append(f"no program: only {listed(pupil.files) or 'an empty folder'}")
    elif every and (unsigned := [f for f in unplaced if not pile.reader.signature(f).id]):
        notes.append(f"not marked, as it names no lesson: {listed(unsigned)}")
    elif every and len(unplaced) == len(programs):
        notes.append(f"no lesson: only {listed(programs)}")
    signed = set(map(pile.reader.signature, programs))
    ids = {each.id for each in signed if each.id and names.may_be_one(each.name, pupil.name)}
    sure = not pupil.nameless and (ids or not pupil.unsure)
    place = f"{names.plain(pupil.name)}/{pupil.qualifier}" if sure else None
    return _blank_row(pupil.name, notes) | {"label": label, "place": place, "ids": sorted(ids)}


def _blank_row(name: str, notes: list[str]) -> Message:
    name, notes = printable(name), list(map(printable, notes))
    called = {"name": name, "plain": names.plain(name), "label": name}
    return {**called, "place": None, "ids": [], "notes": notes, "cells": {}}


def _cell(hand_in: HandIn, lesson: Lesson, said_already: list[str]) -> Message:
    notes = [note for note in hand_in.notes if note not in said_already]
    notes += [f"identical to the file of {', '.join(hand_in.same_as)}"] if hand_in.same_as else []
    cell = {"file": printable(hand_in.file), "notes": list(map(printable, notes))}
    path, problem = hand_in.path, hand_in.problem
    if not problem:
        try:
            return cell | {"program": _program(path)}
        except UserError as error:  # a file that it imports cannot be read
            problem = Fault("", None, str(error).replace(f"{path.parent}/", ""))
    unread = cut_short([], len(lesson.tasks), problem, path)
    return cell | {"program": None, "verdict": verdict(unread)}


def _program(path: Path) -> Message:
    own = gather(path, folders_of(path))
    beside = {n: own.sources[f] for n, f in own.companions.items() if f in own.sources}
    return {"name": path.name, "source": own.sources[path], "beside": beside}


def roll(_page: Page, order: Message, _folder: Path) -> Message:
    """Give a `Roll`."""
    found = call_the_roll(read_class_list(order["list"]), order["names"])
    absent = [_blank_row(name, [NOTHING, *notes]) for name, notes in found.absent]
    return {"absent": absent, "notes": found.notes, "listed": list(map(printable, found.listed))}


def csv(_page: Page, order: Message, _folder: Path) -> Message:
    """Give the `bytes` of some rows."""
    rows = [{name: " ".join(cell.split()) for name, cell in row.items()} for row in order["rows"]]
    return {"bytes": as_csv(rows).hex()}
