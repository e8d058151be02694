"""Lesson 3: the rules as code, with tests."""

from battleship.handheld import GREEN, Handheld

unit = Handheld()
last = unit.size - 1


def fits(start, length, down):
    """Give True if the whole ship is on the grid, or else False."""
    if down:
        return start // 10 + length <= unit.size
    return start % 10 + length <= unit.size


def answer(ship, earlier_shots, shot):
    """Give "miss", "hit" or "sunk"."""
    if shot not in ship:
        return "miss"
    for square in ship:
        if square != shot and square not in earlier_shots:
            return "hit"
    return "sunk"


def test_fits():
    assert fits(0, 5, False)
    assert not fits(6, 5, False)
    assert fits(last - 4, 5, False)
    assert fits(last, 5, True)
    assert not fits(60, 5, True)


def test_answer():
    assert answer([0, 1], [], 50) == "miss"
    assert answer([0, 1], [], 0) == "hit"
    assert answer([0, 1], [50, 0], 1) == "sunk"


test_fits()
unit.light(0, 0, GREEN)
test_answer()
unit.light(1, 0, GREEN)
unit.write("All tests pass")
unit.wait_for_button()
