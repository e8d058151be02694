import pytest

RULES = """
from battleship.handheld import *
unit=Handheld()
def fits(start, length, down=False):
    row, column = divmod(start, 10)
    return (row if down else column) + length < 11
def answer(ship, earlier_shots, shot):
    earlier_shots.append(shot)
    if shot in ship:
        unit.beep()
        return "sunk" if all(square in earlier_shots for square in ship) else "hit"
    return "miss"
"""
CALLS = ["fits(59, 5, down=True)", "answer([0, 1], [], 0)", "answer([0, 1], [0], 1)"]
PAIRS = list(zip(CALLS, [True, "hit", "sunk"]))
SINKING = """    for square in ship:
        if square != shot and square not in earlier_shots:
            return "hit"
    return "sunk"
"""
RIGHT = {
    "no spaces": {"unit = Handheld()": "unit=Handheld()"},
    "one test a case": RULES
    + "".join(f"def case{n}():\n    assert {c} == {w!r}\n" for n, (c, w) in enumerate(PAIRS)),
    "bare asserts": RULES + "".join(f"assert {call} == {wanted!r}\n" for call, wanted in PAIRS),
    "no assert at all": RULES
    + "".join(
        f"print('ok' if {call} == {wanted!r} else 'oops')\nunit.sleep(2)\n"
        for call, wanted in PAIRS
    ),
    "a main function with a loop": RULES.replace("unit=Handheld()", "")
    + "def main():\n    global unit\n    unit = Handheld()\n"
    + "".join(f"    assert {call} == {wanted!r}\n" for call, wanted in PAIRS)
    + "    while True:\n        unit.sleep(1)\nmain()\n",
}
WRONG = {
    "< for <=": (
        {"% 10 + length <=": "% 10 + length <"},
        "1: line 9: fits(5, 5, False) gave False,",
    ),
    "a missing return": (
        {"return start % 10": "start % 10"},
        "1: line 9: fits(0, 5, False) gave None",
    ),
    "an endless loop": (
        {"    if down:": "    while down:\n        pass\n    if down:"},
        "1: line 12: fits(0, 5, True) never gave an answer",
    ),
    "any ship sinks at its third hit": (
        {SINKING: '    return "sunk" if len(set(ship) & set(earlier_shots)) == 2 else "hit"\n'},
        '2: line 16: answer([0, 1], [0], 1) gave "hit", not "sunk".',
    ),
    "misses count as hits": (
        {SINKING: '    return "sunk" if len(earlier_shots) + 1 >= len(ship) else "hit"\n'},
        '2: line 16: answer([0, 1], [50, 7, 14, 24, 2], 0) gave "sunk", not "hit".',
    ),
    "a slip of the pen": (
        {"square != shot": "sqare != shot"},
        "2: line 21: answer([0, 1], [], 0) stopped with NameError",
    ),
    "a renamed function": ({"answer": "reply"}, "2: There is no function called answer"),
    "a wrong test": ({"assert fits(5, 5": "assert not fits(5, 5"}, "3: line 29: This test fails"),
    "answers printed, not tested": (
        RULES + "".join(f"print({call})\n" for call in CALLS),
        "3: Your tests would all still pass if fits took every ship to go across.",
    ),
    "no test of a sinking": (
        {'assert answer([0, 1], [50, 0], 1) == "sunk"': "answer([0, 1], [50, 0], 1)"},
        '4: Your tests would all still pass if answer never said "sunk".',
    ),
}


@pytest.mark.parametrize("case", RIGHT)
@pytest.mark.sampled
def test_right_work_passes(first_fault, case):
    assert first_fault(3, RIGHT[case]) is None


@pytest.mark.parametrize("case", WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, case):
    program, start = WRONG[case]
    assert first_fault(3, program).startswith(start)
