from pathlib import Path

import pytest

from battleship_sim.programs.differences import differences_in

BOT = "def choose_shot(view):\n    left = set(view.untried) - {0}\n    "


def warned(source):
    Path("mine.py").write_text(source)
    return [(fault.line, fault.cause[:23]) for fault in differences_in(Path("mine.py"))]


@pytest.mark.parametrize(
    "line",
    [
        "return left.pop()",
        "return random.choice(list(left))",
        "return max(left, key=abs)",
        "return [n for n in left.copy()][0]",
        "for square in left & {1}: return square",
    ],
)
def test_a_bot_that_takes_a_sets_order_is_warned(line):
    assert warned(BOT + line) == [(3, "a set has another order")]


@pytest.mark.parametrize("line", ["return min(left)", "return sorted(left)[0]", "return 3 in left"])
def test_a_set_whose_order_does_not_show_is_fine(line):
    assert warned(BOT + line) == []


def test_a_module_that_only_a_desktop_has_is_named():
    Path("helper.py").write_text("")
    source = "import random, helper\nimport unittest\nfrom numpy import zeros"
    assert warned(source) == [(2, "the page has no unittes"), (3, "the page has no numpy, ")]
