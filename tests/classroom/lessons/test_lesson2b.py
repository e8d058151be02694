import pytest

from support.classes import solution

COMPACT = """
from battleship.handheld import *
pad = Handheld()
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
def light_square(n, rgb, where="own"):
    pad.light(*divmod(n, 10), rgb, grid=where)
def ship_squares(at, n, upright):
    return range(at, at + n * 10, 10) if upright else tuple(range(at, at + n))
def move(at, key):
    down, across = STEPS.get(key, (0, 0))
    return (at // 10 + down) % pad.size * 10 + (at % 10 + across) % pad.size
def name_of(at):
    return f"{chr(65 + at // 10)}{at % 10 + 1}"
"""
WRAP = "        column = (column + 1) % unit.size\n"
RIGHT = {
    "short, with ranges, and no main program": COMPACT,
    "wrapping with if": {
        WRAP: "        column += 1\n        if column == unit.size:\n            column = 0\n"
    },
    "a ship from its far end": {"    return squares": "    squares.reverse()\n    return squares"},
    "prints and beeps": {"    unit.light(": "    print(square)\n    unit.beep()\n    unit.light("},
}
WRONG = {
    "the column first": ({"light(row, column": "light(column, row"}, "1: line 8: ", "it lit G4"),
    "one division": ({"square // 10\n": "square / 10\n"}, "1: line 12: ", "divide with //"),
    "always the own grid": ({", colour, grid)\n": ", colour)\n"}, "1: ", "pass colour and grid on"),
    "a return inside the loop": ({"    return squares": "        return squares"}, "2: ", "after"),
    "a print for a return": ({"return squares": "print(squares)"}, "2: ", "Is a return missing?"),
    "upright in ones": ({"step * 10": "step"}, "2: ", "go up in 10s"),
    "one too far": ({"range(length)": "range(1, length + 1)"}, "2: ", "first square"),
    "no wrap": ({"(column + 1) % unit.size": "column + 1"}, "3: ", "right from A10 is A1"),
    "a return for arrows only": (
        {"    return row * 10": "        return row * 10"},
        "3: ",
        "return",
    ),
    "columns from 0": ({"% 10 + 1)": "% 10)"}, "4: ", 'gave "D6", not "D7"'),
    "no str": ({"str(square % 10 + 1)": "square % 10 + 1"}, "4: ", "Put str( ) round the number"),
    "a broken main program": ({"cursor = 36": "cursor = start"}, "4: line 51: ", "NameError"),
}


@pytest.mark.parametrize("program", RIGHT.values(), ids=RIGHT)
@pytest.mark.sampled
def test_right_work_passes(first_fault, program):
    assert first_fault("2b", program if program == COMPACT else solution("2b", program)) is None


@pytest.mark.parametrize(("edits", "start", "words"), WRONG.values(), ids=WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, edits, start, words):
    fault = first_fault("2b", solution("2b", edits))
    assert fault.startswith(start)
    assert words in fault
