"""A user's program with the files that it imports, and what a board would make of them."""

import ast
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from battleship_sim.errors import UserError
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.inventory import INSTALLED, MODULES
from battleship_sim.programs.loading import folders_of, read_program
from battleship_sim.programs.portability import board_lacks, nodes_that_run
from battleship_sim.programs.syntax import UNREADABLE, parse


@dataclass
class OwnProgram:
    """A program's source, and the files of every module that it imports from its folders."""

    sources: dict[Path, str] = field(default_factory=dict)
    companions: dict[str, Path] = field(default_factory=dict)  # by their places on a drive
    modules: set[str] = field(default_factory=set)  # those that the companions make up
    wanted: dict[str, tuple[str, int]] = field(default_factory=dict)  # other imports, and where

    def warnings(self, on_the_drive: Collection[str] = ()) -> list[Fault]:
        """List what a board lacks."""
        beside, whole = {*self.modules, *on_the_drive}, "\n".join(self.sources.values())
        found = (board_lacks(text, beside, path.name, whole) for path, text in self.sources.items())
        return [lack for lacks in found for lack in lacks]


def warnings_for(program: Path, *folders: Path) -> list[Fault]:
    """List what a board lacks in a program, and in what it imports from beside it or elsewhere."""
    try:
        return gather(program, [*folders_of(program), *folders]).warnings()
    except UserError:  # running it will say so
        return []


def gather(program: Path, folders: list[Path]) -> OwnProgram:
    """Read a program, and follow its imports into some folders and their lib/."""
    own = OwnProgram()
    waiting = [program]
    while waiting:
        path = waiting.pop()
        own.sources[path] = read_program(path)
        for module, line, needed in _imports(own.sources[path]):
            top = module.partition(".")[0]
            known = top in MODULES or top in INSTALLED or top in own.modules
            files = {} if known else _files_of(top, folders)
            if files and program not in files.values():
                own.modules.add(top)
                own.companions |= files
                waiting += [file for file in files.values() if file.suffix == ".py"]
            elif needed and top not in {*MODULES, *own.modules, *sys.stdlib_module_names}:
                own.wanted.setdefault(module, (path.name, line))
    return own


def _imports(source: str) -> Iterator[tuple[str, int, bool]]:
    """Give each module that is imported, its line, and whether the program cannot do without."""
    try:
        tree = parse(source)
        needed = set(nodes_that_run(tree))
    except UNREADABLE:
        return
    for node in nodes_that_run(tree, guarded=True):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno, node in needed) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, node.lineno, node in needed


def _files_of(module: str, folders: list[Path]) -> dict[str, Path]:
    for folder in folders:
        for place in (folder, folder / "lib"):
            files = [place / (module + ending) for ending in (".py", ".mpy")]
            files = [file for file in files if file.is_file()][:1]
            if not files:
                files = sorted((place / module).rglob("[!.]*.*py"))
            if files:
                return {file.relative_to(folder).as_posix(): file for file in files}
    return {}
