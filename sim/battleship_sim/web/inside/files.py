"""A pupil's files, in and out: one program, or the zip of all their lessons."""

import io
import json
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

from battleship_sim.classroom.handins import names
from battleship_sim.classroom.handins.exports import Export, UnreadableError, is_export
from battleship_sim.classroom.handins.reading import Reader
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.classroom.lessons.borrowing import offers
from battleship_sim.errors import UserError
from battleship_sim.programs.loading import read_program
from battleship_sim.programs.syntax import UNREADABLE
from battleship_sim.web.inside.page import GIVEN, Message, Page

PASSES = "battleship.json"  # like {"format": 1, "passed": [1, 2, "2b"]}
OWN_PROGRAM = "mine.py"


def read(_page: Page, order: Message, folder: Path) -> Message:
    """Give a `Satchel` for a zip, and else a `Program`."""
    path = GIVEN / order["name"]
    if is_export(path):
        return _unpack(path, folder)
    with suppress(UserError):
        if "\0" not in (source := read_program(path)):
            return {"name": path.name, "source": source}
    raise UserError(f"{path.name} is not a Python program. Choose a .py file of plain text.")


def pack(_page: Page, order: Message, _folder: Path) -> Message:
    """Give the `bytes` of a zip. Each of its programs is signed already."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as satchel:
        for name, source in order["programs"].items():
            satchel.writestr(name, source.encode(errors="replace"))
        passed = [int(number) if number.isdigit() else number for number in order["passed"]]
        satchel.writestr(PASSES, json.dumps({"format": 1, "passed": passed}))
    return {"bytes": archive.getvalue().hex()}


def borrow(_page: Page, order: Message, _folder: Path) -> list[Message]:
    """Give an `Offer` for each function of the `program` that is in one of the `earlier` ones."""
    try:
        return [
            {"lesson": number, **offer._asdict()}
            for number, lesson in all_lessons().items()
            if (source := order["earlier"].get(number))
            for offer in offers(
                order["program"]["source"], source, lesson.starter.read_text("utf-8")
            )
        ]
    except UNREADABLE as error:
        line = f"line {error.lineno}" if isinstance(error, SyntaxError) else "it"
        raise UserError(f"Python cannot read this program yet. Mend {line} first.") from None


def _unpack(path: Path, scratch: Path) -> Message:
    """Read it even if it has been unzipped and zipped again."""
    known = {OWN_PROGRAM, *(f"lesson{number}.py" for number in all_lessons())}
    reader, passed = Reader(scratch), []
    with ExitStack() as cleanup:
        everything = list(Export(path, cleanup, ()).top.files())
        files = [file for file in everything if file.name in known]
        for file in filter(reader.problem, files):
            raise UserError(f"{path.name}: cannot read {file.name}, as {reader.problem(file)}.")
        programs = {file.name: read_program(reader.on_disk(file)) for file in files}
        for file in (file for file in everything if file.name == PASSES and file.size < 10_000):
            with suppress(UnreadableError, ValueError, LookupError, TypeError):
                listed = set(map(str, json.loads(file.read())["passed"]))
                passed = [number for number in all_lessons() if number in listed]
    owners = {names.split_name_line(source)[0] for source in programs.values()}
    signed = [owner for owner in owners if owner.id]
    if not programs or len(programs) < len(files) or len(signed) > 1:
        raise UserError(
            f"{path.name} is not one pupil's lessons. Choose a .py file, or the zip that "
            '"All my lessons" gave you.'
        )
    return {
        "owner": signed[0]._asdict() if signed else None,
        "programs": programs,
        "passed": passed,
    }
