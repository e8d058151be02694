import pytest

END = "unit.wait_for_button()"
SHIP = '    unit.light(row, 1, BLUE, "target")'
LOOP = "for row in range(2, 7):\n" + SHIP
FIVE_LINES = "".join(f'unit.light({row}, 1, BLUE, "target")\n' for row in range(2, 7))
INITIAL = (
    'for n in range(5):\n    unit.light(n + 1, 3, RED, "{0}")\n    unit.light(5, n, RED, "{0}")\n'
)
SEA = "for n in range(100):\n    unit.light(n // 10, n % 10, {}, {!r})\n"

RIGHT = {
    "a red initial": {END: INITIAL.format("own") + END},
    "a red initial across the ship": {END: INITIAL.format("target") + END},
    "an initial after a pause": {END: "unit.sleep(2)\nunit.clear()\n" + INITIAL.format("own")},
    "a slow drawing": {SHIP: SHIP + "\n    unit.sleep(2)"},
    "a loop that does nothing": {END: "while True:\n    pass"},
    "a light that flashes for ever": {
        END: "while True:\n    for c in (RED, BLUE):\n        unit.light(0, 5, c)"
    },
    "a title screen": {"unit.light(0, 0, BLUE)": END},
    "its own colours": {", RED)": ", (200, 10, 5))", ", WHITE)": ", (30, 28, 25))"},
    "a blue sea": {"unit.light(0, 0, BLUE)": SEA.format("(0, 0, 2)", "target")},
    "a while loop": {
        "for row in range(2, 7):": "row = 1\nwhile row < 6:\n    row += 1",
    },
    "a loop over a list, through a function": {
        "for row in range(2, 7):": "def dot(n):\n    unit.light(n, 1, grid='target', colour=BLUE)\n"
        "for row in [6, 5, 4, 3, 2]:",
        SHIP: "    dot(row)",
    },
    "a rainbow ship, and no wait": {"1, BLUE": "1, (row * 4, 24 - row * 4, 0)", END: ""},
}
WRONG = {
    "counting from 1": ({"3, 6, RED": "4, 7, RED"}, "1: D7 should be red", "you lit E8."),
    "yellow for white": ({", WHITE)": ", (16, 12, 0))"}, "2: ", "another colour"),
    "a short ship": ({"2, 7": "2, 6"}, "3: ", "you lit C2 D2 E2 F2. A range stops just before"),
    "a ship that slowly grows too long": (
        {"2, 7": "2, 8", SHIP: SHIP + "\n    unit.sleep(0.5)"},
        "3: ",
        "G2 H2.",
    ),
    "the wrong grid": ({', "target"': ""}, "3: ", 'on the "own" grid'),
    "the wrong grid, and a short ship": (
        {', "target"': "", "2, 7": "2, 6"},
        "3: ",
        'you lit C2 D2 E2 F2 on the "own" grid. For the target grid, put "target"',
    ),
    "the wrong grid, and counting from 1": (
        {', "target"': "", "2, 7": "3, 8", "row, 1": "row, 2"},
        "3: ",
        'on the "own" grid',
    ),
    "the column first": ({"3, 6, RED": "6, 3, RED"}, "1: ", "swapped"),
    "no loop": ({LOOP: FIVE_LINES}, "3: line 12: ", "Use one for loop"),
    "a loop that draws something else": (
        {LOOP: FIVE_LINES + "for n in range(3):\n    unit.light(0, n, BLUE)\n"},
        "3: line 12: ",
        "Use one for loop",
    ),
    "a colour that was not imported": ({"6, RED": "6, GREEN"}, "1: line 9: ", "Add GREEN to"),
    "everything red": ({"unit.light(3, 6, RED)": SEA.format("RED", "own")}, "1: ", "D7"),
    "rubbed out at once": ({END: "unit.clear()\n" + END}, "1: ", "rubbed out"),
    "a crash halfway": ({"9, 9, WHITE": "10, 10, WHITE"}, "2: line 10: ", "off the grid"),
    "a crash at the end": ({END: "unit.wait()"}, "3: line 15: ", "AttributeError"),
    "numbers in quotes": ({"3, 6, RED": '"3", "6", RED'}, "1: line 9: ", "quotes"),
    "a division": ({"3, 6, RED": "6 / 2, 6, RED"}, "1: line 9: ", "not 3.0: divide with //"),
    "bad syntax": ({"(2, 7):": "(2, 7)"}, "1: line 12: ", "SyntaxError"),
}


@pytest.mark.parametrize("case", RIGHT)
@pytest.mark.sampled
def test_right_work_passes(first_fault, case):
    assert first_fault(1, RIGHT[case]) is None


@pytest.mark.parametrize("case", WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, case):
    edits, start, words = WRONG[case]
    fault = first_fault(1, edits)
    assert fault.startswith(start)
    assert words in fault
