# Name:
"""Lesson 3: the rules as code, with tests."""

from battleship.handheld import GREEN, Handheld

unit = Handheld()


def fits(start, length, down):
    """Give True if the whole ship is on the grid, or else False."""
    # Task 1
    return True


def answer(ship, earlier_shots, shot):
    """Give "miss", "hit" or "sunk"."""
    # Task 2
    return "miss"


def test_fits():
    assert fits(0, 5, False)
    assert not fits(6, 5, False)
    # Task 3: test upright ships, and one that only just fits.


def test_answer():
    assert answer([0, 1], [], 50) == "miss"
    # Task 4: test a hit, and a sinking.


# A test that fails stops the program, so its light stays dark.
test_fits()
unit.light(0, 0, GREEN)
test_answer()
unit.light(1, 0, GREEN)
unit.write("All tests pass")
unit.wait_for_button()
