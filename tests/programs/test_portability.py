"""tests/board/test_snippets.py holds each kind of lack to real CircuitPython."""

from pathlib import Path

import pytest

from battleship_sim.programs.portability import board_lacks
from support.driver import simulator


def test_each_lack_has_its_line_and_its_name():
    source = "import random as r, copy\n\ndef f(a):\n    r.shuffle(a)\n    return [*a, a.title()]"
    lacks = board_lacks(source)
    assert [lack.line for lack in lacks] == [1, 4, 5, 5]
    for lack, name in zip(lacks, ("copy", "random.shuffle", "*", ".title()")):
        assert name in lack.cause


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    from typing import List\nexcept ImportError:\n    pass",
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing",
        "def f(a: list[int]) -> tuple[int, ...]:\n    b: dict[str, int] = {}",
        "class Deck:\n    def title(self): pass\n    def shuffle(self): pass\nDeck().title()",
        "def f(random, format, vars):\n    return random.shuffle(format, vars)",
        "from sys import exit\nexit()",
        "import helper, neopixel\nfrom battleship.handheld import *",
        "try: from fourwire import FourWire\nexcept ImportError: from displayio import FourWire",
        "a = [1][::-1]\nfor b, *c in a: print(*c, sep='')",
        "print(f'{1}', f'{2}', 'a' 'b', f'{3}' 'c', f'{4:{5}}')\nf'{6}'\nf'{7}'",
        "with (open('a')) as b, open('c', 'rb') as d: pass",
        "this is not Python",
        "(" * 500,
        "\0",
    ],
)
def test_what_a_board_can_run_gets_no_warning(source):
    assert board_lacks(source, beside={"helper"}) == []


def test_a_file_on_the_drive_stands_in_for_a_missing_module():
    assert board_lacks("import asyncio")
    assert not board_lacks("import asyncio", beside={"asyncio"})


def test_the_desk_warns_on_the_console_and_runs_the_program_all_the_same(tmp_path):
    Path("helper.py").write_text("\nimport itertools")
    Path("mine.py").write_text("import helper, random\nrandom.shuffle([])\nprint('ran')")
    with simulator(tmp_path, code=tmp_path / "mine.py") as units:
        first, second, last = units.console[1]
    assert first.startswith("# Warning: mine.py line 2: a board has no random.shuffle")
    assert (second, last) == ("# Warning: helper.py line 2: a board has no module itertools", "ran")
