"""Compiles a user's files so that no loop in them can hold the simulated clock still."""

from __future__ import annotations

import ast
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from battleship_sim.textfiles import read_program

LOOP_HOOK = "__loop__"  # the built-in function that each pass of each loop calls


def compile_program(path: Path) -> CodeType:
    """Compile a file, in whatever encoding it was saved, keeping its line numbers."""
    tree = ast.parse(read_program(path), str(path))
    for node in ast.walk(tree):
        if isinstance(node, ast.While | ast.For):
            hook = ast.Expr(ast.Call(ast.Name(LOOP_HOOK, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(hook, node.body[0]))
    return compile(ast.fix_missing_locations(tree), str(path), "exec", dont_inherit=True)


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_program(Path(self.path))


class DriveFinder:
    """Imports from a drive's folders. They come last, so that no file there hides a module."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = [str(folder) for folder in folders]
        self.found: set[str] = set()
        PathFinder.invalidate_caches()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        """Answer for `sys.meta_path`."""
        top = name.partition(".")[0]
        if top not in self.found:
            others = (finder for finder in sys.meta_path if finder is not self)
            if path is not None or any(finder.find_spec(name, None) for finder in others):
                return None
        spec = PathFinder.find_spec(name, path or self._folders)
        if spec:
            self.found.add(top)
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _Loader(name, spec.loader.path)
        return spec
