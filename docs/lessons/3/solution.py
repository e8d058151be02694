"""Lesson 3: the rules as code, with tests.

A square is a number: row * 10 + column. So A1 is 0, B1 is 10, and J10 is 99.
"""

from battleship.handheld import GREEN, RED, Handheld


def fits(start, length, down):
    """Is a ship wholly on the grid, if its top or left end is on the square `start`?"""
    if down:
        return start // 10 + length <= 10
    return start % 10 + length <= 10


def answer(ship, earlier_shots, shot):
    """Say "miss", "hit" or "sunk". `ship` and `earlier_shots` are lists of squares."""
    if shot not in ship:
        return "miss"
    for square in ship:
        if square != shot and square not in earlier_shots:
            return "hit"
    return "sunk"


def test_fits():
    assert fits(0, 5, False)
    assert not fits(6, 5, False)
    assert fits(5, 5, False)
    assert fits(59, 5, True)
    assert not fits(60, 5, True)


def test_answer():
    assert answer([0, 1], [], 50) == "miss"
    assert answer([0, 1], [], 0) == "hit"
    assert answer([0, 1], [50, 0], 1) == "sunk"


unit = Handheld()
results = []
for row, test in enumerate([test_fits, test_answer]):
    try:
        test()
        results.append(test.__name__ + " ok")
        unit.light(row, 0, GREEN)
    except AssertionError:
        results.append(test.__name__ + " FAILED")
        unit.light(row, 0, RED)
unit.write(*results)
unit.wait_for_button()
