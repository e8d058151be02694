"""Lesson 2b: your own functions."""

from battleship.handheld import BLUE, OFF, YELLOW, Handheld

unit = Handheld()


def light_square(square, colour, grid):
    """Light a square, from its number."""
    row = square // 10
    column = square % 10
    unit.light(row, column, colour, grid)


def ship_squares(start, length, down):
    """Give a list of a ship's squares."""
    squares = []
    for step in range(length):
        if down:
            squares.append(start + step * 10)
        else:
            squares.append(start + step)
    return squares


def move(square, button):
    """Give the square that a button moves the cursor to."""
    row = square // 10
    column = square % 10
    if button == "right":
        column = (column + 1) % unit.size
    elif button == "left":
        column = (column - 1) % unit.size
    elif button == "down":
        row = (row + 1) % unit.size
    elif button == "up":
        row = (row - 1) % unit.size
    return row * 10 + column


def name_of(square):
    """Give a square's name, like "D7"."""
    return "ABCDEFGHIJ"[square // 10] + str(square % 10 + 1)


for square in ship_squares(11, 4, False):
    light_square(square, BLUE, "own")
for square in ship_squares(35, 3, True):
    light_square(square, BLUE, "own")

cursor = 36
while True:
    light_square(cursor, YELLOW, "target")
    unit.write(name_of(cursor))
    button = unit.wait_for_button()
    light_square(cursor, OFF, "target")
    cursor = move(cursor, button)
