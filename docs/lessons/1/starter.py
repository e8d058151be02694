# Name:
"""Lesson 1: one LED, and grid coordinates."""

from battleship.handheld import BLUE, RED, WHITE, Handheld

unit = Handheld()
unit.write("Lesson 1")

# Row first, then column. Both count from 0, so this is A1.
unit.light(0, 0, BLUE)

# Task 1: light D7 in RED.


# Task 2: light the bottom right corner in WHITE.
last = unit.size - 1


# Task 3: draw an upright ship on the target grid, from C2 to G2.


unit.wait_for_button()
