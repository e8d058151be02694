"""The page's Help, read from the firmware's own docstrings."""

import ast
import textwrap

from battleship_sim import firmware

_CLASSES = {"unit": ("handheld.py", "Handheld"), "view": ("computer/view.py", "View")}


def reference() -> list[dict[str, str]]:
    """Give an `Entry` for each class, each of its public members, and each colour."""
    entries = []
    for owner, (file, name) in _CLASSES.items():
        module = ast.parse((firmware.LIBRARY / file).read_text("utf-8")).body
        [kind] = (node for node in module if isinstance(node, ast.ClassDef) and node.name == name)
        entries.append(_entry(owner, "", owner, kind))
        for member in kind.body:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                entries.append(_entry(owner, member.name, f"{owner}.{_call(member)}", member))
        for node in module:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
                colour, parts = ast.unparse(node.targets[0]), ast.unparse(node.value)
                if colour[0] != "_":
                    entries.append(_colour(colour, parts))
    return entries


def _call(member: ast.FunctionDef) -> str:
    if member.decorator_list:  # a property
        return member.name
    parameters = [each.arg for each in member.args.args[1:]]
    for at, default in enumerate(reversed(member.args.defaults), 1):
        parameters[-at] += "=" + ast.unparse(default).replace("'", '"')
    parameters += [f"{member.args.vararg.arg}..."] if member.args.vararg else []
    return f"{member.name}({', '.join(parameters)})"


def _entry(
    owner: str, name: str, title: str, node: ast.ClassDef | ast.FunctionDef
) -> dict[str, str]:
    words, example = (ast.get_docstring(node) or "").split("Example:\n")
    words, example = " ".join(words.split()), textwrap.dedent(example)
    return {"owner": owner, "name": name, "title": title, "words": words, "example": example}


def _colour(name: str, parts: str) -> dict[str, str]:
    words = f"The colour {parts}. Add it to your import line."
    return {"owner": "colour", "name": name, "title": name, "words": words, "example": ""}
