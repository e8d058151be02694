"""A mark sheet on the terminal, and the files that it may be saved as."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from battleship_sim.classroom.handins import programs
from battleship_sim.classroom.handins.choosing import HandIn
from battleship_sim.classroom.handins.exports import is_export
from battleship_sim.classroom.handins.spreadsheet import printable
from battleship_sim.errors import UserError
from battleship_sim.programs.limits import PROGRAM_BYTES


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path]) -> None:
    """Complain before the work is done, not after. No output may replace a program."""
    paths = [path for path in outputs if path]
    sources = [path for path in inputs if path.is_file()]
    if len({path.resolve() for path in paths}) < len(paths):
        raise UserError(f"cannot write {paths[0]} twice: give each output a name of its own")
    for path in paths:
        if path.is_dir() or not path.parent.is_dir():
            raise UserError(f"cannot write {path}: name a file in a folder that exists")
        if programs.has_python_name(path.name) or (path.is_file() and _is_work(path, sources)):
            raise UserError(f"will not write {path}, as that could replace somebody's work")
        if path.is_file():
            try:
                path.open("ab").close()
            except PermissionError:
                raise UserError(f"cannot write {path}: is it open in another program?") from None


def _is_work(path: Path, sources: list[Path]) -> bool:
    with path.open("rb") as file:
        start = file.read(PROGRAM_BYTES)
    return any(map(path.samefile, sources)) or is_export(path) or programs.looks_like_python(start)


def hand_in_cells(hand_in: HandIn | None) -> dict[str, str]:
    """Give the columns that say what was marked. They are empty for a level."""
    hand_in = hand_in or HandIn("")
    same_as, notes = " | ".join(hand_in.same_as), " | ".join(hand_in.notes)
    return {"file": hand_in.file, "same_as": same_as, "notes": notes}


def show(columns: Sequence[str], rows: Iterable[Sequence[str]], words: Sequence[str]) -> None:
    """Print a table. The columns named in `words` hold text, and the others figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for column in columns:
        table.add_column(column, justify="left" if column in words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table)


def show_notes(hand_ins: list[HandIn]) -> None:
    """Print what a teacher should know about the files."""
    for hand_in in hand_ins:
        for note in hand_in.notes:
            print(printable(f"{hand_in.name}: {note}"))
    groups = {tuple(sorted([h.name, *h.same_as])) for h in hand_ins if h.same_as}
    for group in sorted(groups):
        print(printable("Identical files: " + ", ".join(group)))
