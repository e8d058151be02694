"""Lesson 2: buttons and a cursor."""

from battleship.handheld import OFF, RED, YELLOW, Handheld

unit = Handheld()
row = 0
column = 0
shots = []

while True:
    unit.light(row, column, YELLOW, "target")
    unit.write("ABCDEFGHIJ"[row] + str(column + 1))

    button = unit.wait_for_button()
    if button == "a":
        shots.append((row, column))

    if (row, column) in shots:
        unit.light(row, column, RED, "target")
    else:
        unit.light(row, column, OFF, "target")

    if button == "right":
        column = (column + 1) % unit.size
    elif button == "left":
        column = (column - 1) % unit.size
    elif button == "down":
        row = (row + 1) % unit.size
    elif button == "up":
        row = (row - 1) % unit.size
