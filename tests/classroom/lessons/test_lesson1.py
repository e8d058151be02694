import pytest

END = "unit.wait_for_button()"
SHIP = '    unit.light(row, 1, BLUE, "target")'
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
    "a rainbow ship, and no wait": {"1, BLUE": "1, (row * 4, 24 - row * 4, 0)", END: ""},
}
WRONG = {
    "counting from 1": ({"3, 6, RED": "4, 7, RED"}, "1: D7 should be red", "you lit E8."),
    "yellow for white": ({", WHITE)": ", (16, 12, 0))"}, "2: ", "nothing like that yet"),
    "a short ship": ({"2, 7": "2, 6"}, "3: ", "you lit C2 D2 E2 F2."),
    "a ship that slowly grows too long": (
        {"2, 7": "2, 8", SHIP: SHIP + "\n    unit.sleep(0.5)"},
        "3: ",
        "G2 H2.",
    ),
    "the wrong grid": ({', "target"': ""}, "3: ", 'on the "own" grid'),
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
