"""Lesson 1: one LED, and grid coordinates."""

from battleship.handheld import BLUE, RED, WHITE, Handheld

unit = Handheld()
unit.write("Lesson 1")
last = unit.size - 1
unit.light(0, 0, BLUE)
unit.light(3, 6, RED)
unit.light(last, last, WHITE)

for row in range(2, 7):
    unit.light(row, 1, BLUE, "target")

unit.wait_for_button()
