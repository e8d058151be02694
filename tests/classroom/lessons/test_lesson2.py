import pytest

NAME = 'unit.write("ABCDEFGHIJ"[row] + str(column + 1))'
BLINKING = """
from battleship.handheld import *
pad=Handheld()
pad.write("Press A")
pad.wait_for_button()
at, fired, tick = 44, set(), 0
STEPS = {"up": (9, 0), "down": (1, 0), "left": (0, 9), "right": (0, 1)}
def paint(colour):
    pad.light(at // 10, at % 10, colour, "target")
while True:
    tick += 1
    paint(GREEN if tick // 4 % 2 else OFF)
    pad.sleep(0.1)
    key = pad.button()
    if key == "a":
        fired.add(at)
    elif key in STEPS:
        paint(RED if at in fired else OFF)
        at = (at // 10 + STEPS[key][0]) % 10 * 10 + (at + STEPS[key][1]) % 10
        pad.write("Row %s, column %d" % (chr(65 + at // 10), at % 10 + 1))
"""
RIGHT = {
    "no cursor until the first press": {
        '    unit.light(row, column, YELLOW, "target")\n': "",
        "(row - 1) % 10": '(row - 1) % 10\n    unit.light(row, column, YELLOW, "target")',
    },
    "a title screen, and a green cursor that blinks and starts in the middle": BLINKING,
    "other words, a red cursor and long beeps": {
        NAME: 'unit.write("Aim: " + "abcdefghij"[row] + "-" + str(column + 1))',
        "column, YELLOW": "column, RED",
        "shots.append((row, column))": "shots.append((row, column))\n        unit.beep(440, 2)",
    },
}
WRONG = {
    "up goes down": (
        {"(row - 1)": "(row + 1)"},
        "1: From D2, up should take the cursor to C2, but",
    ),
    "a trail": ({"column, OFF": "column, YELLOW"}, "1: From A1, down should take the cursor to B1"),
    "no loop": ({"while True:": "for once in [1]:"}, "1: From A1, down should take the cursor"),
    "one edge forgotten": ({"(row + 1) % 10": "row + 1"}, "2: line 11: ValueError"),
    "a short wrap": ({"(column - 1) % 10": "(column - 1) % 9"}, "2: From A1, left should take"),
    "columns from 0": (
        {"str(column + 1)": "str(column)"},
        '3: With the cursor on A2, the OLED says "A1"',
    ),
    "a red trail": ({"column, OFF": "column, RED"}, "4: A was not pressed, but the red squares"),
    "shots rubbed out by the cursor": (
        {"(row, column) in shots": 'button != "a" and shots[-1:] == [(row, column)]'},
        "4: A was pressed on B3 C4, but the red squares are: C4.",
    ),
}


@pytest.mark.parametrize("case", RIGHT)
@pytest.mark.exhaustive
def test_right_work_passes(first_fault, case):
    assert first_fault(2, RIGHT[case]) is None


@pytest.mark.parametrize("case", WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, case):
    edits, start = WRONG[case]
    assert first_fault(2, edits).startswith(start)
