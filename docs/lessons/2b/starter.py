# Name:
"""Lesson 2b: your own functions."""

from battleship.handheld import BLUE, OFF, YELLOW, Handheld

unit = Handheld()


def light_square(square, colour, grid):
    """Light a square, from its number."""
    # Task 1: work these two out from square.
    row = 0
    column = 0
    unit.light(row, column, colour, grid)


def ship_squares(start, length, down):
    """Give a list of a ship's squares."""
    squares = []
    # Task 2: add every square, not just the first.
    squares.append(start)
    return squares


def move(square, button):
    """Give the square that a button moves the cursor to."""
    # Task 3: this gives back the same square every time.
    return square


def name_of(square):
    """Give a square's name, like "D7"."""
    # Task 4
    return "?"


# The main program calls your functions. You need not change it.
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
