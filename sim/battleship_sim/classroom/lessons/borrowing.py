"""Brings a function from a pupil's earlier lesson into a later one, with all that it needs."""

import ast
import re
from typing import NamedTuple

from battleship_sim.programs.syntax import UNREADABLE, parse

_TASK = re.compile(r"\n *# Task \d.*")  # of the earlier lesson, which would mislead in this one


class Offer(NamedTuple):
    """A function's `name`, the `code` that comes with it, and the program once that is in."""

    name: str
    code: str
    merged: str


def offers(program: str, earlier: str, starter: str) -> list[Offer]:
    """List the functions that a program has, and that a pupil has written in an earlier one.

    `starter` is what that one began as. It raises one of UNREADABLE if `program` cannot be read.
    """
    here = _definitions(program)
    try:
        there, given = _definitions(earlier), _definitions(starter)
    except UNREADABLE:
        return []
    found = []
    for name, node in there.items():
        if isinstance(node, ast.FunctionDef) and isinstance(here.get(name), ast.FunctionDef):
            needed = _needs(name, there, here)
            if any(ast.dump(there[each]) not in map(ast.dump, given.values()) for each in needed):
                found.append(_merge(program, here, earlier, {n: there[n] for n in needed}, name))
    return found


def _definitions(source: str) -> dict[str, ast.stmt]:
    """Give the statement at the top level that makes each name. The last function counts."""
    made: dict[str, ast.stmt] = {}
    for node in parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            made[node.name] = node
        elif isinstance(node, ast.Import | ast.ImportFrom):
            made |= {each.asname or each.name.partition(".")[0]: node for each in node.names}
        elif isinstance(node, ast.Assign):
            for target in (each for part in node.targets for each in ast.walk(part)):
                if isinstance(target, ast.Name):
                    made.setdefault(target.id, node)
    return made


def _needs(name: str, there: dict[str, ast.stmt], here: dict[str, ast.stmt]) -> list[str]:
    """List a function, and whatever it uses that the later program lacks, in their order."""
    needed = [name]
    for each in needed:  # which grows
        names = [node for node in ast.walk(there[each]) if isinstance(node, ast.Name)]
        own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        own |= {node.arg for node in ast.walk(there[each]) if isinstance(node, ast.arg)}
        own -= {
            n for node in ast.walk(there[each]) if isinstance(node, ast.Global) for n in node.names
        }
        needed += {node.id for node in names} & there.keys() - own - here.keys() - {*needed}
    return sorted(needed, key=lambda each: (each == name, there[each].lineno))


def _merge(
    program: str, here: dict[str, ast.stmt], earlier: str, needed: dict[str, ast.stmt], name: str
) -> Offer:
    pieces = ("\n".join(earlier.split("\n")[_span(earlier, node)]) for node in needed.values())
    code = _TASK.sub("", "\n\n\n".join(dict.fromkeys(pieces)))
    lines = program.split("\n")
    lines[_span(program, here[name])] = [code]
    return Offer(name, code, "\n".join(lines))


def _span(source: str, node: ast.stmt) -> slice:
    """Give a statement's lines, with any indented notes at its end."""
    lines, end = source.split("\n"), node.end_lineno or node.lineno
    while end < len(lines) and lines[end][:1].isspace() and lines[end].lstrip().startswith("#"):
        end += 1
    return slice(node.lineno - 1, end)
