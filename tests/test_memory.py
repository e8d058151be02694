"""What is let go must really leave memory, or a board would hold it, perhaps twice."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from battleship import memory
from support.scenes import solo

GROUPS = {
    name: value for name, value in vars(memory).items() if name.isupper() and isinstance(value, str)
}

# In a process of its own, because the tests' imports keep copies of classes too.
COUNT_COPIES = """
import gc, random, sys
from collections import Counter
from battleship.rules import parse_options
from support.table import Table

random.seed(1)
mode, twice, screens = sys.argv[1], set(), set()
table = Table(level="admiral", options=parse_options("weapons hints"), first=0)

def count():
    screens.add(type(table.app().screen).__name__)
    gc.collect()
    classes = [each for each in gc.get_objects() if isinstance(each, type)]
    names = [f"{each.__module__}.{each.__name__}" for each in classes]
    twice.update(name for name, n in Counter(names).items() if n > 1 and name[:11] == "battleship.")

def visit(*items):
    for item in items:
        table.pause(1)
        table.choose(1, item)
        count()
        table.press(1, "" if item == "Hint" else "b b")
        table.wait(800)
        count()

table.play(mode, until=lambda: "FLEET" in table.text(1))
visit("How to play", "Unit settings", "How to play")
table.play(mode, until=lambda: len(table.shots()) > 3 and "Your turn" in table.text(1))
visit("Hint", "How to play", "Hint", "Unit settings")
table.play(mode)
for _ in range(2):
    table.wait(800)
    table.choose(1, "Review")
    count()
    table.press(1, "b")
    visit("Unit settings")
table.choose(1, "Main menu")
for item in ("Log book", "Missions", "Game set-up", "Unit settings", "Log book"):
    table.choose(1, item)
    count()
    table.press(1, "b")
    table.wait(2000)
print(len(screens), sorted(twice))
"""


@pytest.mark.parametrize("group", GROUPS)
def test_every_name_in_the_table_is_a_module(group):
    package = "" if group == "LABEL" else "battleship."
    assert [name for name in GROUPS[group].split() if not find_spec(package + name)] == []


def test_nothing_is_let_go_but_by_the_table():
    sources = [path.read_text() for path in Path(memory.__file__).parent.rglob("*.py")]
    calls = [call for source in sources for call in re.findall(r"\.release\((.*)\)", source)]
    named = {word.strip("* ") for call in calls for word in call.split(",")}
    assert named <= {"memory." + group for group in [*GROUPS, "ONE_STAGE"]}
    assert len(named) > 5


@pytest.mark.parametrize("mode", ["Play computer", "Pass and play"])
@pytest.mark.exhaustive
def test_no_class_is_ever_alive_twice(mode):
    command = [sys.executable, "-c", COUNT_COPIES, mode]
    output = subprocess.check_output(command, cwd=Path(__file__).parent, text=True)
    screens, twice = output.split(maxsplit=1)
    assert twice == "[]\n"
    assert int(screens) >= 9


def test_a_battle_on_one_unit_keeps_no_menu_link_or_log_book():
    solo()
    kept = [name for name in sys.modules if name.startswith("battleship.")]
    assert "battleship.screens.battle.battle" in kept
    assert [
        name for name in kept if any(word in name for word in ("menu", "link", "log_book"))
    ] == []


def test_releasing_a_folder_forgets_all_that_is_in_it():
    import battleship.screens.after.review  # noqa: F401

    memory.release(memory.AFTER_SCREENS, memory.AFTER_SCREENS)
    assert not [name for name in sys.modules if name.startswith("battleship.screens.after")]
    assert not hasattr(sys.modules["battleship.screens"], "after")
