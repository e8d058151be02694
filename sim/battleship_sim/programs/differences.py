"""Finds what may give a program one verdict in the page and another from the command."""

import ast
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path

from battleship_sim.errors import UserError
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.gathering import gather
from battleship_sim.programs.inventory import INSTALLED
from battleship_sim.programs.loading import folders_of
from battleship_sim.programs.syntax import UNREADABLE, parse

# Neither a board nor the page has any use for these parts of the standard library.
LEFT_OUT_OF_THE_PAGE = """
    _markupbase _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall
    configparser ctypes doctest email filecmp fileinput ftplib getopt getpass gettext html http
    imaplib ipaddress mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools
    plistlib poplib profile pstats pty pyclbr pydoc shelve smtplib socketserver sqlite3 tabnanny
    tarfile tomllib trace unittest urllib uuid wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
"""
_NOT_IN_THE_PAGE = {*LEFT_OUT_OF_THE_PAGE.split(), "curses", "tkinter", "turtle"}
_SET_ORDER = (
    "a set has another order in the page, on a computer and on a board, so the score may differ: "
    "use sorted()"
)
_TAKE_IN_ORDER = ("list", "tuple", "iter", "enumerate", "zip", "filter", "map")
_BREAK_TIES_BY_ORDER = ("max", "min", "sorted")
_GIVE_A_SET = ("union", "intersection", "difference", "symmetric_difference", "copy")


def differences_in(program: Path) -> list[Fault]:
    """List them for a program, and for what it imports from beside it."""
    try:
        own = gather(program, folders_of(program))
        trees = {path.name: parse(source) for path, source in own.sources.items()}
    except (UserError, *UNREADABLE):  # running it will say so
        return []
    is_bot = "choose_shot" in own.sources[program]
    wanted = {module.partition(".")[0] for module in own.wanted} - INSTALLED
    installed_here = {
        m for m in wanted if not m.startswith("adafruit_") and PathFinder.find_spec(m)
    }
    found = set()
    for file, tree in trees.items():
        for line, module in _imports_of(tree, installed_here | _NOT_IN_THE_PAGE - own.modules):
            found.add(Fault(file, line, f"the page has no {module}, so its verdict may differ"))
        found |= {Fault(file, line, _SET_ORDER) for line in _orders_of_sets(tree) if is_bot}
    return sorted(found)


def _imports_of(tree: ast.Module, modules: set[str]) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            whole = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
            tops = {name.partition(".")[0] for name in whole or (a.name for a in node.names)}
            yield from ((node.lineno, top) for top in tops & modules)


def _orders_of_sets(tree: ast.Module) -> Iterator[int]:
    """Give each line that goes through a set, as far as the source shows it to be one."""
    sets: set[str] = set()
    assignments = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]
    for node in sorted(assignments, key=lambda each: each.lineno):
        if _is_set(node.value, sets):
            sets.update(map(ast.unparse, node.targets))
    for each in ast.walk(tree):
        yield from (part.lineno for part in _taken_in_order(each) if _is_set(part, sets))


def _taken_in_order(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.For(iter=items) | ast.Starred(value=items):
            return [items]
        case ast.ListComp() | ast.GeneratorExp() | ast.DictComp():
            return [loop.iter for loop in node.generators]
        case ast.Call(func=ast.Name(id=name)):
            ties = name in _BREAK_TIES_BY_ORDER and any(k.arg == "key" for k in node.keywords)
            return node.args if ties or name in _TAKE_IN_ORDER else []
        case ast.Call(func=ast.Attribute(value=items, attr="pop")):
            return [items]
        case ast.Call(func=ast.Attribute(attr="extend")):
            return node.args
    return []


def _is_set(node: ast.expr, sets: set[str]) -> bool:
    match node:
        case ast.Set() | ast.SetComp() | ast.Call(func=ast.Name(id="set" | "frozenset")):
            return True
        case ast.Call(func=ast.Attribute(value=owner, attr=method)):
            return method in _GIVE_A_SET and _is_set(owner, sets)
        case ast.BinOp(left=left, right=right):
            return _is_set(left, sets) or _is_set(right, sets)
    return isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) in sets
