"""Loads a user's files, for a simulated board or as a bot."""

import __future__

import ast
import builtins
import inspect
import sys
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

from battleship.computer import BOTS_FOLDER
from battleship_sim.programs.fault import advised
from battleship_sim.programs.limits import PROGRAM_BYTES
from battleship_sim.programs.patches import Patches
from battleship_sim.programs.syntax import parse
from battleship_sim.textfiles import read_text

LOOP_HOOK = "__loop__"
AT_INPUT = EOFError.__name__  # the kind of Fault that stops a program but undoes none of its work


def read_program(path: Path) -> str:
    """Read a user's Python file, in whatever encoding it was saved."""
    return read_text(path, PROGRAM_BYTES)


def compile_program(path: Path) -> CodeType:
    """Compile a file, keeping its line numbers.

    A simulated board has a built-in function called LOOP_HOOK. Each pass of each loop is then made
    to call it, so that no loop can hold that board's clock still. As on a board, annotations are
    not worked out.
    """
    tree = parse(read_program(path), str(path))
    for node in ast.walk(tree) if hasattr(builtins, LOOP_HOOK) else ():
        if isinstance(node, ast.While | ast.For):
            hook = ast.Expr(ast.Call(ast.Name(LOOP_HOOK, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(hook, node.body[0]))
    lazy = __future__.annotations.compiler_flag
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a board gives none, and a bot would repeat them each game
        code: CodeType = compile(ast.fix_missing_locations(tree), str(path), "exec", lazy, True)
    return code


def line_of(function: Callable[..., Any], path: Path) -> int | None:
    """Give the line where a function is defined, if that is in a certain file."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == str(path) else None


def folders_of(program: Path) -> list[Path]:
    """List where a program's imports lie: beside it and, for one in bots/, at the drive's top."""
    return list(program.absolute().parents)[: 2 if program.parent.name == BOTS_FOLDER else 1]


@contextmanager
def surroundings(folders: list[Path], fresh: Collection[str] = ()) -> Iterator[None]:
    """Let a program import from some folders and their lib/, and forget those modules afterwards.

    It also gets a copy of each `fresh` package that no other program has used.
    """
    finder = _Finder([place for folder in folders for place in (folder, folder / "lib")])
    ours, patches = _take_modules(fresh), Patches()
    patches.replace(vars(builtins), input=_nobody_types)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        patches.undo()
        _take_modules({*fresh, *finder.found})
        sys.modules.update(ours)


def _nobody_types(prompt: object = "") -> NoReturn:
    print(prompt)
    if under_way := sys.exc_info()[1]:  # "press Enter" in a `finally` must not hide a crash
        raise under_way
    advice = "Use unit.wait_for_button() in a program, and nothing in a bot"
    raise advised(EOFError("input() has no keyboard on a unit, so the program stops here"), advice)


def _take_modules(packages: Collection[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_program(Path(self.path))


class _Finder:
    """Imports from a user's folders. They come last, so that no file there hides a module."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = [str(folder) for folder in folders]
        self.found: set[str] = set()
        PathFinder.invalidate_caches()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        top, leaf = name.partition(".")[0], name.rpartition(".")[2]
        if top not in self.found:
            others = (finder for finder in sys.meta_path if finder is not self)
            if path is not None or any(finder.find_spec(name, None) for finder in others):
                return None
        spec = PathFinder.find_spec(name, path or self._folders)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        elif any(
            Path(folder, leaf + ending).is_file()
            for folder in path or self._folders
            for ending in (".mpy", "/__init__.mpy")
        ):
            advice = "Use its .py file: Adafruit's are in the library bundle with py in its name"
            error = ModuleNotFoundError(f"{name} is an .mpy file, which only a board can read")
            raise advised(error, advice)
        if spec:
            self.found.add(top)
        return spec
