# Name:
"""Lesson 2: buttons and a cursor."""

from battleship.handheld import OFF, RED, YELLOW, Handheld

unit = Handheld()
row = 0
column = 0
shots = []

while True:
    unit.light(row, column, YELLOW, "target")
    # Task 3: show the square's real name.
    unit.write("A1")

    button = unit.wait_for_button()
    if button == "a":
        shots.append((row, column))

    # This rubs out the cursor before it moves.
    # Task 4: if this square is in shots, make it RED instead.
    unit.light(row, column, OFF, "target")

    # Task 1: make "left", "up" and "down" work too.
    # Task 2: make the cursor wrap round at each edge.
    if button == "right":
        column = column + 1
