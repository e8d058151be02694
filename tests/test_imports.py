"""Imports point one way, in the firmware and on the desktop: see docs/architecture.md."""

import ast
import functools
from pathlib import Path

import pytest

FIRMWARE = Path(__file__).parents[1] / "lib" / "battleship"
LEAVES = {"memory", "tracebacks"}
MAY_IMPORT = {
    "rules": set(),
    "link": {"rules"},
    "storage": {"rules"},
    "computer": {"rules"} | LEAVES,
    "settings": {"storage", "computer"} | LEAVES,
    "device": {"settings"} | LEAVES,
    "play": {"rules", "link", "storage", "computer", "device.clock"} | LEAVES,
    "screens": {"rules", "link", "storage", "computer", "settings", "device", "play"} | LEAVES,
}
CHIP = {
    "board",
    "busio",
    "displayio",
    "keypad",
    "microcontroller",
    "neopixel",
    "pwmio",
    "supervisor",
    "usb_cdc",
}


@functools.cache
def imports(path, for_types=False):
    """List the modules that a file imports when it runs, and perhaps those only for types."""
    tree = ast.parse(path.read_text("utf-8"))
    if not for_types:
        guards = (n for n in tree.body if isinstance(n, ast.If))
        for_mypy = [n for n in guards if ast.unparse(n.test) == "TYPE_CHECKING"]
        tree.body = [n for n in tree.body if n not in for_mypy]
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_from_those_below_it(folder):
    allowed = tuple(f"battleship.{name}." for name in MAY_IMPORT[folder] | {folder})
    wrong = [
        f"{path.name}: {name}"
        for path in (FIRMWARE / folder).rglob("*.py")
        for name in imports(path)
        if name.startswith("battleship") and not (name + ".").startswith(allowed)
    ]
    assert wrong == []


DESKTOP = FIRMWARE.parents[1] / "sim" / "battleship_sim"
LAYERS = (  # each may import from those before it, and not from its neighbours
    "errors firmware progress",
    "textfiles listening",
    "relay",
    "programs",
    "board",
    "desk referee deploy",
    "classroom.scores",
    "classroom.gunnery",
    "classroom.lessons",
    "classroom.handins printing",
    "classroom.arena classroom.marking",
    "classroom.tournament",
    "web",
    "commands",
    "cli",
    "__main__ commands.run_button",
)
HEIGHTS = {part: height for height, layer in enumerate(LAYERS) for part in layer.split()}


def part_of(name):
    return max((part for part in HEIGHTS if f"{name}.".startswith(f"{part}.")), key=len)


def test_each_part_of_the_desktop_imports_only_from_those_below_it():
    wrong = []
    for path in set(DESKTOP.rglob("*.py")) - {DESKTOP / "__init__.py"}:
        for name in imports(path, for_types=True):
            if name.startswith("battleship_sim."):
                ours = part_of(".".join(path.relative_to(DESKTOP).with_suffix("").parts))
                theirs = part_of(name.removeprefix("battleship_sim."))
                if theirs != ours and HEIGHTS[theirs] >= HEIGHTS[ours]:
                    wrong.append(f"{path.relative_to(DESKTOP)}: {name}")
    assert wrong == []


def test_every_folder_has_its_place():
    assert {path.parent.name for path in FIRMWARE.glob("*/__init__.py")} == set(MAY_IMPORT)


def test_only_one_file_touches_the_chip():
    touching = {
        path.name
        for path in FIRMWARE.rglob("*.py")
        if CHIP & {name.split(".")[0] for name in imports(path)}
    }
    assert touching == {"chip.py"}
